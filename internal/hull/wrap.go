package hull

import (
	"math"
	"slices"
)

// surface is a convex hull made of triangles.
type surface struct {
	grid      []point
	triangles []*triangle
}

type triangle struct {
	plane
	corners [3]int32
	beside  [3]*triangle // across the edge from each corner to the next
	gone    bool

	outside []int32 // points in front of it that no other triangle has claimed
	apex    int32   // the farthest of those
	rise    float64 // and its height
}

// wrap returns the hull of some points of a grid, or nil if they are flat. It takes
// in the farthest point each time, until it has enough corners: Quickhull (Barber,
// Dobkin and Huhdanpaa, 1996).
func wrap(grid []point, some []int32, enough int) *surface {
	s := &surface{grid: grid}
	if !s.begin(some) {
		return nil
	}
	for len(s.triangles) < 2*enough-4 {
		farthest := s.triangles[0]
		for _, t := range s.triangles {
			if t.rise > farthest.rise {
				farthest = t
			}
		}
		if farthest.rise <= tolerance {
			break
		}
		s.takeIn(farthest)
	}
	return s
}

// begin makes a large tetrahedron, and reports whether there is one.
func (s *surface) begin(some []int32) bool {
	farthest := func(measure func(point) float64) (best int32, most float64) {
		most = math.Inf(-1)
		for _, i := range some {
			if x := measure(s.grid[i]); x > most {
				best, most = i, x
			}
		}
		return best, most
	}
	from := func(q point) func(point) float64 {
		return func(p point) float64 { return float64(p.sub(q).dot(p.sub(q))) }
	}
	a, _ := farthest(from(s.grid[some[0]]))
	b, _ := farthest(from(s.grid[a]))
	c, area := farthest(func(p point) float64 { return through(s.grid[a], s.grid[b], p).area })
	if area == 0 {
		return false
	}
	front, back := s.add(a, b, c), s.add(a, c, b)
	d, height := farthest(func(p point) float64 { return math.Abs(front.height(p)) })
	if height <= 2*tolerance {
		return false
	}
	front.beside, back.beside = [3]*triangle{back, back, back}, [3]*triangle{front, front, front}
	if front.volume(s.grid[d]) < 0 {
		front = back
	}
	front.apex = d
	s.takeIn(front)
	s.deal(some, s.triangles)
	return true
}

func (s *surface) add(a, b, c int32) *triangle {
	t := &triangle{plane: through(s.grid[a], s.grid[b], s.grid[c]), corners: [3]int32{a, b, c}}
	s.triangles = append(s.triangles, t)
	return t
}

// edgeFrom returns which edge of t starts at a corner.
func (t *triangle) edgeFrom(corner int32) int { return slices.Index(t.corners[:], corner) }

// takeIn makes a corner of a triangle's apex. All that the apex can see goes, and
// a cone takes its place.
func (s *surface) takeIn(first *triangle) {
	apex, old := first.apex, len(s.triangles)
	var seen []*triangle
	var look func(t *triangle, edge int)
	look = func(t *triangle, edge int) { // which goes round the horizon in order
		t.gone, seen = true, append(seen, t)
		for k := edge; k < edge+3; k++ {
			from, to := t.corners[k%3], t.corners[(k+1)%3]
			switch next := t.beside[k%3]; {
			case next.gone:
			case next.volume(s.grid[apex]) > 0:
				look(next, next.edgeFrom(to))
			default:
				side := s.add(from, to, apex)
				side.beside[0], next.beside[next.edgeFrom(to)] = next, side
			}
		}
	}
	look(first, 0)

	cone := s.triangles[old:]
	for i, t := range cone {
		next := cone[(i+1)%len(cone)]
		t.beside[1], next.beside[2] = next, t
	}
	for _, t := range seen {
		s.deal(t.outside, cone)
	}
	s.triangles = slices.DeleteFunc(s.triangles, func(t *triangle) bool { return t.gone })
}

// deal gives each point to the triangle that it is farthest in front of, if any.
func (s *surface) deal(points []int32, triangles []*triangle) {
	for _, i := range points {
		var owner *triangle
		var most float64
		for _, t := range triangles {
			if volume := t.volume(s.grid[i]); volume > 0 && float64(volume)/t.area > most {
				owner, most = t, float64(volume)/t.area
			}
		}
		if owner == nil {
			continue
		}
		if owner.outside = append(owner.outside, i); most > owner.rise {
			owner.apex, owner.rise = i, most
		}
	}
}
