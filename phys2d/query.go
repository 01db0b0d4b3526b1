package phys2d

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/pairs"
)

// Each query finds what a thing with the given Filter would collide with. Those
// that append to a slice give each body once, sensors included.

// AppendBodiesAt appends the bodies that contain a point to dst.
func (w *World) AppendBodiesAt(dst []Body, point Vec2, filter Filter) []Body {
	c := w.check("World.AppendBodiesAt")
	if c.vector("point", point); c.Failed {
		return dst
	}
	return w.appendOverlapping(dst, []shape.Convex{shape.Disc(0)}, Pose{Position: point}, filter)
}

// AppendBodiesIn appends the bodies that reach into a rectangle to dst.
func (w *World) AppendBodiesIn(dst []Body, rect geom.Rect, filter Filter) []Body {
	c := w.check("World.AppendBodiesIn")
	a, b := c.vector("rectangle", rect.Min), c.vector("rectangle", rect.Max)
	if c.Failed {
		return dst
	}
	return w.appendBodies(dst, w.sim.Contacts.BodiesIn(vec.Span(w.in(a), w.in(b)), pairs.Filter(filter)))
}

// AppendBodiesOverlapping appends the bodies that a shape at a pose overlaps to dst.
func (w *World) AppendBodiesOverlapping(dst []Body, s Shape, at Pose, filter Filter) []Body {
	c := w.check("World.AppendBodiesOverlapping")
	var room [4]shape.Convex
	if probe := c.probe(room[:0], s, at); !c.Failed {
		return w.appendOverlapping(dst, probe, at, filter)
	}
	return dst
}

func (w *World) appendOverlapping(dst []Body, probe []shape.Convex, at Pose, filter Filter) []Body {
	return w.appendBodies(dst, w.sim.Contacts.Overlapping(probe, w.inPose(at), pairs.Filter(filter)))
}

func (w *World) appendBodies(dst []Body, slots []int32) []Body {
	for _, i := range slots {
		dst = append(dst, w.body(i))
	}
	return dst
}

// AppendParticlesIn appends the particles whose centres are in a rectangle to dst.
func (w *World) AppendParticlesIn(dst []Particle, rect geom.Rect, filter Filter) []Particle {
	c := w.check("World.AppendParticlesIn")
	a, b := c.vector("rectangle", rect.Min), c.vector("rectangle", rect.Max)
	if c.Failed {
		return dst
	}
	for _, i := range w.sim.Contacts.ParticlesIn(vec.Span(w.in(a), w.in(b)), pairs.Filter(filter)) {
		dst = append(dst, w.particle(i))
	}
	return dst
}

// Pick returns a hold on the dynamic body or the particle that is nearest a
// point, if one is within reach. It is what a pointer there should grab. A soft
// body is held by its nearest particle.
func (w *World) Pick(point Vec2, reach float64) (Anchor, bool) {
	c := w.check("World.Pick")
	c.vector("point", point)
	if c.Size("reach", reach); c.Failed {
		return Anchor{}, false
	}
	hold, ok := w.sim.Contacts.Pick(w.in(point), w.inLength(reach))
	return w.outAnchor(hold), ok
}

// CastHit is where a ray or a moving shape first meets a body.
type CastHit struct {
	Body Body
	// Point is on the body's surface, and Normal points out of it.
	Point, Normal Vec2
	// Fraction is the share of the way that was travelled, from 0 to 1.
	Fraction float64
}

// CastRay returns the first body on the line from one point to another. It
// passes through sensors, the bounds, the open side of a chain or a one-way
// body, and any part that it starts in.
func (w *World) CastRay(from, to Vec2, filter Filter) (CastHit, bool) {
	c := w.check("World.CastRay")
	c.vector("from", from)
	if c.vector("to", to); c.Failed {
		return CastHit{}, false
	}
	return w.cast([]shape.Convex{shape.Disc(0)}, w.inPose(Pose{Position: from}), w.in(to.Sub(from)), filter)
}

// CastShape returns the first body that a shape meets as it moves from a pose
// to a point without turning. It passes through what [World.CastRay] does.
func (w *World) CastShape(s Shape, from Pose, to Vec2, filter Filter) (CastHit, bool) {
	c := w.check("World.CastShape")
	c.vector("to", to)
	var room [4]shape.Convex
	if probe := c.probe(room[:0], s, from); !c.Failed {
		return w.cast(probe, w.inPose(from), w.in(to.Sub(from.Position)), filter)
	}
	return CastHit{}, false
}

func (w *World) cast(probe []shape.Convex, from vec.Pose, move vec.V, filter Filter) (CastHit, bool) {
	i, hit, ok := w.sim.Contacts.Cast(probe, from, move, pairs.Filter(filter))
	if !ok {
		return CastHit{}, false
	}
	return CastHit{w.body(i), w.out(hit.Point), widen(hit.Normal), float64(hit.Fraction)}, true
}

// probe vets a query's shape and pose, and appends the shape's parts to dst.
func (c *check) probe(dst []shape.Convex, s Shape, at Pose) []shape.Convex {
	c.usable(s)
	c.vector("position", at.Position)
	c.Number("angle", at.Angle)
	for _, p := range s.parts {
		p.beside = nil
		dst = append(dst, c.world.convex(p, Vec2{}))
	}
	return dst
}

func (c *check) usable(s Shape) {
	if err := s.Err(); err != nil {
		c.Fail("the shape", "bad ("+err.Error()+")", "one whose Err is nil")
	}
}
