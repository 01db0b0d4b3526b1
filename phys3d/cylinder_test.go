package phys3d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

// onEachFloor runs a test on each kind of level ground, whose top is at y = 0.
func onEachFloor(t *testing.T, config Config, test func(t *testing.T, w *World)) {
	for _, floor := range []specimen{{"box", Box(60, 2, 60).At(V(0, -1, 0))}, {"mesh", Mesh(sheetOf(60, 70, flatland))}} {
		t.Run(floor.name, func(t *testing.T) {
			w := newWorld(t, config)
			w.AddBody(floor.shape, BodyDef{Kind: Static})
			test(t, w)
		})
	}
}

func TestACylinderRollsSmoothlyOnItsSide(t *testing.T) {
	ForEach(t, "%v m/s", []float64{0.2, 3, 12}, func(t *testing.T, speed float64) {
		onEachFloor(t, restless, func(t *testing.T, w *World) {
			b := w.AddBody(Cylinder(V(0, 0, -0.4), V(0, 0, 0.4), 0.25), BodyDef{Position: V(-25, 0.25, 0.2), Velocity: V(1.5*speed, 0, 0)})
			Run(w, 1.2) // it skids, and keeps two thirds
			Below(t, "vertical speed", Peak(w, 2, func() float64 { return math.Abs(b.Velocity().Y) }), 0.001)
			NearVec(t, "velocity", b.Velocity(), V(speed, 0, 0), speed/200)
			Near(t, "height", b.Position().Y, 0.25, 0.001)
		})
	})
}

func TestCylindersStandStillOnEachOther(t *testing.T) {
	onEachFloor(t, restless, func(t *testing.T, w *World) {
		var top Body
		for i := range 6 {
			top = w.AddBody(Cylinder(V(0, 0, 0), V(0, 0.5, 0), 0.4), BodyDef{Position: V(0.02*float64(i%2), 0.5*float64(i), 0), Rotation: Turn(V(0, 1, 0), float64(i))})
		}
		Run(w, 10)
		NearVec(t, "the top one's place", top.Position(), V(0.02, 2.5, 0), 0.01)
		Below(t, "its speed", top.Velocity().Len(), 0.001)
	})
}

func TestACylinderTipsAtTheSameSlopeWhicheverWayItLeans(t *testing.T) {
	limit := math.Atan(0.2 / 0.5)
	for i := range 6 {
		for _, lean := range []float64{0.93 * limit, 1.07 * limit} {
			sin, cos := math.Sincos(0.3 * float64(i))
			w := newWorld(t, Config{Gravity: Turn(V(cos, 0, sin), lean).Rotate(V(0, -g, 0)), Friction: Some(1)})
			addFloor(w)
			b := w.AddBody(Cylinder(V(0, 0, 0), V(0, 1, 0), 0.2), BodyDef{})
			Run(w, 3)
			Equal(t, "it fell", b.Rotation().Rotate(V(0, 1, 0)).Y < 0.99, lean > limit)
		}
	}
}

func TestACoinWobblesDownOnItsRim(t *testing.T) {
	onEachFloor(t, earth, func(t *testing.T, w *World) {
		// A thin disc at a tilt keeps its centre still while its low point runs round at
		// Ω² = 4g / (r sin tilt). Its spin is then Ω sin tilt, up its own slope.
		const radius, half, tilt = 2, 0.02, 0.6
		coin, lean := Cylinder(V(0, -half, 0), V(0, half, 0), radius), Turn(V(0, 0, 1), tilt)
		sin, cos := math.Sincos(tilt)
		rate := math.Sqrt(4 * g / (radius * sin))
		b := w.AddBody(coin, BodyDef{
			Position: V(0, radius*sin+half*cos, 0), Rotation: lean, AngularVelocity: lean.Rotate(V(rate*sin, 0, 0)),
		})
		axis, start := func() Vec3 { return b.Rotation().Rotate(V(0, 1, 0)) }, b.Position().Y
		WithinPercent(t, "period of the wobble", Period(w, 2.5, func() float64 { return axis().X }), 2*math.Pi/rate, 10)
		for range Steps(w, 3) {
			Near(t, "its lowest point", coin.Bounds(b.Pose()).Min.Y, 0, 0.005)
			Below(t, "its height", b.Position().Y, start)
		}
		settle(t, w, b)
		Near(t, "its height at rest", b.Position().Y, half, 0.001)
	})
}

func TestALogRestsOnTwoOthers(t *testing.T) {
	w := newWorld(t, earth)
	log := Cylinder(V(0, 0, -1), V(0, 0, 1), 0.3)
	w.AddBody(Compound(log.At(V(-0.35, 0, 0)), log.At(V(0.35, 0, 0))), BodyDef{Kind: Static})
	b := w.AddBody(log, BodyDef{Position: V(0.02, 0.6, 0.3), Rotation: Turn(V(0, 1, 0), 0.01)})
	settle(t, w, b)
	Near(t, "height", b.Position().Y, math.Sqrt(0.6*0.6-0.35*0.35), 0.003)
}
