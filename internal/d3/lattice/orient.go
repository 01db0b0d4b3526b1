package lattice

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
)

// oriented returns m with the triangles of each piece all facing one way: outward if
// it is closed and cannot be a cavity, and otherwise as most of its area does. It
// shares m's points.
func oriented(m geom.Mesh) geom.Mesh {
	m.Triangles = slices.Clone(m.Triangles)
	across, whole := neighbours(m.Triangles), m.Bounds()
	facing := make([]int8, len(m.Triangles)) // 1 or -1, against the first of its piece
	var piece []int
	for first := range facing {
		if facing[first] != 0 {
			continue
		}
		facing[first], piece = 1, append(piece[:0], first)
		origin := m.Points[m.Triangles[first][0]]
		area, volume, closed, bounds := 0.0, 0.0, true, geom.BoxAround(origin)
		for n := 0; n < len(piece); n++ {
			i := piece[n]
			a, b, c := m.Points[m.Triangles[i][0]], m.Points[m.Triangles[i][1]], m.Points[m.Triangles[i][2]]
			out, sign := normal(a, b, c), float64(facing[i])
			area, volume = area+float64(sign*out.Len()), volume+float64(sign*out.Dot(a.Sub(origin)))
			bounds = bounds.Union(geom.BoxAround(a, b, c))
			for _, next := range across[i] {
				if closed = closed && next.agrees != 0; next.agrees != 0 && facing[next.triangle] == 0 {
					facing[next.triangle], piece = facing[i]*next.agrees, append(piece, int(next.triangle))
				}
			}
		}
		backward := area < 0
		if cavity := !(geom.Box{Min: whole.Min, Max: bounds.Min}).Empty() && !(geom.Box{Min: bounds.Max, Max: whole.Max}).Empty(); closed && !cavity {
			backward = volume < 0
		}
		for _, i := range piece {
			if (facing[i] < 0) != backward {
				slices.Reverse(m.Triangles[i][1:])
			}
		}
	}
	return m
}

// neighbour is the triangle across an edge.
type neighbour struct {
	triangle int32
	agrees   int8 // 1 if it faces the same way, -1 if not, and 0 unless the edge has just the two
}

func neighbours(triangles [][3]int) [][3]neighbour {
	type side struct {
		ends      uint64
		triangle  int32
		k, upward int8
	}
	sides := make([]side, 0, 3*len(triangles))
	for i, t := range triangles {
		for k, from := range t {
			to := t[(k+1)%3]
			sides = append(sides, side{uint64(min(from, to))<<32 | uint64(max(from, to)), int32(i), int8(k), int8(cmp.Compare(to, from))})
		}
	}
	slices.SortFunc(sides, func(a, b side) int { return cmp.Compare(a.ends, b.ends) })

	across := make([][3]neighbour, len(triangles))
	for len(sides) > 0 {
		n := 1
		for n < len(sides) && sides[n].ends == sides[0].ends {
			n++
		}
		if n == 2 {
			a, b := sides[0], sides[1]
			across[a.triangle][a.k] = neighbour{b.triangle, -a.upward * b.upward}
			across[b.triangle][b.k] = neighbour{a.triangle, -a.upward * b.upward}
		}
		sides = sides[n:]
	}
	return across
}
