package phys3d

import (
	"iter"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/enum"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/hull"
)

// Part is a piece of a shape: all that lies within a radius of a core.
type Part struct {
	form    Form
	pose    Pose
	size    Vec3
	radius  float64
	hull    *polyhedron
	surface *surface
	def     PartDef
}

// Form says what the core of a [Part] is.
type Form int

// The forms. A capsule or a cylinder lies along the part's own y axis.
const (
	SphereForm   Form = iota // a point
	CapsuleForm              // a line
	BoxForm                  // a Box
	CylinderForm             // a Cylinder
	HullForm                 // a Hull
	MeshForm                 // a Mesh or a HeightField
)

// String returns "sphere", "capsule" and so on.
func (f Form) String() string { return enum.Name(f, "sphere capsule box cylinder hull mesh") }

// Parts lists the pieces of s.
func (s Shape) Parts() iter.Seq[Part] { return slices.Values(s.parts) }

// Form returns the kind of core that the part has.
func (p Part) Form() Form { return p.form }

// Pose returns where the part's own frame is in the shape's.
func (p Part) Pose() Pose { return Pose{p.pose.Position, p.pose.Rotation.Unit()} }

// Size returns the full size of the core along each of the part's own axes. A
// sphere's is zero, and a capsule's is only the length of its line.
func (p Part) Size() Vec3 { return p.size }

// Radius returns how far the part reaches beyond its core.
func (p Part) Radius() float64 { return p.radius }

// Def returns the settings that [Shape.With] gave the part.
func (p Part) Def() PartDef { return p.def }

// Mesh returns a new copy of the part's surface, in its own frame, to draw. Curves
// are cut into flats. A part of [MeshForm] comes without any rounding.
func (p Part) Mesh() geom.Mesh {
	switch p.form {
	case MeshForm:
		return p.surface.mesh.Translate(Vec3{})
	case BoxForm:
		points, faces := shape.BlockCorners(p.size.Scale(0.5))
		return rounded(hull.Hull{Points: points, Faces: faces}, p.radius)
	case HullForm:
		return rounded(p.hull.Hull, p.radius)
	}
	return lathe(p.size.Y/2, p.size.X/2, p.radius, 32)
}

func (p Part) isMesh() bool { return p.form == MeshForm }

// rounded returns the surface at a radius from a hull.
func rounded(h hull.Hull, radius float64) geom.Mesh {
	if radius == 0 {
		return h.Mesh().Translate(Vec3{})
	}
	var points []Vec3
	ball := lathe(0, 0, radius, 12)
	for _, corner := range h.Points {
		points = append(points, ball.Translate(corner).Points...)
	}
	if grown, err := hull.Build(points, 8*shape.MaxCorners); err == nil {
		h = grown
	}
	return h.Mesh().Translate(Vec3{})
}

// lathe returns the surface at a radius from a cylinder along y, in a number of
// slices that four divides.
func lathe(halfLength, girth, radius float64, slices int) geom.Mesh {
	step := 2 * math.Pi / float64(slices)
	var profile []geom.Vec2 // from the bottom up, but for the two poles
	for i := range slices/2 + 2 {
		end, turn := -halfLength, i
		if i > slices/4 {
			end, turn = halfLength, i-1
		}
		sin, cos := exact.Sincos(float64(turn) * step)
		p := geom.V(girth, end).Add(geom.V(sin, -cos).Scale(radius))
		if pole := girth == 0 && turn%(slices/2) == 0; !pole && (len(profile) == 0 || p != profile[len(profile)-1]) {
			profile = append(profile, p)
		}
	}
	m := geom.Mesh{Points: []Vec3{{Y: -halfLength - radius}, {Y: halfLength + radius}}}
	index := func(ring, slice int) int { return 2 + slice%slices*len(profile) + ring }
	for slice := range slices {
		sin, cos := exact.Sincos(float64(slice) * step)
		for ring, p := range profile {
			m.Points = append(m.Points, V(p.X*sin, p.Y, p.X*cos))
			if a, b := index(ring, slice), index(ring, slice+1); ring > 0 {
				m.Triangles = append(m.Triangles, [3]int{a - 1, b - 1, b}, [3]int{a - 1, b, a})
			}
		}
		top := len(profile) - 1
		m.Triangles = append(m.Triangles, [3]int{0, index(0, slice+1), index(0, slice)}, [3]int{1, index(top, slice), index(top, slice+1)})
	}
	return m
}
