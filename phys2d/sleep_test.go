package phys2d_test

import (
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// sleepingStack returns five boxes asleep on a shelf whose top is at y = 10.
func sleepingStack(t *testing.T) (w *World, shelf Body, stack []Body) {
	w = newWorld(t, earth)
	shelf = w.AddBody(Box(20, 1), BodyDef{Kind: Static, Position: V(0, 9.5)})
	stack = addStack(w, V(0, 10), 5)
	settle(t, w, stack...)
	return w, shelf, stack
}

func TestSleepersFallWhenTheirSupportGoes(t *testing.T) {
	for name, undermine := range map[string]func(shelf, lowest Body){
		"shelf removed":      func(shelf, _ Body) { shelf.Remove() },
		"shelf moved":        func(shelf, _ Body) { shelf.SetPosition(V(100, 9.5)) },
		"shelf made dynamic": func(shelf, _ Body) { shelf.SetKind(Dynamic) },
		"lowest box removed": func(_, lowest Body) { lowest.Remove() },
		"lowest box moved":   func(_, lowest Body) { lowest.SetPosition(V(5, 10.5)) },
	} {
		t.Run(name, func(t *testing.T) {
			w, shelf, stack := sleepingStack(t)
			undermine(shelf, stack[0])
			Near(t, "fall of the top box", distance(w, 0.3, stack[4]), 0.45, 0.06)
		})
	}
}

func TestAKinematicBodyPushesSleepers(t *testing.T) {
	w, _, stack := sleepingStack(t)
	pusher := w.AddBody(Box(1, 0.8), BodyDef{Kind: Kinematic, Position: V(-1.5, 10.5), Velocity: V(1, 0)})
	Below(t, "overlap", Peak(w, 1.5, func() float64 { return deepest(w) }), 0.02)
	Above(t, "lowest box's lead on the pusher", stack[0].Position().X-pusher.Position().X, 0.98)
}

func TestWhatWakesASleeper(t *testing.T) {
	for name, test := range map[string]struct {
		do    func(w *World, top Body)
		wakes bool
	}{
		"nothing":          {func(*World, Body) {}, false},
		"the same gravity": {func(w *World, _ Body) { w.SetGravity(V(0, -g)) }, false},
		"a distant body":   {func(w *World, _ Body) { w.AddBody(square, BodyDef{Position: V(8, 10.5)}) }, false},
		"new gravity":      {func(w *World, _ Body) { w.SetGravity(V(0, -9)) }, true},
		"new bounds":       {func(w *World, _ Body) { w.SetBounds(geom.R(-50, 0, 50, 50)) }, true},
		"no more sleep":    {func(w *World, _ Body) { w.SetNoSleep(true) }, true},
		"a field":          {func(w *World, _ Body) { w.AddField(FieldDef{Kind: Wind}) }, true},
		"a falling body":   {func(w *World, _ Body) { w.AddBody(disc, BodyDef{Position: V(0, 15.55)}) }, true},
		"a particle":       {func(w *World, _ Body) { addParticleBall(w, 0.1, V(0, 15.15), Vec2{}) }, true},
		"a grab":           {func(w *World, top Body) { w.AddGrab(top, GrabDef{}) }, true},
		"Wake":             {func(_ *World, top Body) { top.Wake() }, true},
		"a force":          {func(_ *World, top Body) { top.ApplyForce(V(1, 0)) }, true},
		"an impulse":       {func(_ *World, top Body) { top.ApplyImpulse(V(0.1, 0)) }, true},
		"a velocity":       {func(_ *World, top Body) { top.SetVelocity(V(0.1, 0)) }, true},
	} {
		t.Run(name, func(t *testing.T) {
			w, _, stack := sleepingStack(t)
			test.do(w, stack[4])
			Run(w, 0.25)
			Equal(t, "the lowest box is awake", !stack[0].Asleep(), test.wakes)
		})
	}
}

func TestSleepComesAfterHalfASecondOfRest(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, earth)
		floor := addFloor(w)
		ball := add(w, 0.5, V(0, 0.5), Vec2{})
		Run(w, 0.4)
		Equal(t, "asleep after 0.4 s", ball.Asleep(), false)
		Run(w, 0.2)
		Equal(t, "asleep after 0.6 s", ball.Asleep(), true)
		Equal(t, "the floor is asleep", floor.Asleep(), false)
		before := w.Hash()
		Run(w, 1)
		Equal(t, "hash a second later", w.Hash(), before)
	})
}

func TestBodiesThatStartAsleepHangUntilTouched(t *testing.T) {
	w := newWorld(t, earth)
	sleeper := w.AddBody(square, BodyDef{Asleep: true})
	w.AddBody(square, BodyDef{Position: V(1, 0), Asleep: true})
	Equal(t, "fall in a second", distance(w, 1, sleeper), 0)
	w.AddBody(disc, BodyDef{Position: V(0, 1.1)})
	Above(t, "fall after a knock", distance(w, 1, sleeper), 1)
}

func TestABodyThatNeverSleepsKeepsOnlyItsOwnGroupAwake(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	under, apart := addStack(w, V(0, 0), 1)[0], addStack(w, V(5, 0), 1)[0]
	sentry := w.AddBody(square, BodyDef{Position: V(0, 1.5), NeverSleep: true})
	Run(w, 3)
	Equal(t, "it is asleep", sentry.Asleep(), false)
	Equal(t, "the box under it is asleep", under.Asleep(), false)
	Equal(t, "the box apart is asleep", apart.Asleep(), true)

	sentry.SetPosition(V(-5, 0.5))
	Run(w, 3)
	Equal(t, "the box that it left is asleep", under.Asleep(), true)
}

func TestASlowLiftCarriesItsLoad(t *testing.T) {
	w := newWorld(t, earth)
	w.AddBody(Box(4, 1), BodyDef{Kind: Kinematic, Position: V(0, -0.5), Velocity: V(0, 0.02)})
	box := addStack(w, V(0, 0), 1)[0]
	Run(w, 10)
	Near(t, "height", box.Position().Y, 0.7, 0.01)
}

func TestCuttingWhatHoldsASleeperDropsIt(t *testing.T) {
	for name, hang := range map[string]func(*World, Body) (cut func()){
		"joint":  func(w *World, b Body) func() { return w.AddJoint(Body{}, b, JointDef{At: V(0, 1)}).Remove },
		"spring": func(w *World, b Body) func() { return w.AddSpring(Fixed(V(0, 1)), b, SpringDef{}).Remove },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			box := w.AddBody(square, BodyDef{})
			cut := hang(w, box)
			settle(t, w, box)
			cut()
			Near(t, "fall", distance(w, 0.3, box), 0.45, 0.06)
		})
	}
}

func TestASleeperOnASolidSpringFallsWhenEitherPinMoves(t *testing.T) {
	ForEach(t, "pin %v", []int{0, 1}, func(t *testing.T, moved int) {
		w := newWorld(t, earth)
		var pins [2]Particle
		for i := range pins {
			pins[i] = w.AddParticle(ParticleDef{Position: V(float64(4*i-2), 0), Radius: 0.05, Pinned: true})
		}
		w.AddSpring(pins[0], pins[1], SpringDef{Solid: true})
		box := w.AddBody(square, BodyDef{Position: V(0, 0.55)})
		settle(t, w, box)
		pins[moved].SetPosition(pins[moved].Position().Add(V(0, -10)))
		Run(w, 0.5)
		Below(t, "height", box.Position().Y, 0)
	})
}

func TestANewWallWakesWhatItLandsOn(t *testing.T) {
	w := newWorld(t, space)
	box := w.AddBody(square, BodyDef{})
	settle(t, w, box)
	w.AddBody(square, BodyDef{Kind: Static, Position: V(0.6, 0)})
	Run(w, 1)
	Near(t, "place", box.Position().X, -0.4, 0.01)
}

func TestWhatOnlyTremblesSleepsAndWhatSwingsDoesNot(t *testing.T) {
	for amplitude, sleeps := range map[float64]bool{0.002: true, 0.02: false} {
		w := newWorld(t, space)
		bob, _ := addBob(w, ParticleDef{Position: V(1, 0), Velocity: V(40*amplitude, 0)}, SpringDef{K: 40 * 40})
		Run(w, 3)
		Equal(t, "asleep", bob.Asleep(), sleeps)
	}
}
