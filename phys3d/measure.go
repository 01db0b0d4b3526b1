package phys3d

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
)

// Volume returns the exact volume of s, rounded edges included. Parts that overlap
// count once each, and a mesh has none.
func (s Shape) Volume() float64 { return s.moments().Mass }

// Centroid returns the centre of the volume of s, or of its meshes' area if it has none.
func (s Shape) Centroid() Vec3 {
	if m := s.moments(); m.Mass > 0 {
		return m.Center
	}
	return s.sheet().Center
}

// Inertia returns the principal moments of inertia of s about its centroid, if each cubic
// unit weighs one, and the rotation from their axes to the shape's own frame.
func (s Shape) Inertia() (moments Vec3, axes Rotation) { return s.moments().Inertia().Principal() }

// Bounds returns the smallest upright box that holds s at a pose.
func (s Shape) Bounds(at Pose) geom.Box {
	var bounds geom.Box
	at.Rotation = at.Rotation.Unit()
	for i, p := range s.parts {
		box := p.coreBounds(at.carries(p.pose)).Grow(p.radius)
		if i == 0 {
			bounds = box
		}
		bounds = bounds.Union(box)
	}
	return bounds
}

func (p Part) coreBounds(at Pose) geom.Box {
	var points []Vec3
	switch p.form {
	case HullForm:
		points = p.hull.Points
	case MeshForm:
		points = p.surface.mesh.Points
	default:
		reach := func(axis Vec3) float64 {
			d := at.Rotation.Inverse().Rotate(axis)
			if p.form == CylinderForm {
				d = V(V(d.X, 0, d.Z).Len(), d.Y, 0)
			}
			return V(math.Abs(d.X), math.Abs(d.Y), math.Abs(d.Z)).Dot(p.size.Scale(0.5))
		}
		half := V(reach(V(1, 0, 0)), reach(V(0, 1, 0)), reach(V(0, 0, 1)))
		return geom.Box{Min: at.Position.Sub(half), Max: at.Position.Add(half)}
	}
	box := geom.BoxAround(at.ToWorld(points[0]))
	for _, point := range points[1:] {
		box = box.Union(geom.BoxAround(at.ToWorld(point)))
	}
	return box
}

// Contains reports whether a point is in s or on its surface, to a millionth of a
// part's size. A mesh contains nothing.
func (s Shape) Contains(point Vec3) bool {
	return slices.ContainsFunc(s.parts, func(p Part) bool {
		if p.isMesh() {
			return false
		}
		solid := p.solid(point, 1)
		gap, _ := solid.Distance(vec.V{}, 0)
		return gap <= 1e-6*solid.Outer
	})
}

func (s Shape) moments() (sum shape.Moments) {
	for _, p := range s.parts {
		sum = sum.Add(p.moments())
	}
	return sum
}

func (p Part) moments() (m shape.Moments) {
	switch half := p.size.Scale(0.5); {
	case p.form == MeshForm:
	case p.form == BoxForm:
		m = shape.MeasureBlock(half, p.radius)
	case p.form != HullForm:
		m = shape.MeasureRound(half.Y, half.X, p.radius)
	case p.radius == 0:
		m = p.hull.moments
	default:
		m = shape.MeasureHull(p.hull.Points, p.hull.Faces, p.radius)
	}
	return m.Moved(p.pose.Rotation, p.pose.Position)
}

// sheet measures the meshes of s as thin shells.
func (s Shape) sheet() (sum shape.Moments) {
	for _, p := range s.parts {
		if p.isMesh() {
			sum = sum.Add(p.surface.sheet.Moved(p.pose.Rotation, p.pose.Position))
		}
	}
	return sum
}

// moments says how a body's mass is spread, in kilograms and the world's units.
type moments struct {
	Mass    float64
	Center  Vec3
	Moments Vec3 // of inertia, about each of the Axes
	Axes    Rotation
}

// weigh returns the moments of a body. Sensors weigh nothing unless there is
// nothing else, and a body made of meshes weighs 1 kg.
func (w *World) weigh(s Shape, body PartDef) moments {
	var solid, all shape.Moments
	unit := w.config.UnitsPerMeter
	for _, p := range s.parts {
		def := p.def.or(body)
		m := p.moments().Scale(def.Density / unit / unit / unit)
		if all = all.Add(m); !def.Sensor {
			solid = solid.Add(m)
		}
	}
	if solid.Mass == 0 {
		solid = all
	}
	if solid.Mass == 0 {
		sheet := s.sheet()
		solid = sheet.Scale(1 / sheet.Mass)
	}
	principal, axes := solid.Inertia().Principal()
	return moments{solid.Mass, solid.Center, principal, axes}
}
