package phys2d

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/vet"
)

// Outline returns a new outline through the particles, as they are now.
func (s SoftBody) Outline() geom.Outline {
	if !s.w.live("SoftBody.Outline", s.Valid()) {
		return nil
	}
	return s.appendOutline(nil, 0, 0)
}

// AppendOutline appends the pieces to draw to dst; see [Body.SmoothPose]. Smoothing,
// from 0 to 8, is how many points it adds between two particles, on a curve that
// keeps the corners that were drawn sharp.
//
// It reuses the rings of any pieces that dst has room for, so a program that
// passes its last outline, cut to no length, allocates nothing.
func (s SoftBody) AppendOutline(dst geom.Outline, smoothing int) geom.Outline {
	if !s.w.live("SoftBody.AppendOutline", s.Valid()) {
		return dst
	}
	c := s.w.check("SoftBody.AppendOutline")
	return s.appendOutline(dst, float32(s.w.clock.Behind), vet.UpTo(&c.Check, "smoothing", smoothing, 8))
}

// appendOutline gives the outline as it was a share of the last step ago.
func (s SoftBody) appendOutline(dst geom.Outline, ago float32, smoothing int) geom.Outline {
	rings := s.mesh().Rings
	for _, holes := range s.extra().holes {
		dst = slices.Grow(dst, 1)[:len(dst)+1]
		piece := &dst[len(dst)-1]
		piece.Boundary = s.appendRing(piece.Boundary[:0], rings[0], ago, smoothing)
		piece.Holes = slices.Grow(piece.Holes[:0], holes)[:holes]
		for i := range holes {
			piece.Holes[i] = s.appendRing(piece.Holes[i][:0], rings[1+i], ago, smoothing)
		}
		rings = rings[1+holes:]
	}
	return dst
}

// appendRing rounds each edge with a cubic. That leaves a particle halfway between
// the ways of its two edges, or along the edge if the particle is a corner.
func (s SoftBody) appendRing(dst geom.Polygon, r body.Ring, ago float32, smoothing int) geom.Polygon {
	particles, corners := s.mesh().Particles, s.extra().corners
	at := func(i, steps int32) Vec2 { return s.w.out(s.w.sim.Bodies.Earlier(particles[r.After(i, steps)], ago).P) }
	for i := r.From; i < r.To; i++ {
		from := at(i, 0)
		if dst = append(dst, from); smoothing == 0 {
			continue
		}
		to := at(i, 1)
		edge := to.Sub(from)
		veer := func(corner bool, beside Vec2) Vec2 {
			if corner {
				return Vec2{}
			}
			return beside.Unit().Add(edge.Unit()).Unit().Scale(edge.Len()).Sub(edge)
		}
		leaving, arriving := veer(corners[i], from.Sub(at(i, -1))), veer(corners[r.After(i, 1)], at(i, 2).Sub(to))
		for k := range smoothing {
			t := float64(k+1) / float64(smoothing+1)
			dst = append(dst, from.Lerp(to, t).Add(leaving.Lerp(arriving.Scale(-1), t).Scale(t*(1-t))))
		}
	}
	return dst
}

// Skin returns how far from its outline the body touches things: a quarter of its
// spacing, and 0.01 m at most. Stroke the outline that far out to close the gaps.
func (s SoftBody) Skin() float64 {
	if !s.w.live("SoftBody.Skin", s.Valid()) {
		return 0
	}
	return s.w.outLength(s.w.sim.Contacts.SkinRadius(s.id.Index))
}

// Area returns the area inside the outline, without its holes.
func (s SoftBody) Area() float64 {
	if !s.w.live("SoftBody.Area", s.Valid()) {
		return 0
	}
	m, twice := s.mesh(), 0.0
	at := func(i int32) Vec2 { return s.w.out(s.w.sim.Bodies.Pose[m.Particles[i]].P) }
	for _, r := range m.Rings {
		for i, first := r.From+2, at(r.From); i < r.To; i++ {
			twice += at(i - 1).Sub(first).Cross(at(i).Sub(first))
		}
	}
	return float64(twice / 2)
}

// Contains reports whether a point is inside the outline, and in none of its holes.
func (s SoftBody) Contains(point Vec2) bool {
	if !s.w.live("SoftBody.Contains", s.Valid()) {
		return false
	}
	c := s.w.check("SoftBody.Contains")
	c.vector("point", point)
	return !c.Failed && s.w.sim.Contacts.SkinContains(s.id.Index, s.w.in(point))
}
