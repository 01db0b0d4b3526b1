package hands

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/stroke"
)

// A crowd is all the hands in one world, in the order that they came.
type crowd[V vector] struct {
	hands []*hand[V]
	taps  stroke.Taps
}

// find returns the hand of a pointer that is down and has its load, or nil.
func (c *crowd[V]) find(id int) *hand[V] {
	for _, h := range c.hands {
		if h.id == id && !h.released && h.valid() {
			return h
		}
	}
	return nil
}

// dismiss drops the loads of some hands, as they are.
func (c *crowd[V]) dismiss(which func(*hand[V]) bool) {
	c.hands = slices.DeleteFunc(c.hands, func(h *hand[V]) bool {
		goes := which(h)
		if goes {
			h.drop()
		}
		return goes
	})
}

func (c *crowd[V]) cancel(id int) {
	c.dismiss(func(h *hand[V]) bool { return h.id == id && !h.released })
}

// press gives a load to a pointer, which is at a point.
func (c *crowd[V]) press(p Pointer, at, gravity V, l load[V]) *hand[V] {
	c.dismiss(func(h *hand[V]) bool { return h.released && h.thing == l.thing })
	start := inSpace(at)
	h := &hand[V]{
		load: l, id: p.ID, stroke: stroke.Begin(p, start), follower: stroke.Follower{Position: start},
		start: start, target: start, up: inSpace(gravity).Unit().Scale(-1), whole: l.rigid && !l.tied(),
	}
	c.hands = append(c.hands, h)
	return h
}

// release ends a hand's stroke at a point. Of the hands on one thing, only the last throws it.
func (c *crowd[V]) release(h *hand[V], p Pointer, at geom.Vec3) Gesture {
	h.stroke.End(p, at)
	h.aim()
	g := c.taps.Count(p, h.stroke.Gesture(h.whole, h.radius))
	shared := slices.ContainsFunc(c.hands, func(other *hand[V]) bool { return other != h && other.thing == h.thing })
	if shared || !h.release(g) {
		c.dismiss(func(other *hand[V]) bool { return other == h })
	}
	return g
}

func (c *crowd[V]) step(seconds float64) {
	if seconds > 0 && seconds <= math.MaxFloat64 {
		c.hands = slices.DeleteFunc(c.hands, func(h *hand[V]) bool { return !h.step(min(seconds, 1)) })
	}
}

func (c *crowd[V]) holds(yield func(point, pointer V) bool) {
	for _, h := range c.hands {
		if !h.released && h.valid() && !yield(inWorld[V](h.point()), inWorld[V](h.stroke.At())) {
			return
		}
	}
}
