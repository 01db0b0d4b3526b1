package hull

import (
	"cmp"
	"slices"
)

// corner is one of a surface, and what would go with it.
type corner struct {
	point int32
	ring  []int32 // its neighbours, anticlockwise from outside
	loss  float64 // six times the volume
	flat  bool    // it stands out by no more than rounding
}

// trim drops corners that are all but flat, and then those that lose least, until
// it has no more than a limit.
func (s *surface) trim(limit int) *surface {
	for {
		corners := s.corners()
		var dropped, kept []int32
		for _, c := range corners {
			if c.flat && !slices.ContainsFunc(c.ring, func(i int32) bool { return slices.Contains(dropped, i) }) {
				dropped = append(dropped, c.point)
			}
		}
		if len(dropped) == 0 && len(corners) > limit {
			dropped = append(dropped, slices.MinFunc(corners, func(a, b corner) int { return cmp.Compare(a.loss, b.loss) }).point)
		}
		if len(dropped) == 0 {
			return s
		}
		for _, c := range corners {
			if !slices.Contains(dropped, c.point) {
				kept = append(kept, c.point)
			}
		}
		smaller := wrap(s.grid, kept, len(kept))
		if smaller == nil { // it is a wafer
			return cmp.Or(wrap(s.grid, append(kept, dropped...), limit), s)
		}
		s = smaller
	}
}

func (s *surface) corners() (corners []corner) {
	done := map[int32]bool{}
	for _, first := range s.triangles {
		for _, i := range first.corners {
			if done[i] {
				continue
			}
			c, area := corner{point: i}, 0.0
			for t := first; t != first || c.ring == nil; {
				k := t.edgeFrom(i)
				c.ring, area, t = append(c.ring, t.corners[(k+1)%3]), area+t.area, t.beside[(k+2)%3]
			}
			c.loss = s.over(c.ring, s.grid[i])
			c.flat = c.loss < tolerance/8*area
			corners, done[i] = append(corners, c), true
		}
	}
	return corners
}

// over returns six times the volume between a point and the convex lid of a ring,
// which it finds a triangle at a time by gift wrapping.
func (s *surface) over(ring []int32, apex point) float64 {
	if len(ring) < 3 {
		return 0
	}
	first, last, best := s.grid[ring[0]], s.grid[ring[len(ring)-1]], 1
	lid := through(first, s.grid[ring[1]], last)
	for k := 2; k < len(ring)-1; k++ {
		if lid.area == 0 || lid.volume(s.grid[ring[k]]) > 0 {
			lid, best = through(first, s.grid[ring[k]], last), k
		}
	}
	return float64(lid.volume(apex)) + s.over(ring[:best+1], apex) + s.over(ring[best:], apex)
}
