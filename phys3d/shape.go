package phys3d

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
)

// Shape is the form of a body.
type Shape struct{ parts []part }

type part struct {
	size   Vec3
	radius float64
	def    PartDef
}

// Sphere returns a ball about the origin.
func Sphere(radius float64) Shape { return Shape{[]part{{radius: radius}}} }

// Box returns a block about the origin, of the given full sizes.
func Box(width, height, depth float64) Shape { return Shape{[]part{{size: V(width, height, depth)}}} }

type moments struct {
	Mass            float64
	Center, Moments Vec3
	Axes            Rotation
}

func (c *check) usable(s Shape) { c.Within("the number of parts", float64(len(s.parts)), 1, 1) }

func (w *World) weigh(s Shape, settings PartDef) moments {
	d, r := s.parts[0].size, s.parts[0].radius
	mass := settings.Density * (d.X*d.Y*d.Z + 4.18879020478639*r*r*r)
	return moments{Mass: mass, Moments: V(d.Y*d.Y+d.Z*d.Z, d.X*d.X+d.Z*d.Z, d.X*d.X+d.Y*d.Y).Add(V(1, 1, 1).Scale(4.8 * r * r)).Scale(mass / 12)}
}

func (w *World) solid(p part, _ Vec3) shape.Shape {
	if p.radius > 0 {
		return shape.Ball(w.inLength(p.radius))
	}
	return shape.NewBlock(vec.Pose{Q: vec.Identity}, w.in(p.size.Scale(0.5)), 0)
}
