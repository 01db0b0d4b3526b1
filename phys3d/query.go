package phys3d

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
)

// Each query finds what a thing with the given Filter would collide with. Those
// that append to a slice give each body once, sensors included. A Mesh is only its
// triangles, and a HeightField is also what lies under them, as far down as its
// lowest point.

// AppendBodiesAt appends the bodies that contain a point to dst.
func (w *World) AppendBodiesAt(dst []Body, point Vec3, filter Filter) []Body {
	c := w.check("World.AppendBodiesAt")
	if c.vector("point", point); c.Failed {
		return dst
	}
	return w.appendBodies(dst, w.sim.Contacts.Overlapping([]shape.Shape{shape.Ball(0)}, w.inPoint(point), pairs.Filter(filter)))
}

// AppendBodiesIn appends the bodies that reach into a box to dst.
func (w *World) AppendBodiesIn(dst []Body, box geom.Box, filter Filter) []Body {
	c := w.check("World.AppendBodiesIn")
	if span := c.span(box); !c.Failed {
		return w.appendBodies(dst, w.sim.Contacts.BodiesIn(span, pairs.Filter(filter)))
	}
	return dst
}

// AppendBodiesOverlapping appends the bodies that a shape at a pose overlaps to dst.
// The shape cannot be a Mesh or a HeightField.
func (w *World) AppendBodiesOverlapping(dst []Body, s Shape, at Pose, filter Filter) []Body {
	c := w.check("World.AppendBodiesOverlapping")
	var room [4]shape.Shape
	if probe, pose := c.probe(room[:0], s), c.pose(at); !c.Failed {
		return w.appendBodies(dst, w.sim.Contacts.Overlapping(probe, w.inPose(pose), pairs.Filter(filter)))
	}
	return dst
}

func (w *World) appendBodies(dst []Body, slots []int32) []Body {
	for _, i := range slots {
		dst = append(dst, w.body(i))
	}
	return dst
}

// AppendParticlesIn appends the particles whose centres are in a box to dst.
func (w *World) AppendParticlesIn(dst []Particle, box geom.Box, filter Filter) []Particle {
	c := w.check("World.AppendParticlesIn")
	if span := c.span(box); !c.Failed {
		for _, i := range w.sim.Contacts.ParticlesIn(span, pairs.Filter(filter)) {
			dst = append(dst, w.particle(i))
		}
	}
	return dst
}

// Pick returns a hold on the dynamic body or the particle that is nearest a
// point, if one is within reach. Cloth and jelly are held by a particle.
func (w *World) Pick(point Vec3, reach float64) (Anchor, bool) {
	c := w.check("World.Pick")
	c.vector("point", point)
	if c.Size("reach", reach); c.Failed {
		return Anchor{}, false
	}
	hold, ok := w.sim.Contacts.Pick(w.in(point), w.inLength(reach))
	return w.outAnchor(hold), ok
}

// PickRay returns what a pointer should grab, given the line that it points along:
// the place where that first strikes a dynamic body, or a particle before it that
// is within reach of the line. Failing those, it takes the first dynamic body
// within reach. It sees through static and kinematic bodies; for those to hide what
// is behind them, end the line where [World.CastRay] does.
func (w *World) PickRay(from, to Vec3, reach float64) (Anchor, bool) {
	c := w.check("World.PickRay")
	c.vector("from", from)
	c.vector("to", to)
	if c.Size("reach", reach); c.Failed {
		return Anchor{}, false
	}
	hold, ok := w.sim.Contacts.PickRay(w.in(from), w.in(to.Sub(from)), w.inLength(reach))
	return w.outAnchor(hold), ok
}

// CastHit is where a ray or a moving shape first meets a body.
type CastHit struct {
	Body Body
	// Point is on the body's surface, and Normal points out of it.
	Point, Normal Vec3
	// Fraction is the share of the way that was travelled, from 0 to 1.
	Fraction float64
}

// CastRay returns the first body on the line from one point to another. It passes
// through sensors, the bounds, the open side of a one-way body, the underside of a
// height field, and any convex part that it starts in.
func (w *World) CastRay(from, to Vec3, filter Filter) (CastHit, bool) {
	c := w.check("World.CastRay")
	c.vector("from", from)
	if c.vector("to", to); c.Failed {
		return CastHit{}, false
	}
	return w.cast([]shape.Shape{shape.Ball(0)}, w.inPoint(from), w.in(to.Sub(from)), filter)
}

// CastShape returns the first body that a shape meets as it moves from a pose
// to a point without turning. It passes through what [World.CastRay] does. The
// shape cannot be a Mesh or a HeightField.
func (w *World) CastShape(s Shape, from Pose, to Vec3, filter Filter) (CastHit, bool) {
	c := w.check("World.CastShape")
	c.vector("to", to)
	var room [4]shape.Shape
	if probe, pose := c.probe(room[:0], s), c.pose(from); !c.Failed {
		return w.cast(probe, w.inPose(pose), w.in(to.Sub(from.Position)), filter)
	}
	return CastHit{}, false
}

func (w *World) cast(probe []shape.Shape, from vec.Pose, move vec.V, filter Filter) (CastHit, bool) {
	i, hit, ok := w.sim.Contacts.Cast(probe, from, move, pairs.Filter(filter))
	if !ok {
		return CastHit{}, false
	}
	return CastHit{w.body(i), w.out(hit.Point), widen(hit.Normal), float64(hit.Fraction)}, true
}

// Contact is a place where two things press on each other or overlap.
type Contact struct {
	// A and B are the deepest point of each thing. An anchor on neither a body
	// nor a particle is on the bounds.
	A, B Anchor
	// Normal points from A to B.
	Normal Vec3
	// Depth is how far they overlap, in units. It is negative across a narrow gap.
	Depth float64
}

// AppendContacts appends a Contact to dst for each pair of solid parts that are
// touching or within a few millimetres of it, measured as they are now. It leaves
// out cloth, jelly and the links of ropes.
func (w *World) AppendContacts(dst []Contact) []Contact {
	for c := range w.sim.Contacts.Survey() {
		a, b := w.anchorAt(c.A, c.Point.Plus(c.Depth, c.Normal)), w.anchorAt(c.B, c.Point)
		dst = append(dst, Contact{w.outAnchor(a), w.outAnchor(b), widen(c.Normal), w.outLength(c.Depth)})
	}
	return dst
}

func (w *World) inPoint(point Vec3) vec.Pose { return vec.Pose{P: w.in(point), Q: vec.Identity} }

// span vets a query's box, whose corners may come in any order.
func (c *check) span(box geom.Box) vec.Box {
	return vec.Span(c.world.in(c.vector("box", box.Min)), c.world.in(c.vector("box", box.Max)))
}

// probe vets a query's shape, and appends its parts to dst.
func (c *check) probe(dst []shape.Shape, s Shape) []shape.Shape {
	c.usable(s)
	for _, p := range s.parts {
		if p.isMesh() {
			c.Fail("the shape", "a mesh", "one made of convex parts")
			break
		}
		dst = append(dst, c.world.solid(p, Vec3{}))
	}
	return dst
}
