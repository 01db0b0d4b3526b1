package phys3d

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/vec"
)

// Surface returns a new mesh of the body as it is now. It is the mesh that the body
// was made from, carried smoothly by the particles. Long edges are split, so that it
// can bend: the mesh's own points come first, and the triangles never change.
func (s SoftBody) Surface() geom.Mesh {
	if !s.w.live("SoftBody.Surface", s.Valid()) {
		return geom.Mesh{}
	}
	return s.appendSurface(geom.Mesh{}, 0)
}

// AppendSurface appends the [SoftBody.Surface] to draw to dst; see [Body.SmoothPose].
// A program that passes its last mesh, cut to no length, allocates nothing.
func (s SoftBody) AppendSurface(dst geom.Mesh) geom.Mesh {
	if !s.w.live("SoftBody.AppendSurface", s.Valid()) {
		return dst
	}
	return s.appendSurface(dst, float32(s.w.clock.Behind))
}

// appendSurface gives the surface as it was a share of the last step ago.
func (s SoftBody) appendSurface(dst geom.Mesh, ago float32) geom.Mesh {
	w, i, particles := s.w, s.slot(), s.particles()
	coat, bodies, first := &s.extra().lattice.Coat, w.sim.Bodies, len(dst.Points)
	dst = geom.Mesh{Points: slices.Grow(dst.Points, len(coat.Points)), Triangles: slices.Grow(dst.Triangles, len(coat.Triangles))}
	for _, t := range coat.Triangles {
		dst.Triangles = append(dst.Triangles, [3]int{first + t[0], first + t[1], first + t[2]})
	}
	origin := bodies.Position[particles[0]].P
	for n := range coat.Points {
		rider := &coat.Points[n]
		var sum vec.V
		for k, on := range rider.On {
			p := particles[on]
			sum = sum.Plus(rider.Weights[k], bodies.Position[p].P.Sub(origin).Plus(-ago, bodies.Move[p].D))
		}
		dst.Points = append(dst.Points, w.out(origin).Add(w.out(sum)).Add(widen(w.sim.Softs.Turned(i, rider.Cell, rider.Offset))))
	}
	return dst
}

// Skin returns how far from its lattice the body touches things: a sixteenth of its spacing.
func (s SoftBody) Skin() float64 {
	if !s.w.live("SoftBody.Skin", s.Valid()) {
		return 0
	}
	return s.w.outLength(s.w.sim.Contacts.SkinRadius(s.id.Index))
}

// Volume returns the body's volume as it is now, in cubic units.
func (s SoftBody) Volume() float64 {
	if !s.w.live("SoftBody.Volume", s.Valid()) {
		return 0
	}
	return s.w.outVolume(s.w.sim.Softs.Volume(s.slot()))
}

func (w *World) inVolume(x float64) float32 { return float32(x / float64(w.outVolume(1))) }

func (w *World) outVolume(x float32) float64 {
	return float64(w.outLength(x) * w.config.UnitsPerMeter * w.config.UnitsPerMeter)
}

// Contains reports whether a point is inside the lattice. That is the shape that
// collides, less its [SoftBody.Skin].
func (s SoftBody) Contains(point Vec3) bool {
	if !s.w.live("SoftBody.Contains", s.Valid()) {
		return false
	}
	c := s.w.check("SoftBody.Contains")
	c.vector("point", point)
	return !c.Failed && s.w.sim.Contacts.SkinContains(s.id.Index, s.w.in(point))
}
