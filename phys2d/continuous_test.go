package phys2d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// neverTunnels tries 100 distances at each speed, so that the wall is met at
// every point of a step. The shot must stay on the -x side of the wall's origin.
func neverTunnels(t *testing.T, build func(w *World, distance, speed float64) (shot mover, wall Body)) {
	ForEach(t, "%v m a second", []float64{10, 50, 200}, func(t *testing.T, speed float64) {
		through := 0
		for i := range 100 {
			w, distance := newWorld(t, space), 0.5+0.0337*float64(i)
			shot, wall := build(w, distance, speed)
			if Peak(w, distance/speed+0.2, func() float64 { return wall.Pose().ToLocal(shot.Position()).X }) >= 0 {
				through++
			}
		}
		Equal(t, "shots out of 100 that got through", through, 0)
	})
}

func TestAFastBallStopsAtAThinWall(t *testing.T) {
	for name, wall := range map[string]struct {
		shape Shape
		def   BodyDef
	}{
		"fixed":      {Box(0.02, 4), BodyDef{Kind: Static}},
		"segment":    {Segment(V(0, -2), V(0, 2)), BodyDef{Kind: Static}},
		"chain":      {Chain(V(0, -2), V(0, 0), V(0, 2)), BodyDef{Kind: Static}},
		"free plank": {Box(0.02, 4), BodyDef{Mass: 10}},
	} {
		t.Run(name, func(t *testing.T) {
			withEachBall(t, func(t *testing.T, add addBall) {
				neverTunnels(t, func(w *World, distance, speed float64) (mover, Body) {
					return add(w, 0.05, V(-distance, 0), V(speed, 0)), w.AddBody(wall.shape, wall.def)
				})
			})
		})
	}
}

func TestAFastSpinningBarStopsAtAThinWall(t *testing.T) {
	neverTunnels(t, func(w *World, distance, speed float64) (mover, Body) {
		return w.AddBody(Box(0.4, 0.05), BodyDef{Position: V(-distance, 0), Velocity: V(speed, 0), AngularVelocity: 30}),
			w.AddBody(Box(0.02, 100), BodyDef{Kind: Static})
	})
}

func TestAFastKinematicWallSweepsUpABall(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		neverTunnels(t, func(w *World, distance, speed float64) (mover, Body) {
			return add(w, 0.05, V(-distance, 0), Vec2{}), w.AddBody(Box(0.02, 4), BodyDef{Kind: Kinematic, Velocity: V(-speed, 0)})
		})
	})
}

func TestAFastBallBouncesBetweenThinWalls(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, Config{Restitution: 1, Friction: Some(0)})
		wall := Box(0.02, 4)
		w.AddBody(Compound(wall.At(V(-1, 0)), wall.At(V(1, 0))), BodyDef{Kind: Static})
		ball := add(w, 0.05, Vec2{}, V(200, 0))
		Below(t, "farthest from the middle", Peak(w, 1, func() float64 { return math.Abs(ball.Position().X) }), 1)
		WithinPercent(t, "speed", ball.Velocity().Len(), 200, 1)
	})
}

func TestAFastBallThatMissesACornerIsNotDeflected(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		for i := range 20 {
			w := newWorld(t, space)
			w.AddBody(square, BodyDef{Kind: Static})
			ball := add(w, 0.05, V(-2-0.05*float64(i), 0.6), V(60, 0))
			Run(w, 0.2)
			NearVec(t, "velocity", ball.Velocity(), V(60, 0), 0.01)
		}
	})
}

func TestABulletStrikesNothingThroughAWall(t *testing.T) {
	for i := range 20 {
		w := newWorld(t, space)
		w.AddBody(Box(0.02, 10), BodyDef{Kind: Static})
		crate := w.AddBody(square, BodyDef{Position: V(0.6, 0)})
		w.AddBody(Circle(0.05), BodyDef{Position: V(-3-0.25*float64(i), 0), Velocity: V(300, 0), Mass: 1})
		Run(w, 0.2)
		NearVec(t, "the crate's place", crate.Position(), V(0.6, 0), 1e-6)
	}
}

func TestABulletStrikesWhatHasJustStoppedInItsWay(t *testing.T) {
	w := newWorld(t, space)
	gate := w.AddBody(Box(0.2, 1), BodyDef{Position: V(-3, 0), Velocity: V(180, 0), Mass: 1000})
	w.Step(StepTime)
	gate.SetVelocity(Vec2{})
	bullet := w.AddBody(Circle(0.05), BodyDef{Position: V(-1, 0), Velocity: V(120, 0)})
	w.Step(StepTime)
	Below(t, "the bullet's place", bullet.Position().X, gate.Position().X)
}

func TestABulletStrikesWhatHasDriftedOffToSleep(t *testing.T) {
	w := newWorld(t, Config{})
	box := w.AddBody(Box(0.2, 0.2), BodyDef{Velocity: V(0.045, 0)})
	for range 20 {
		w.Step(1)
	}
	if !box.Asleep() {
		t.Fatal("the box is awake")
	}
	bullet := w.AddBody(Circle(0.005), BodyDef{Position: box.Position().Add(V(0.1, 0.2)), Velocity: V(0, -6)})
	w.Step(1)
	Above(t, "the bullet's speed upwards", bullet.Velocity().Y, -5.9)
}
