package hull

import (
	"cmp"
	"math"
	"slices"
)

// faces joins triangles that lie in one plane, starting from the largest, whose
// planes are the surest. It uses the surface up.
func (s *surface) faces() (rings [][]int32) {
	slices.SortStableFunc(s.triangles, func(a, b *triangle) int { return cmp.Compare(b.area, a.area) })
	for _, seed := range s.triangles {
		if seed.gone {
			continue
		}
		ring, members := s.spread(seed)
		if !s.convex(ring, seed) {
			for _, t := range members[1:] {
				t.gone = false
			}
			ring = seed.corners[:]
		}
		rings = append(rings, ring)
	}
	return rings
}

// spread grows a face from a triangle, in such a way that its edge stays one ring.
func (s *surface) spread(seed *triangle) (ring []int32, members []*triangle) {
	ring, members, seed.gone = slices.Clone(seed.corners[:]), []*triangle{seed}, true
	for i := 0; i < len(members); i++ {
		for k, t := range members[i].beside {
			from := members[i].corners[k]
			tip := t.corners[(t.edgeFrom(from)+1)%3]
			if t.gone || math.Abs(seed.height(s.grid[tip])) > tolerance || seed.normal.wide().Dot(t.normal.wide()) <= 0 {
				continue
			}
			at, n := slices.Index(ring, from), len(ring)
			switch slices.Index(ring, tip) {
			case -1:
				ring = slices.Insert(ring, at+1, tip)
			case (at + n - 1) % n: // it fills a notch
				ring = slices.Delete(ring, at, at+1)
			case (at + 2) % n:
				ring = slices.Delete(ring, (at+1)%n, (at+1)%n+1)
			default:
				continue
			}
			members, t.gone = append(members, t), true
		}
	}
	return ring, members
}

func (s *surface) convex(ring []int32, seed *triangle) bool {
	for k, i := range ring {
		a, b, c := s.grid[i], s.grid[ring[(k+1)%len(ring)]], s.grid[ring[(k+2)%len(ring)]]
		if through(a, b, c).normal.wide().Dot(seed.normal.wide()) <= 0 {
			return false
		}
	}
	return len(ring) >= 3
}
