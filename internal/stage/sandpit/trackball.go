package sandpit

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/internal/stroke"
)

const (
	followShare  = 0.25 // of the way to its goal that the ball turns in a step
	coastDrag    = 3    // per second
	fastestSpin  = 14   // rad/s, of a throw
	rightingPull = 25   // per second squared, with a drag that just stops it overshooting
	rightingDrag = 10
)

// A trackball is the turn that pointers have given something. One pointer holds it at a time.
type trackball struct {
	turn  geom.Rotation // follows goal
	goal  geom.Rotation
	coast geom.Vec3 // the goal's angular velocity, once it is let go
	// upright, unless it is zero, is a direction that a free ball brings back to itself or its opposite.
	upright geom.Vec3

	hold *hold
	taps stroke.Taps
}

// A hold is a pointer on a trackball. Its stroke is in the plane through the ball's centre that faces the camera.
type hold struct {
	stroke.Stroke
	pointer int
	center  geom.Vec3
	radius  float64
	toEye   geom.Vec3
	// rolledTo is how much of the stroke the ball has followed. It waits until the press is a drag.
	rolledTo geom.Vec3
}

// press takes hold of a ball, unless another pointer has.
func (t *trackball) press(p hands.Pointer, r hands.Ray, center geom.Vec3, radius float64) bool {
	if t.hold != nil {
		return false
	}
	t.goal, t.coast = t.turn, geom.Vec3{}
	t.hold = &hold{stroke.Begin(p, r.Abreast(center)), p.ID, center, radius, r.Origin.Sub(center).Unit(), r.Abreast(center)}
	return true
}

func (t *trackball) heldBy(pointer int) bool { return t.hold != nil && t.hold.pointer == pointer }

func (t *trackball) drag(p hands.Pointer, r hands.Ray) {
	h := t.hold
	if h.Move(p, r.Abreast(h.center)); h.Dragging() {
		t.goal = turnedBy(t.goal, h.roll(h.rolledTo.Lerp(h.At(), 0.5), h.At().Sub(h.rolledTo)))
		h.rolledTo = h.At()
	}
}

func (t *trackball) release(p hands.Pointer, r hands.Ray) hands.Gesture {
	h := t.hold
	h.End(p, r.Abreast(h.center))
	gesture := h.Gesture(false, h.radius)
	if t.hold = nil; gesture == hands.Throw {
		spin := h.roll(h.At(), h.Velocity())
		t.coast = spin.Unit().Scale(min(spin.Len(), fastestSpin))
	}
	return t.taps.Count(p, gesture)
}

// roll returns the turn, as a vector, for a move of the pointer at a point. A move round the centre
// carries the ball's surface with it. One towards or away tips it evenly, even far past its rim.
func (h *hold) roll(at, move geom.Vec3) geom.Vec3 {
	arm := at.Sub(h.center)
	out, reach := arm.Unit(), max(arm.Len(), h.radius)
	outward, sine := out.Scale(move.Dot(out)), arm.Len()/reach
	surface := out.Scale(sine).Add(h.toEye.Scale(math.Sqrt(1 - float64(sine*sine))))
	return h.toEye.Cross(outward).Scale(1 / h.radius).Add(surface.Cross(move.Sub(outward)).Scale(1 / reach))
}

func (t *trackball) step() {
	const atRest = 1e-4 // radians, or radians a second
	drag := float64(coastDrag)
	if t.hold == nil && t.upright != (geom.Vec3{}) {
		now := t.goal.Rotate(t.upright)
		lean := vectorOf(geom.TurnBetween(now, t.upright.Scale(math.Copysign(1, now.Dot(t.upright)))))
		if drag = rightingDrag; lean.Len() > atRest {
			t.coast = t.coast.Add(lean.Scale(rightingPull * stepTime))
		}
	}
	if t.coast = t.coast.Scale(1 / (1 + float64(drag*stepTime))); t.coast.Len() > atRest {
		t.goal = turnedBy(t.goal, t.coast.Scale(stepTime))
	}
	if lag := vectorOf(t.turn.Inverse().Then(t.goal)); lag.Len() > atRest {
		t.turn = turnedBy(t.turn, lag.Scale(followShare))
	}
}

// turnedBy returns a rotation, followed by one about a vector that is as long as its angle.
func turnedBy(r geom.Rotation, by geom.Vec3) geom.Rotation {
	if by == (geom.Vec3{}) {
		return r
	}
	return r.Then(geom.Turn(by, by.Len())).Unit()
}

// vectorOf returns a rotation's axis, as long as its angle.
func vectorOf(r geom.Rotation) geom.Vec3 {
	axis, angle := r.AxisAngle()
	return axis.Scale(angle)
}
