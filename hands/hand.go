package hands

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/stroke"
)

// A load lags its pointer, and a whole stroke may arrive between two steps. So a
// hand may outlive its pointer, for at most these many seconds.
const (
	// settling lets a load that is put down reach the place.
	settling = 0.5
	// followThrough passes a throw on to all that is tied to the load, by the solver
	// and with no more force than a drag has. Any longer, and a slingshot would feel late.
	followThrough = 0.1
)

// A hand is one pointer and its load.
type hand[V vector] struct {
	load[V]
	id       int
	stroke   stroke.Stroke
	carry    stroke.Carry // in space
	follower stroke.Follower
	start    geom.Vec3
	up       geom.Vec3 // of length 1, or zero with no gravity
	whole    bool      // whether the load was a free body when it was taken

	released bool
	linger   float64   // for how much longer it may hold on
	target   geom.Vec3 // of the follower
	coast    geom.Vec3 // the velocity of the target, once the pointer is gone
}

// aim sets the target from the stroke. A tap leaves the load where it was caught,
// and a nudge pushes it along the level.
func (h *hand[V]) aim() {
	switch h.target = h.stroke.At(); {
	case !h.stroke.Dragging():
		h.target = h.start
	case !h.stroke.Lifts(h.whole):
		h.target = h.target.Sub(h.up.Scale(h.target.Sub(h.start).Dot(h.up)))
	}
}

// step pulls the load for some seconds, and reports whether it still holds it.
func (h *hand[V]) step(seconds float64) bool {
	if !h.valid() {
		h.drop()
		return false
	}
	if h.released && (h.linger <= 0 || h.arrived()) {
		h.putDown()
		return false
	}
	h.linger -= seconds
	h.target = h.target.Add(h.coast.Scale(seconds))
	h.follower.Step(h.target, seconds)
	h.pull(h.follower.Lead())
	return true
}

// arrived reports whether the load has come all but a little of the way, or as far as it will.
func (h *hand[V]) arrived() bool {
	little := 0.02 * h.target.Dist(h.start)
	if h.coast != (geom.Vec3{}) || h.follower.Position.Dist(h.target) > little {
		return false
	}
	gap := h.target.Sub(h.point())
	return gap.Len() <= little || h.speedAlong(gap) <= stroke.FollowRate*little
}

func (h *hand[V]) speedAlong(way geom.Vec3) float64 {
	return inSpace(h.thing.Velocity()).Dot(way.Unit())
}

// release ends the stroke with a gesture, and reports whether it holds on a little longer.
func (h *hand[V]) release(g Gesture) bool {
	h.released, h.linger = true, settling
	switch tied := h.tied(); {
	case g == Tap || g == DoubleTap:
		h.drop()
		return false
	case h.pin:
	case g == Throw && !tied:
		h.throw()
		return false
	case g == Throw:
		h.linger, h.coast = followThrough, h.stroke.Velocity()
		h.target = h.follower.Cruise(h.coast)
	case tied:
		h.linger = followThrough
	}
	if h.arrived() {
		h.putDown()
		return false
	}
	return true
}

// putDown lets go, and stops a load that is free.
func (h *hand[V]) putDown() {
	if h.drop(); !h.tied() {
		h.launch(inWorld[V](geom.Vec3{}))
	}
}

// throw lets go of a free load at the pointer's velocity. One that is pinned against
// something gets only the part along that: the pointer went on without it.
func (h *hand[V]) throw() {
	const patience = 1 // s: a load that would take longer to catch up is stuck
	velocity, lag := h.stroke.Velocity(), h.follower.Position.Sub(h.point())
	way := lag.Unit()
	if closing := h.speedAlong(way); lag.Dot(velocity) > 0 && lag.Len() > max(h.radius/2, closing*patience) {
		velocity = velocity.Add(way.Scale(closing - velocity.Dot(way)))
	}
	h.drop()
	h.launch(inWorld[V](velocity))
}
