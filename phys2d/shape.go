package phys2d

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/shape"
)

// Shape is the form of a body, about the body's own origin. It is made of
// convex parts. A Shape never changes, so any number of bodies may share one.
//
// A Shape made from bad numbers has no parts; [Shape.Err] says why, and
// [World.AddBody] refuses it.
type Shape struct {
	parts []Part `snap:"const"`
	err   error
}

// Part is a convex piece of a shape: all that lies within a radius of a point,
// a line or a polygon.
type Part struct {
	points []Vec2
	radius float64
	beside []Vec2 // in a chain, the points before and after this line
	def    PartDef
	// A tile is a part that was cut from an outline. The first keeps that outline.
	tile  bool
	whole geom.Outline
}

// PartDef gives some parts of a body their own settings, through [Shape.With].
// Each field is as in [BodyDef], and if left zero takes the body's value.
type PartDef struct {
	Density           float64
	Friction          Optional
	StaticFriction    Optional
	Restitution       Optional
	RollingResistance Optional
	Filter            Filter
	Sensor            bool
	OneWay            Vec2
}

// Circle returns a disc about the origin.
func Circle(radius float64) Shape {
	c := builder("Circle")
	return c.shape(Part{points: []Vec2{{}}, radius: c.Within("radius", radius, minSize, maxSize)})
}

// Box returns a rectangle about the origin, of the given full sizes.
func Box(width, height float64) Shape {
	c := builder("Box")
	x, y := c.Within("width", width, minSize, maxSize)/2, c.Within("height", height, minSize, maxSize)/2
	return c.shape(Part{points: []Vec2{V(-x, -y), V(x, -y), V(x, y), V(-x, y)}})
}

// Capsule returns all that lies within radius of the line from a to b.
func Capsule(a, b Vec2, radius float64) Shape {
	c := builder("Capsule")
	ends := slices.Compact([]Vec2{c.vector("a", a), c.vector("b", b)})
	return c.shape(Part{points: ends, radius: c.Within("radius", radius, minSize, maxSize)})
}

// Segment returns a line with no thickness, solid from both sides.
func Segment(a, b Vec2) Shape {
	c := builder("Segment")
	return c.shape(Part{points: c.path([]Vec2{a, b}, 2)})
}

// Polygon returns the convex hull of the points. If that has more than
// 8 corners, they go in order of least area lost.
func Polygon(points ...Vec2) Shape {
	c := builder("Polygon")
	hull := geom.ConvexHull(c.path(points, 3))
	if !c.Failed && len(hull) < 3 {
		c.Fail("the area", 0, "points that are not all in line")
	}
	return c.shape(Part{points: shape.Trim(hull, shape.MaxCorners)})
}

// Chain returns a line through the points, for ground that things slide along
// without catching at the joins. It is solid from one side only: the side that
// [geom.Vec2.Perp] gives, which for a chain towards +x is +y. Two chains pass
// through each other.
func Chain(points ...Vec2) Shape {
	c := builder("Chain")
	points = c.path(points, 2)
	if c.Failed {
		return c.shape()
	}
	n := len(points)
	return chain(slices.Concat([]Vec2{points[0]}, points, []Vec2{points[n-1]}))
}

// Loop returns a closed [Chain]. If the points' [geom.Polygon.Area] is positive
// it keeps things in, and if negative it keeps them out.
func Loop(points ...Vec2) Shape {
	c := builder("Loop")
	if n := len(points); n > 1 && points[0] == points[n-1] {
		points = points[:n-1]
	}
	points = c.path(points, 3)
	if c.Failed {
		return c.shape()
	}
	return chain(slices.Concat(points[len(points)-1:], points, points[:2]))
}

// chain makes a part of each line but the first and last, which only say how
// the ground goes on.
func chain(p []Vec2) Shape {
	var s Shape
	for i := 1; i+2 < len(p); i++ {
		s.parts = append(s.parts, Part{points: p[i : i+2], beside: []Vec2{p[i-1], p[i+2]}})
	}
	return s
}

// Compound returns the shapes as one.
func Compound(shapes ...Shape) Shape {
	var whole Shape
	for _, s := range shapes {
		if err := s.Err(); err != nil {
			return Shape{err: err}
		}
		whole.parts = append(whole.parts, s.parts...)
	}
	return whole
}

// At returns s moved by offset.
func (s Shape) At(offset Vec2) Shape {
	c := builder("Shape.At")
	c.vector("offset", offset)
	return s.edit(&c, func(p *Part) { p.move(Pose{Position: offset}) })
}

// Rotated returns s turned about the origin.
func (s Shape) Rotated(angle float64) Shape {
	c := builder("Shape.Rotated")
	c.Number("angle", angle)
	return s.edit(&c, func(p *Part) {
		p.move(Pose{Angle: angle})
		p.def.OneWay = p.def.OneWay.Rotate(angle)
	})
}

// Rounded returns s grown outward by radius, which rounds its corners.
func (s Shape) Rounded(radius float64) Shape {
	c := builder("Shape.Rounded")
	c.Size("radius", radius)
	return s.edit(&c, func(p *Part) { p.radius += radius })
}

// With returns s with settings of its own. Those that a part has already stay.
func (s Shape) With(def PartDef) Shape {
	c := builder("Shape.With")
	c.part(&def)
	return s.edit(&c, func(p *Part) { p.def = p.def.or(def) })
}

// Err returns nil if s can be a body, and otherwise the reason why not.
func (s Shape) Err() error {
	if s.err == nil && len(s.parts) == 0 {
		return errors.New("phys2d: the shape is empty")
	}
	return s.err
}

// Parts lists the convex pieces of s.
func (s Shape) Parts() iter.Seq[Part] { return slices.Values(s.parts) }

// Radius returns how far the part reaches beyond its points.
func (p Part) Radius() float64 { return p.radius }

// Def returns the settings that [Shape.With] gave the part.
func (p Part) Def() PartDef { return p.def }

// AppendPoints appends the part's points, placed at a pose, to dst. A circle
// has one, a capsule or a line has two, and a polygon has its corners.
func (p Part) AppendPoints(dst []Vec2, at Pose) []Vec2 { return appendPosed(dst, p.points, at) }

func appendPosed(dst, points []Vec2, at Pose) []Vec2 {
	x := geom.Polar(1, at.Angle)
	for _, p := range points {
		dst = append(dst, at.Position.Add(x.Scale(p.X)).Add(x.Perp().Scale(p.Y)))
	}
	return dst
}

func (p *Part) move(to Pose) {
	p.points, p.beside = appendPosed(nil, p.points, to), appendPosed(nil, p.beside, to)
	p.whole = posed(p.whole, to)
}

func (s Shape) edit(c *check, change func(*Part)) Shape {
	if s.err != nil {
		return s
	}
	parts := slices.Clone(s.parts)
	for i := range parts {
		change(&parts[i])
	}
	return c.shape(parts...)
}

// or fills the gaps in d from fallback.
func (d PartDef) or(fallback PartDef) PartDef {
	return PartDef{
		Density:           cmp.Or(d.Density, fallback.Density),
		Friction:          cmp.Or(d.Friction, fallback.Friction),
		StaticFriction:    cmp.Or(d.StaticFriction, fallback.StaticFriction),
		Restitution:       cmp.Or(d.Restitution, fallback.Restitution),
		RollingResistance: cmp.Or(d.RollingResistance, fallback.RollingResistance),
		Filter:            cmp.Or(d.Filter, fallback.Filter),
		Sensor:            d.Sensor || fallback.Sensor,
		OneWay:            cmp.Or(d.OneWay, fallback.OneWay),
	}
}

func (c *check) part(d *PartDef) {
	d.Density = c.OrDefault("density", d.Density, minMass, maxSize, 0)
	d.Friction = c.Optional("friction", d.Friction, 0, maxSize)
	d.StaticFriction = c.Optional("static friction", d.StaticFriction, 0, maxSize)
	d.Restitution = c.Optional("restitution", d.Restitution, 0, 1)
	d.RollingResistance = c.Optional("rolling resistance", d.RollingResistance, 0, maxSize)
	d.OneWay = c.vector("one-way direction", d.OneWay)
}

func (c *check) shape(parts ...Part) Shape {
	if c.Failed {
		return Shape{err: c.Err}
	}
	return Shape{parts: parts}
}

// path returns a copy of points without repeats, of which there must be enough.
func (c *check) path(points []Vec2, enough int) []Vec2 {
	for _, p := range points {
		if c.vector("a point", p) != p {
			return nil
		}
	}
	points = slices.Compact(slices.Clone(points))
	if len(points) < enough {
		c.Fail("the number of different points", len(points), [...]string{2: "two or more", 3: "three or more"}[enough])
	}
	return points
}
