package phys3d_test

import (
	"math"
	"testing"

	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys3d"
)

// onSlope lays a shape on ground that falls away at an angle, and returns it with
// the way down. The slope follows no axis, and the body is not square to it.
func onSlope(w *World, s Shape, height, angle, friction float64) (b Body, down Vec3) {
	tilt := Turn(V(0, 0, 1), -angle).Then(Turn(V(0, 1, 0), 1))
	w.AddBody(Box(200, 2, 200), BodyDef{Kind: Static, Position: tilt.Rotate(V(0, -1, 0)), Rotation: tilt, Friction: Some(friction)})
	b = w.AddBody(s, BodyDef{Position: tilt.Rotate(V(0, height, 0)), Rotation: Turn(V(0, 1, 0), 0.5).Then(tilt), Friction: Some(friction)})
	return b, tilt.Rotate(V(1, 0, 0))
}

var tile = Box(1, 0.25, 0.6)

func TestASlabHoldsOnAGentleSlope(t *testing.T) {
	w := newWorld(t, restless)
	b, _ := onSlope(w, tile, 0.125, 20*degree, 0.6)
	start := b.Position()
	Run(w, 60)
	NearVec(t, "position", b.Position(), start, 0.001)
}

func TestASlabSlidesStraightDownASteepSlope(t *testing.T) {
	w := newWorld(t, restless)
	b, down := onSlope(w, tile, 0.125, 35*degree, 0.3)
	start := b.Position()
	Run(w, 2)
	NearVec(t, "move", b.Position().Sub(start), down.Scale(6.56), 0.02*6.56)
}

func TestABallRollsDownASlopeAtFiveSeventhsOfTheFreeRate(t *testing.T) {
	w := newWorld(t, earth)
	b, down := onSlope(w, ball, 0.5, 15*degree, 0.6)
	Run(w, 3)
	NearVec(t, "velocity", b.Velocity(), down.Scale(3*g*math.Sin(15*degree)*5/7), 0.03)
}

func TestASkiddingBallRollsAtFiveSeventhsOfItsSpeed(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	b := w.AddBody(ball, BodyDef{Position: V(0, 0.5, 0), Velocity: V(4.2, 0, 5.6)})
	Run(w, 2)
	NearVec(t, "velocity", b.Velocity(), V(3, 0, 4), 0.02)
	NearVec(t, "spin", b.AngularVelocity(), V(8, 0, -6), 0.05)
}

func TestRollingResistanceStopsABall(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	b := w.AddBody(ball, BodyDef{Position: V(0, 0.5, 0), Velocity: V(2, 0, 0), AngularVelocity: V(0, 0, -4), RollingResistance: 0.07})
	settle(t, w, b)
	WithinPercent(t, "distance", b.Position().X, 2*2/(2*0.07*g*5/7), 2)
}

// A cube stands on its corners, so friction acts at half a diagonal from its axis.
func TestFrictionStopsACubeThatSpinsOnTheSpot(t *testing.T) {
	w := newWorld(t, earth)
	addFloor(w)
	b := w.AddBody(cube, BodyDef{Position: V(0, 0.5, 0), AngularVelocity: V(0, 10, 0)})
	Run(w, 0.2)
	WithinPercent(t, "spin lost", 10-b.AngularVelocity().Y, 0.2*0.6*g*math.Sqrt(0.5)*6, 3)
	settle(t, w, b)
	NearVec(t, "position", b.Position(), V(0, 0.5, 0), 0.005)
}

func TestStaticFrictionHoldsUntilASlideStarts(t *testing.T) {
	w := newWorld(t, restless)
	rough := BodyDef{Kind: Static, Position: V(0, -1, 0), Friction: Some(0.2), StaticFriction: Some(0.5)}
	w.AddBody(Box(50, 2, 50), rough)
	rough.Kind, rough.Position, rough.Mass = Dynamic, V(0, 0.125, 0), 1
	b := w.AddBody(tile, rough)
	Run(w, 0.5)
	pull := func() {
		b.ApplyForce(V(2.4, 0, 3.2))
		w.Step(StepTime)
	}
	for range 60 {
		pull()
	}
	Below(t, "speed while held", topSpeed(b), 0.001)
	b.SetVelocity(V(0.6, 0, 0.8))
	for range 60 {
		pull()
	}
	NearVec(t, "velocity once started", b.Velocity(), V(0.6, 0, 0.8).Scale(1+4-0.2*g), 0.02)
}

// braking slides a thing along x for half a second, and returns the friction that slows it.
func braking(w *World, thing mover) float64 {
	thing.SetVelocity(V(8, 0, 0))
	Run(w, 0.5)
	return (8 - thing.Velocity().X) / 0.5 / g
}

func TestAPairTakesTheGeometricMeanOfItsFrictions(t *testing.T) {
	w := newWorld(t, earth)
	floor := addFloor(w)
	slab := w.AddBody(Box(1, 0.25, 1), BodyDef{Position: V(0, 0.125, 0)})
	Run(w, 0.1)
	Near(t, "default", braking(w, slab), 0.6, 0.005)
	w.SetFriction(0.2)
	Near(t, "both following the world", braking(w, slab), 0.2, 0.005)
	slab.SetFriction(0.8)
	Near(t, "0.8 on 0.2", braking(w, slab), 0.4, 0.005)
	floor.SetFriction(0)
	Near(t, "0.8 on 0", braking(w, slab), 0, 0.005)
}
