package phys3d

import (
	"errors"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/hull"
)

// Shape is the form of a body, about the body's own origin. It is made of parts.
// A Shape never changes, so any number of bodies may share one, in any worlds.
//
// A Shape made from bad numbers has no parts; [Shape.Err] says why, and
// [World.AddBody] refuses it.
type Shape struct {
	parts []Part `snap:"const"`
	err   error
}

// Sphere returns a ball about the origin.
func Sphere(radius float64) Shape {
	c := builder("Sphere")
	return c.shape(Part{form: SphereForm, radius: c.extent("radius", radius)})
}

// Box returns a block about the origin, of the given full sizes along x, y and z.
func Box(width, height, depth float64) Shape {
	c := builder("Box")
	return c.shape(Part{form: BoxForm, size: V(c.extent("width", width), c.extent("height", height), c.extent("depth", depth))})
}

// Capsule returns all that lies within radius of the line from a to b.
func Capsule(a, b Vec3, radius float64) Shape {
	c := builder("Capsule")
	p := c.rod(CapsuleForm, a, b)
	if p.radius = c.extent("radius", radius); a == b {
		p.form = SphereForm
	}
	return c.shape(p)
}

// Cylinder returns a true cylinder, with the middles of its flat ends at a and b.
func Cylinder(a, b Vec3, radius float64) Shape {
	c := builder("Cylinder")
	p := c.rod(CylinderForm, a, b)
	if !c.Failed {
		c.Within("the distance from a to b", p.size.Y, minSize, 4*maxSize)
	}
	p.size.X = 2 * c.extent("radius", radius)
	p.size.Z = p.size.X
	return c.shape(p)
}

// rod returns a part whose y axis runs from a to b.
func (c *check) rod(form Form, a, b Vec3) Part {
	a, b = c.vector("a", a), c.vector("b", b)
	p := Part{form: form, pose: Pose{Position: a.Lerp(b, 0.5)}, size: V(0, a.Dist(b), 0)}
	if a != b {
		p.pose.Rotation = geom.TurnBetween(V(0, 1, 0), b.Sub(a))
	}
	return p
}

// Hull returns the convex hull of the points, which must not all lie in a plane.
// If that has more than 64 corners, they go in order of least volume lost.
func Hull(points ...Vec3) Shape {
	c := builder("Hull")
	if c.points(points); !c.Failed && len(points) < 4 {
		c.Fail("the number of points", len(points), "four or more")
	}
	if c.Failed {
		return c.shape()
	}
	h, err := hull.Build(points, shape.MaxCorners)
	if err != nil {
		c.Fail("the volume", 0, "points that are not all in one plane")
		return c.shape()
	}
	size := geom.BoxAround(h.Points...).Size()
	c.Within("the size", min(size.X, size.Y, size.Z), minSize, 2*maxSize)
	center := shape.MeasureHull(h.Points, h.Faces, 0).Center
	for i, p := range h.Points {
		h.Points[i] = p.Sub(center)
	}
	return c.shape(Part{form: HullForm, pose: Pose{Position: center}, size: size, hull: newPolyhedron(h)})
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
func (s Shape) At(offset Vec3) Shape {
	c := builder("Shape.At")
	c.vector("offset", offset)
	return s.edit(&c, func(p *Part) { p.pose.Position = p.pose.Position.Add(offset) })
}

// Rotated returns s turned about the origin.
func (s Shape) Rotated(by Rotation) Shape {
	c := builder("Shape.Rotated")
	by = c.rotation("rotation", by)
	return s.edit(&c, func(p *Part) {
		p.pose, p.def.OneWay = Pose{Rotation: by}.carries(p.pose), by.Rotate(p.def.OneWay)
	})
}

// Rounded returns s grown outward by radius, which rounds its edges and corners.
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
		return errors.New("phys3d: the shape is empty")
	}
	return s.err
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

// carries returns where a pose in the frame of p is.
func (p Pose) carries(local Pose) Pose {
	return Pose{p.ToWorld(local.Position), local.Rotation.Then(p.Rotation)}
}

func (c *check) shape(parts ...Part) Shape {
	if c.Failed {
		return Shape{err: c.Err}
	}
	return Shape{parts: parts}
}

func (c *check) usable(s Shape) {
	if err := s.Err(); err != nil {
		c.Fail("the shape", "bad ("+err.Error()+")", "one whose Err is nil")
	}
}

// extent vets a radius or a side.
func (c *check) extent(subject string, x float64) float64 {
	return c.Within(subject, x, minSize, maxSize)
}

// points vets a list, as far as the first that is bad.
func (c *check) points(points []Vec3) {
	for _, p := range points {
		if c.vector("a point", p) != p {
			return
		}
	}
}
