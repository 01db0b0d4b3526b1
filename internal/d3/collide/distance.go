package collide

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
)

// distance finds the shortest way between two cores, and reports whether they are
// clearly apart (Gilbert, Johnson and Keerthi, 1988). It stops early on finding
// them more than a distance apart, and starts from a hint of the normal, if it has one.
//
// The differences between points of b and points of a make a convex set, whose
// point nearest the origin is that way. The search is in float64, in which the
// direction of a micrometre's gap beside a kilometre of floor is still plain.
func distance(a, b *shape.Shape, hint vec.V, within float32) (p parting, apart bool) {
	const maxRounds = 40
	size := float64(min(a.Outer, b.Outer))
	var s simplex
	if hint == (vec.V{}) {
		hint = b.Center.Sub(a.Center)
	}
	way, least := shape.Widen(hint), math.Inf(1)
	if way == (geom.Vec3{}) {
		return p, false
	}
	length := way.Len()
	for range maxRounds {
		unit := way.Scale(1 / length)
		normal := vec.V{X: float32(unit.X), Y: float32(unit.Y), Z: float32(unit.Z)}
		onB := b.Support(normal.Neg())
		w := shape.Widen(onB).Sub(shape.Widen(a.Support(normal)))
		gap := w.Dot(unit)
		if p.normal = normal; float32(gap) > within {
			return parting{normal: normal, gap: float32(gap), point: onB, vague: true}, true
		}
		if least-gap <= 1e-7*size {
			break
		}
		next := s
		way = next.add(corner{w: w, onB: onB})
		if length = way.Len(); length <= 1e-5*size {
			return p, false
		}
		if length >= least {
			break
		}
		s, least = next, length
	}
	var point geom.Vec3
	for _, c := range s.corners[:s.count] {
		point = point.Add(shape.Widen(c.onB).Scale(c.weight))
	}
	p.gap, p.point = float32(least), vec.V{X: float32(point.X), Y: float32(point.Y), Z: float32(point.Z)}
	return p, true
}

// simplex is a point, line or triangle of differences. The weights give its point
// that is nearest the origin.
type simplex struct {
	corners [3]corner
	count   int
}

type corner struct {
	w      geom.Vec3
	weight float64
	onB    vec.V
}

// add takes in a corner, keeps only those that the nearest point needs, and
// returns that point. The new one is always needed, or it would not have been found.
func (s *simplex) add(c corner) geom.Vec3 {
	old := s.corners
	switch s.count {
	case 0:
		return s.point(&c)
	case 1:
		return s.line(&c, &old[0])
	case 2:
		return s.triangle(&c, &old[0], &old[1])
	}
	var nearest geom.Vec3 // the origin itself, if no face has it outside
	least := math.Inf(1)
	for i := range old {
		p, q, behind := &old[i], &old[(i+1)%3], &old[(i+2)%3]
		normal := p.w.Sub(c.w).Cross(q.w.Sub(c.w))
		if normal.Dot(c.w)*normal.Dot(behind.w.Sub(c.w)) >= 0 {
			var face simplex
			if way := face.triangle(&c, p, q); way.Dot(way) < least {
				*s, nearest, least = face, way, way.Dot(way)
			}
		}
	}
	return nearest
}

func (s *simplex) point(a *corner) geom.Vec3 {
	s.corners[0], s.count = *a, 1
	s.corners[0].weight = 1
	return a.w
}

func (s *simplex) line(a, b *corner) geom.Vec3 {
	along := b.w.Sub(a.w)
	part, whole := -a.w.Dot(along), along.Dot(along)
	switch {
	case part <= 0:
		return s.point(a)
	case part >= whole:
		return s.point(b)
	}
	t := part / whole
	s.corners[0], s.corners[1], s.count = *a, *b, 2
	s.corners[0].weight, s.corners[1].weight = 1-t, t
	return a.w.Add(along.Scale(t))
}

func (s *simplex) triangle(a, b, c *corner) geom.Vec3 {
	ab, ac := b.w.Sub(a.w), c.w.Sub(a.w)
	normal := ab.Cross(ac)
	area := normal.Dot(normal)
	forB, forC := ac.Cross(a.w).Dot(normal), a.w.Cross(ab).Dot(normal)
	switch {
	case forB > 0 && forC > 0 && forB+forC < area:
		s.corners, s.count = [3]corner{*a, *b, *c}, 3
		s.corners[0].weight, s.corners[1].weight, s.corners[2].weight = 1-(forB+forC)/area, forB/area, forC/area
		return normal.Scale(normal.Dot(a.w) / area)
	case forB > 0 && forC <= 0:
		return s.line(a, b)
	case forC > 0 && forB <= 0:
		return s.line(a, c)
	}
	var other simplex
	way, otherWay := s.line(a, b), other.line(a, c)
	if otherWay.Dot(otherWay) < way.Dot(way) {
		*s, way = other, otherWay
	}
	return way
}
