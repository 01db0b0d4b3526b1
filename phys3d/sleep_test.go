package phys3d_test

import (
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

func TestSleepersFallWhenTheirSupportGoes(t *testing.T) {
	for name, undermine := range map[string]func(shelf, lowest Body){
		"shelf removed": func(shelf, _ Body) { shelf.Remove() },
		"shelf moved":   func(shelf, _ Body) { shelf.SetPosition(V(0, 9.5, 20)) },
		"box removed":   func(_, lowest Body) { lowest.Remove() },
		"filtered":      func(shelf, _ Body) { shelf.SetFilter(Filter{Ignore: 1}) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			shelf, stack := w.AddBody(Box(4, 1, 4), BodyDef{Kind: Static, Position: V(0, 9.5, 0)}), addStack(w, V(0, 10, 0), 5)
			settle(t, w, stack...)
			start := stack[4].Position().Y
			undermine(shelf, stack[0])
			Run(w, 0.3)
			Near(t, "fall", start-stack[4].Position().Y, 0.45, 0.06)
		})
	}
}

func TestAKinematicBodyPushesSleepers(t *testing.T) {
	w := newWorld(t, earth)
	w.AddBody(Box(8, 1, 8), BodyDef{Kind: Static, Position: V(0, 9.5, 0)})
	stack := addStack(w, V(0, 10, 0), 5)
	settle(t, w, stack...)
	ram := w.AddBody(cube, BodyDef{Kind: Kinematic, Position: V(0, 10.5, -2), Velocity: V(0, 0, 0.5)})
	Below(t, "overlap", Peak(w, 4, func() float64 { return 1 - stack[0].Position().Z + ram.Position().Z }), 0.02)
	Near(t, "pushed to", stack[0].Position().Z, 1, 0.05)
}

func TestOnlyAGroupThatIsStruckWakes(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	near, far := addStack(w, Vec3{}, 3), addStack(w, V(5, 0, 0), 3)
	settle(t, w, append(near, far...)...)
	height := near[2].Position().Y
	w.AddBody(Sphere(0.1), BodyDef{Position: V(0, 3.5, 0)})
	Run(w, 0.4)
	Equal(t, "the struck stack sleeps", near[0].Asleep(), false)
	Equal(t, "the other sleeps", far[0].Asleep(), true)
	Near(t, "height on waking", near[2].Position().Y, height, 0.001)
}

func TestNewGravityOrBoundsWakeSleepers(t *testing.T) {
	for name, change := range map[string]func(*World){
		"gravity": func(w *World) { w.SetGravity(V(0, -9, 0)) },
		"bounds":  func(w *World) { w.SetBounds(room) },
	} {
		w := newWorld(t, earth)
		addFloor(w)
		box := addStack(w, Vec3{}, 1)[0]
		settle(t, w, box)
		change(w)
		Run(w, 0.25)
		Equal(t, "asleep after new "+name, box.Asleep(), false)
	}
}

func TestABodyMayStartAsleepOrNeverSleep(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	sleeper := w.AddBody(cube, BodyDef{Position: V(0, 5, 0), Asleep: true})
	sentry := w.AddBody(cube, BodyDef{Position: V(5, 0.5, 0), NeverSleep: true})
	Run(w, 2)
	Equal(t, "the sleeper's place", sleeper.Position(), V(0, 5, 0))
	Equal(t, "the sentry is asleep", sentry.Asleep(), false)
}

func TestWhatOnlyTremblesSleepsAndWhatSwingsDoesNot(t *testing.T) {
	for amplitude, sleeps := range map[float64]bool{0.002: true, 0.02: false} {
		w := newWorld(t, space)
		bob, _ := addBob(w, ParticleDef{Position: V(1, 0, 0), Velocity: V(40*amplitude, 0, 0)}, SpringDef{K: 40 * 40})
		Run(w, 3)
		Equal(t, "asleep", bob.Asleep(), sleeps)
	}
}
