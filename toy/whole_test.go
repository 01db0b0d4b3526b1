package toy_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/toy"
)

// front is the middle of the cube's near face.
var front = v(0, 0.577, 0.577)

func TestAToyPlaysInRadii(t *testing.T) {
	for _, size := range []float64{0.01, 1, 300} {
		b := set(t, toy.Def{Splats: ball(v(3*size, 0, 0), size, 2000)})
		lab.WithinPercent(t, "the radius", b.Radius(), size, 1)
		config, area, r := b.World().Config(), b.Area(), b.Radius()
		lab.WithinPercent(t, "gravity", config.Gravity.Y, -26*r, 1e-3)
		lab.Equal(t, "substeps", config.Substeps, 8)
		lab.Near(t, "the floor", area.Min.Y, b.Bounds().Min.Y, 0)
		lab.WithinPercent(t, "the room overhead", area.Max.Y-b.Bounds().Max.Y, 1.6*r, 1e-6)
		lab.WithinPercent(t, "the room between the walls", area.Size().X, 2*2.2*r, 1e-6)

		body := b.body().Body()
		body.SetGravityScale(0)
		body.SetPosition(body.Position().Add(v(0, 0.5*r, 0)))
		body.SetVelocity(v(r, 0, 0))
		b.run(0.5)
		lab.WithinPercent(t, "the speed that the air leaves", body.Velocity().X, r*math.Exp(-0.6*0.5), 1)
	}
	pieces := set(t, toy.Def{Splats: base(), Pieces: []toy.Piece{{Splats: cube()}}})
	lab.Equal(t, "substeps with pieces", pieces.World().Config().Substeps, 10)
}

func TestToysOfAnySizePlayAlike(t *testing.T) {
	ends := func(size float64) geom.Vec3 {
		b := set(t, toy.Def{Splats: cube().Scale(size, size, size)})
		b.press(front.Scale(size)).move(v(0.5, 0.8, 0).Scale(size), 0.3).release()
		b.run(3)
		return b.body().Position().Scale(1 / size)
	}
	want := ends(1)
	lab.Above(t, "how far it was thrown", want.X, 0.5)
	for _, size := range []float64{1.0 / 64, 256} {
		lab.NearVec(t, "where it ends", ends(size), want, 0.02)
	}
}

func TestTravelDecidesTheGesture(t *testing.T) {
	for _, c := range []struct {
		pixels float64
		want   hands.Gesture
	}{{0, hands.Tap}, {6.9, hands.Tap}, {7.1, hands.Nudge}, {23.9, hands.Nudge}, {24.1, hands.Throw}} {
		b := set(t, toy.Def{Splats: cube()})
		f := b.press(v(0, 1, 0.577)).wait(dt).jump(c.pixels, 0)
		lab.Equal(t, "whether it is lifted", b.body().Free(), c.want == hands.Throw)
		lab.Equal(t, "the gesture", f.release(), c.want)
		most := 0.0
		b.run(2, func() { most = max(most, strayed(b.body())) })
		switch c.want {
		case hands.Tap:
			lab.Equal(t, "how far a tap moves it", most, 0)
			lab.Equal(t, "taps", b.count(toy.Tapped), 1)
		case hands.Nudge:
			lab.Above(t, "how far a nudge moves it", most, 0.005)
			lab.Below(t, "how far a nudge moves it", most, 0.4)
			lab.Below(t, "its tilt after a nudge", tilt(b.body()), 0.01)
		}
	}
}

// The hash takes in the world only once there is one.
func TestAToyHasNoWorldUntilItIsPickedUp(t *testing.T) {
	built := func(b *table) bool {
		before := b.Hash()
		b.World()
		return b.Hash() == before
	}
	b := set(t, toy.Def{Splats: cube()})
	b.press(front).wait(0.2).release()
	b.run(0.2)
	lab.Equal(t, "whether a tap builds it", built(b), false)
	b.Reset()
	b.press(front).jump(0, -30)
	lab.Equal(t, "whether a lift builds it", built(b), true)
}

func TestAHeldToyFollowsCriticallyDamped(t *testing.T) {
	b := set(t, toy.Def{Splats: cube()})
	f := b.press(front).move(v(0, 0.5, 0), 0.2).wait(1)
	from, steps := b.body().Position(), 0.0
	f.move(v(0.8, 0, 0), dt).wait(0.6, func() {
		steps++
		x := 14 * steps * dt
		lab.Near(t, "the share of the way", (b.body().Position().X-from.X)/0.8, 1-(1+x)*math.Exp(-x), 0.06)
	})
	lab.NearVec(t, "where it is held", b.body().Position(), v(0.8, 1.077, 0), 0.02)
	lab.Below(t, "its tilt", tilt(b.body()), 0.03)
}

// throw lifts a toy, and lets go of it at a speed along x.
func throw(b *table, grip geom.Vec3, speed float64) hands.Gesture {
	return b.press(grip).move(v(-0.8, 0.7, 0), 0.2).wait(0.5).move(v(speed*0.15, 0, 0), 0.15).release()
}

func TestAThrowIsCappedByMass(t *testing.T) {
	for _, c := range []struct{ mass, speed, want float64 }{
		{0, 3, 3}, {0, 9, 4}, {0.6, 9, 4}, {7.26, 9, 4 * math.Pow(0.6/7.26, 0.2)}, {500, 9, 4 * 0.45}, {0.01, 9, 4 * 1.25},
	} {
		b := set(t, toy.Def{Splats: cube(), Material: material.Material{Mass: c.mass}})
		lab.Equal(t, "the gesture", throw(b, front, c.speed), hands.Throw)
		lab.NearVec(t, "the velocity", b.body().Body().Velocity(), v(c.want*b.Radius(), 0, 0), 0.06)
	}
}

func TestSlowerThanAThrowIsPuttingDown(t *testing.T) {
	lab.Equal(t, "at 0.45 radii a second", throw(set(t, toy.Def{Splats: cube()}), front, 0.45), hands.Throw)
	b := set(t, toy.Def{Splats: cube()})
	lab.Equal(t, "at 0.35", throw(b, front, 0.35), hands.PutDown)
	b.run(2)
	lab.NearVec(t, "where it lands", b.body().Position(), v(-0.75, 0.577, 0), 0.06)
}

func TestSpinComesFromTheGrabPointAndIsCapped(t *testing.T) {
	spin := func(share, height float64) geom.Vec3 {
		b := set(t, toy.Def{Splats: cube(), Material: material.Material{Spin: share}})
		throw(b, front.Add(v(0, height, 0)), 4)
		return b.body().Body().AngularVelocity()
	}
	lab.Above(t, "backspin from below", spin(1, -0.4).Z, 1)
	lab.Below(t, "topspin from above", spin(1, 0.4).Z, -1)
	lab.Near(t, "the most spin", spin(100, -0.4).Len(), 14, 1e-3)
}

func TestAThrowNeedsNoStepsWhileItIsHeld(t *testing.T) {
	b := set(t, toy.Def{Splats: cube()})
	f := b.press(front)
	for range 6 {
		b.now += dt
		f.jump(5, -5)
	}
	lab.Equal(t, "the gesture", f.release(), hands.Throw)
	b.run(0.05)
	lab.Above(t, "how far it has flown", b.body().Position().X, 0.05)
}

func TestAToySleepsHalfASecondAfterItIsSlow(t *testing.T) {
	b := set(t, toy.Def{Splats: cube()})
	throw(b, front, 3)
	body, moving, awake := b.body().Body(), 0.0, 0.0
	b.run(4, func() {
		if body.Velocity().Len()+body.AngularVelocity().Len() > 0.05 {
			moving = b.Time()
		}
		if !body.Asleep() {
			awake = b.Time()
		}
	})
	lab.Near(t, "the wait", awake-moving, 0.54, 0.05) // the world looks only every few steps
	lab.Above(t, "hits", b.count(toy.Hit), 0)
}

func TestARoundScanRolls(t *testing.T) {
	b := set(t, toy.Def{Splats: ball(v(0, 0, 0), 1, 2000)})
	body := b.body().Body()
	body.SetVelocity(v(2, 0, 0))
	b.run(0.3)
	lab.Above(t, "its speed", body.Velocity().X, 0.8)
	lab.WithinPercent(t, "its spin", -body.AngularVelocity().Z*b.Radius(), body.Velocity().X, 2)
}

func TestTwoFingersTurnAToy(t *testing.T) {
	b := set(t, toy.Def{Splats: cube()})
	left, right := b.pressWith(1, front.Add(v(-0.4, 0, 0))), b.pressWith(2, front.Add(v(0.4, 0, 0)))
	left.move(v(0.054, 0.6, 0), 0.1)
	right.move(v(-0.054, 1, 0), 0.1).wait(1)
	lab.Near(t, "its tilt", tilt(b.body()), math.Pi/6, 0.05)
	left.release()
	b.run(1)
	lab.Above(t, "its height in one hand", b.body().Position().Y, 1.4)
}

func TestEverythingGlidesHome(t *testing.T) {
	b := set(t, toy.Def{Splats: cube()})
	throw(b, front.Add(v(0, 0.4, 0)), 4)
	b.run(2)
	last := strayed(b.body())
	b.GoHome()
	lab.Equal(t, "whether it can be caught", b.press(b.body().Position()).holds, false)
	b.run(0.45-dt, func() {
		now := strayed(b.body())
		if now >= last || now == 0 || last-now > 0.2 {
			t.Errorf("it went from %v to %v from home", last, now)
		}
		last = now
	})
	b.run(dt)
	lab.Below(t, "how far from home it is after 0.45 s", strayed(b.body()), 1e-9)
	lab.Equal(t, "the next throw", throw(b, front, 3), hands.Throw)
}

func TestSoftnessSquashesALanding(t *testing.T) {
	peak := func(softness float64) (most splat.Squash) {
		b := set(t, toy.Def{Splats: cube(), Softness: softness, Reach: 3})
		b.press(front).move(v(0, 2, 0), 0.3).wait(0.5).release()
		b.run(0.3)
		lab.Equal(t, "the squash in the air", b.Pose().Squash, splat.Squash{})
		b.run(2.5, func() {
			if b.Pose().Squash.Flatten > most.Flatten {
				most = b.Pose().Squash
			}
		})
		lab.Equal(t, "the squash at rest", b.Pose().Squash, splat.Squash{})
		return most
	}
	jelly := peak(1)
	lab.Near(t, "how far jelly flattens", jelly.Flatten, 0.35, 0.05)
	lab.Near(t, "its volume", (1-jelly.Flatten)*(1+jelly.Bulge)*(1+jelly.Bulge), 1, 1e-9)
	for _, softness := range []float64{0.55, 0.15, 0} {
		lab.Near(t, "how far it flattens", peak(softness).Flatten, softness*jelly.Flatten, 0.005)
	}
}

func TestAnUprightToyRightsItself(t *testing.T) {
	for name, cloud := range map[string]splat.Cloud{"ball": ball(v(0, 0, 0), 1, 1000), "cube": cube(), "post": block(v(0, 0, 0), v(0.5, 1.8, 0.5))} {
		for _, angle := range []float64{math.Pi / 2, math.Pi} {
			for _, upright := range []bool{true, false} {
				b := set(t, toy.Def{Splats: cloud, Upright: upright})
				body := b.body().Body()
				body.SetRotation(geom.Turn(v(0, 0, 1), angle))
				b.run(8)
				if got := tilt(b.body()); upright != (got < 0.05) || !body.Asleep() {
					t.Errorf("a %s laid at %.2f, with Upright %v, ends at %.3f; asleep: %v", name, angle, upright, got, body.Asleep())
				}
			}
		}
	}
}
