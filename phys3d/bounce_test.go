package phys3d_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

// rebounds returns the height of each of a body's next peaks.
func rebounds(w *World, b Body, count int) (peaks []float64) {
	rising := false
	for range Steps(w, 4*float64(count)) {
		if b.Velocity().Y > 0 && !rising {
			if len(peaks) == count {
				break
			}
			peaks = append(peaks, math.Inf(-1))
		}
		if rising = b.Velocity().Y > 0; len(peaks) > 0 {
			peaks[len(peaks)-1] = max(peaks[len(peaks)-1], b.Position().Y)
		}
	}
	return peaks
}

func TestAPerfectBounceNeitherGainsNorFades(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	peaks := rebounds(w, w.AddBody(ball, BodyDef{Position: V(0, 4.5, 0), Restitution: Some(1), Friction: Some(0)}), 50)
	Equal(t, "bounces", len(peaks), 50)
	Above(t, "lowest", slices.Min(peaks)-0.5, 3.8)
	Below(t, "highest", slices.Max(peaks)-0.5, 4.04)
}

func TestACubeBouncesFlatOffAPedestal(t *testing.T) {
	for name, pedestal := range map[string]Shape{
		"square": Box(0.6, 2, 0.6), "turned": Box(0.6, 2, 0.6).Rotated(Turn(V(0, 1, 0), 0.6)), "round": Cylinder(V(0, -1, 0), V(0, 1, 0), 0.3),
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, earth)
			w.AddBody(pedestal, BodyDef{Kind: Static, Position: V(0, -1, 0)})
			b := w.AddBody(cube, BodyDef{Position: V(0, 4.5, 0), Restitution: Some(1), Friction: Some(0)})
			Run(w, 1.2)
			Near(t, "peak", Peak(w, 1, func() float64 { return b.Position().Y - 0.5 }), 3.92, 0.12)
			Below(t, "spin", b.AngularVelocity().Len(), 0.05)
		})
	}
}

func TestHalfRestitutionReturnsAQuarterOfTheHeight(t *testing.T) {
	ForEach(t, "response %v", []Response{Accurate, Simple}, func(t *testing.T, response Response) {
		w := newWorld(t, Config{Gravity: V(0, -g, 0), Response: response})
		addFloor(w)
		WithinPercent(t, "peak", rebounds(w, w.AddBody(ball, BodyDef{Position: V(0, 4.5, 0), Restitution: Some(0.5)}), 1)[0]-0.5, 1, 5)
	})
}

func TestTheSimpleResponseReflectsWithoutFrictionOrSpin(t *testing.T) {
	w := newWorld(t, Config{Response: Simple, Restitution: 1})
	addFloor(w)
	b := w.AddBody(cube, BodyDef{Position: V(0, 2, 0), Rotation: Turn(V(1, 2, 3), 1), Velocity: V(1, -3, 2)})
	Run(w, 1)
	NearVec(t, "velocity", b.Velocity(), V(1, 3, 2), 1e-3)
	Equal(t, "spin", b.AngularVelocity(), Vec3{})
}

func TestBoundsReturnAShareOfTheNormalSpeedOnEverySide(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		ForEach(t, "%v", []Vec3{V(1, 0, 0), V(-1, 0, 0), V(0, 1, 0), V(0, -1, 0), V(0, 0, 1), V(0, 0, -1)}, func(t *testing.T, way Vec3) {
			w := newWorld(t, Config{Restitution: 0.5, Bounds: geom.Box{}.Grow(9)})
			w.SetBounds(geom.Box{}.Grow(2))
			b := add(w, 0.25, Vec3{}, way.Scale(3))
			Run(w, 1)
			NearVec(t, "velocity", b.Velocity(), way.Scale(-1.5), 0.01)
		})
	})
}

// returned throws a ball of radius 0.5 down at y = 0, and returns the share of its speed that comes back.
func returned(w *World, ball Body, speed float64) float64 {
	ball.SetPosition(V(0, 0.5+speed/2, 0))
	ball.SetVelocity(V(0, -speed, 0))
	Run(w, 1)
	return ball.Velocity().Y / speed
}

func TestAPairTakesTheLargerRestitution(t *testing.T) {
	w := newWorld(t, space)
	floor, ball := addFloor(w), w.AddBody(Sphere(0.5), BodyDef{})
	Near(t, "default", returned(w, ball, 4), 0, 0.01)
	w.SetRestitution(0.5)
	Near(t, "both following the world", returned(w, ball, 4), 0.5, 0.01)
	ball.SetRestitution(0.2)
	Near(t, "0.2 on the world's 0.5", returned(w, ball, 4), 0.5, 0.01)
	floor.SetRestitution(0.1)
	Near(t, "0.2 on 0.1", returned(w, ball, 4), 0.2, 0.01)
	w.SetRestitution(0.9)
	Near(t, "the same in a bouncier world", returned(w, ball, 4), 0.2, 0.01)
}

func TestWallsAddNoBounce(t *testing.T) {
	for own, want := range map[Optional]float64{{}: 0.8, Some(0): 0, Some(0.3): 0.3, Some(1): 1} {
		w := newWorld(t, Config{Bounds: room, Restitution: 0.8})
		ball := w.AddBody(Sphere(0.5), BodyDef{Restitution: own})
		Near(t, fmt.Sprint("with restitution ", own), returned(w, ball, 4), want, 0.01)
	}
}

func TestBounceIsIgnoredBelowATenthOfASecondOfFall(t *testing.T) {
	ForEach(t, "gravity %v", []float64{2, 10, 40}, func(t *testing.T, gravity float64) {
		for share, want := range map[float64]float64{0.8: 0, 1.2: 1} {
			w := newWorld(t, Config{Gravity: V(0, -gravity, 0), Restitution: 1})
			addFloor(w)
			ball := w.AddBody(Sphere(0.5), BodyDef{GravityScale: Some(0)})
			Near(t, fmt.Sprint("at ", share, " of that speed"), returned(w, ball, share*gravity*0.1), want, 0.02)
		}
	})
}

func TestWithoutGravityTheSlowestTouchBounces(t *testing.T) {
	w := newWorld(t, Config{Restitution: 1, NoSleep: true})
	addFloor(w)
	Near(t, "share returned at 2 cm/s", returned(w, w.AddBody(Sphere(0.5), BodyDef{}), 0.02), 1, 0.02)
}
