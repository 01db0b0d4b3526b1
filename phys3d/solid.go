package phys3d

import (
	"sync/atomic"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/hull"
)

// polyhedron is the core of a Hull, about its centroid.
type polyhedron struct {
	hull.Hull
	moments shape.Moments
	scaled  latest[float64, *shape.Hull] `snap:"-"`
}

func newPolyhedron(h hull.Hull) *polyhedron {
	return &polyhedron{Hull: h, moments: shape.MeasureHull(h.Points, h.Faces, 0)}
}

// surface is the core of a Mesh or a HeightField.
type surface struct {
	mesh   geom.Mesh
	up     Vec3 // zero for a Mesh
	sheet  shape.Moments
	placed latest[placement, shape.Shape] `snap:"-"`
}

type placement struct {
	pose          Pose
	scale, radius float64
}

// latest keeps the last of something that is slow to make, for all the bodies of
// one Shape to share. Worlds on different goroutines may use it at once.
type latest[K comparable, V any] struct{ made atomic.Pointer[keyed[K, V]] }

type keyed[K, V any] struct {
	key   K
	value V
}

func (l *latest[K, V]) get(key K, build func() V) V {
	made := l.made.Load()
	if made == nil || made.key != key {
		made = &keyed[K, V]{key, build()}
		l.made.Store(made)
	}
	return made.value
}

// solid returns a part as the solver holds it, about the given centre.
func (w *World) solid(p Part, center Vec3) shape.Shape {
	return p.solid(center, 1/w.config.UnitsPerMeter)
}

func (p Part) solid(center Vec3, scale float64) shape.Shape {
	pose := Pose{p.pose.Position.Sub(center).Scale(scale), p.pose.Rotation.Unit()}
	at := vec.Pose{P: narrow(pose.Position), Q: narrowRot(pose.Rotation)}
	half, radius := p.size.Scale(scale/2), float32(p.radius*scale)
	switch p.form {
	case SphereForm:
		return shape.Around(radius, at.P)
	case CapsuleForm:
		return shape.Around(radius, narrow(pose.ToWorld(half.Scale(-1))), narrow(pose.ToWorld(half)))
	case BoxForm:
		return shape.NewBlock(at, narrow(half), radius)
	case CylinderForm:
		return shape.NewCylinder(at, float32(half.Y), float32(half.X), radius)
	case HullForm:
		h := p.hull.scaled.get(scale, func() *shape.Hull { return shape.NewHull(p.hull.Points, p.hull.Faces, scale) })
		return shape.NewPolyhedron(at, h, radius)
	}
	return p.surface.placed.get(placement{pose, scale, p.radius}, func() shape.Shape {
		m := geom.Mesh{Points: make([]Vec3, len(p.surface.mesh.Points)), Triangles: p.surface.mesh.Triangles}
		for i, point := range p.surface.mesh.Points {
			m.Points[i] = pose.ToWorld(point.Scale(scale))
		}
		return shape.NewMesh(m, narrow(pose.Rotation.Rotate(p.surface.up)), radius)
	})
}
