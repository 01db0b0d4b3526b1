package phys2d_test

import (
	"fmt"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

// nextPeak runs until a thing has risen and begun to fall, and returns how high
// it went. For one that does not rise, it returns where it lies.
func nextPeak(w *World, thing mover) float64 {
	rising, height := false, 0.0
	for range Steps(w, 3) {
		before := height
		height = thing.Position().Y
		if rising && thing.Velocity().Y <= 0 {
			return max(before, height)
		}
		rising = thing.Velocity().Y > 0
	}
	return height
}

func TestAPerfectBounceNeitherGainsNorFades(t *testing.T) {
	withEachBall(t, func(t *testing.T, add addBall) {
		w := newWorld(t, Config{Gravity: V(0, -g), Restitution: 1, Friction: Some(0)})
		addFloor(w)
		ball := add(w, 0.5, V(0, 4.5), Vec2{})
		for bounce := 1; bounce <= 50; bounce++ {
			if height := nextPeak(w, ball) - 0.5; !(height > 3.8 && height < 4.04) {
				t.Fatalf("bounce %d peaks at %.4f, want 3.8 to 4.04", bounce, height)
			}
		}
	})
}

func TestABoxBouncesFlatOffAPedestal(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), Restitution: 1, Friction: Some(0)})
	w.AddBody(Box(0.6, 1), BodyDef{Kind: Static, Position: V(0, -0.5)})
	box := w.AddBody(square, BodyDef{Position: V(0, 4.5)})
	Near(t, "first peak", nextPeak(w, box)-0.5, 3.92, 0.12)
}

func TestHalfRestitutionReturnsAQuarterOfTheHeight(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		w := newWorld(t, scaled(Config{Gravity: V(0, -g), Restitution: 0.5, Friction: Some(0)}, u))
		addFloor(w)
		ball := w.AddBody(Circle(0.5*u), BodyDef{Position: V(0, 4.5*u)})
		WithinPercent(t, "first peak", nextPeak(w, ball)/u-0.5, 1, 5)
	})
}

// rebound throws a ball of radius 0.5 down at y = 0 in a world without gravity,
// and returns the share of its speed that comes back.
func rebound(w *World, ball Body, speed float64) float64 {
	ball.SetPosition(V(0, 0.5+speed/2))
	ball.SetVelocity(V(0, -speed))
	Run(w, 1)
	return ball.Velocity().Y / speed
}

func TestAPairTakesTheLargerRestitution(t *testing.T) {
	w := newWorld(t, space)
	floor, ball := addFloor(w), w.AddBody(disc, BodyDef{})
	Near(t, "default", rebound(w, ball, 4), 0, 0.01)
	w.SetRestitution(0.5)
	Near(t, "both following the world", rebound(w, ball, 4), 0.5, 0.01)
	ball.SetRestitution(0.2)
	Near(t, "0.2 on the world's 0.5", rebound(w, ball, 4), 0.5, 0.01)
	floor.SetRestitution(0.1)
	Near(t, "0.2 on 0.1", rebound(w, ball, 4), 0.2, 0.01)
	w.SetRestitution(0.9)
	Near(t, "the same in a bouncier world", rebound(w, ball, 4), 0.2, 0.01)
}

func TestWallsAddNoBounce(t *testing.T) {
	for own, want := range map[Optional]float64{{}: 0.8, Some(0): 0, Some(0.3): 0.3, Some(1): 1} {
		w := newWorld(t, Config{Bounds: window, Restitution: 0.8})
		ball := w.AddBody(disc, BodyDef{Restitution: own})
		Near(t, fmt.Sprint("with restitution ", own), rebound(w, ball, 4), want, 0.01)
	}
}

func TestBounceIsIgnoredBelowATenthOfASecondOfFall(t *testing.T) {
	ForEach(t, "gravity %v", []float64{2, 10, 40}, func(t *testing.T, gravity float64) {
		for share, want := range map[float64]float64{0.8: 0, 1.2: 1} {
			w := newWorld(t, Config{Gravity: V(0, -gravity), Restitution: 1})
			addFloor(w)
			ball := w.AddBody(disc, BodyDef{GravityScale: Some(0)})
			Near(t, fmt.Sprint("at ", share, " of that speed"), rebound(w, ball, share*gravity*0.1), want, 0.02)
		}
	})
}

func TestWithoutGravityTheSlowestTouchBounces(t *testing.T) {
	w := newWorld(t, Config{Restitution: 1, NoSleep: true})
	addFloor(w)
	Near(t, "share returned at 2 cm/s", rebound(w, w.AddBody(disc, BodyDef{}), 0.02), 1, 0.02)
}

func TestAHeadOnCollisionFollowsNewtonsRule(t *testing.T) {
	ForEach(t, "restitution %v", []float64{0, 0.5, 1}, func(t *testing.T, e float64) {
		withEachBall(t, func(t *testing.T, add addBall) {
			w := newWorld(t, Config{Restitution: e})
			light := add(w, 0.5, V(-2, 0), V(4, 0))
			heavy := w.AddBody(disc, BodyDef{Mass: 3})
			Run(w, 1)
			Near(t, "momentum", light.Velocity().X+3*heavy.Velocity().X, 4, 1e-4)
			Near(t, "speed of parting", heavy.Velocity().X-light.Velocity().X, 4*e, 0.02)
		})
	})
}

func TestTheSimpleResponseReflectsWithoutFrictionOrSpin(t *testing.T) {
	for name, solid := range solids {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, Config{Restitution: 0.5, Response: Simple})
			addFloor(w)
			body := w.AddBody(solid.shape, BodyDef{Position: V(0, 2), Angle: 0.4, Velocity: V(3, -4)})
			Run(w, 1)
			NearVec(t, "velocity", body.Velocity(), V(3, 2), 0.02)
			Equal(t, "spin", body.AngularVelocity(), 0)
		})
	}
}

func TestTheResponseChangesWhileRunning(t *testing.T) {
	w := newWorld(t, Config{Gravity: V(0, -g), Bounds: geom.R(-50, 0, 50, 50)})
	slab := w.AddBody(Box(1, 0.25), BodyDef{Position: V(0, 0.125)})
	Run(w, 0.1)
	for _, model := range []struct {
		response Response
		friction float64
	}{{Simple, 0}, {Accurate, 0.6}, {Simple, 0}} {
		w.SetResponse(model.response)
		Near(t, "friction", braking(w, slab), model.friction, 0.01)
		Near(t, "height", slab.Position().Y, 0.125, 0.01)
	}
}
