package polygon

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// mesh is a set of faces, each a loop of sides that runs anticlockwise.
type mesh struct {
	grid  grid
	sides []side
}

// side is one face's half of an edge.
type side struct {
	from       point
	prev, next int
	twin       int // the other half, or none on the outline
	removed    bool
}

// newMesh joins triangles, given as three corners each.
func newMesh(g grid, corners []point) *mesh {
	m := &mesh{g, make([]side, len(corners))}
	seen := make(map[[2]point]int, len(corners))
	for i, from := range corners {
		first := i - i%3
		s := side{from: from, prev: first + (i+2)%3, next: first + (i+1)%3, twin: none}
		if twin, ok := seen[[2]point{corners[s.next], from}]; ok {
			s.twin, m.sides[twin].twin = twin, i
		}
		m.sides[i], seen[[2]point{from, corners[s.next]}] = s, i
	}
	return m
}

// diagonals returns one side of each edge that lies between two faces.
func (m *mesh) diagonals() []int {
	var inner []int
	for i, s := range m.sides {
		if s.twin > i {
			inner = append(inner, i)
		}
	}
	return inner
}

// link makes each of the sides lead to the one after it.
func (m *mesh) link(sides ...int) {
	for i, next := range sides[1:] {
		m.sides[sides[i]].next, m.sides[next].prev = next, sides[i]
	}
}

// plump flips the diagonal between two triangles wherever that widens their
// narrowest angle (Lawson). The mesh is sound after any flip, so the rare outline
// that needs a quadratic number of them is left partly done.
func (m *mesh) plump() {
	suspects := m.diagonals()
	for flips := 64 * len(suspects); len(suspects) > 0 && flips > 0; {
		i := suspects[len(suspects)-1]
		suspects = suspects[:len(suspects)-1]
		s := m.sides[i]
		if s.twin == none {
			continue
		}
		t := m.sides[s.twin]
		left, right := m.sides[s.prev].from, m.sides[t.prev].from
		// The angles that face the diagonal exceed a half turn just when their
		// cotangents add to less than zero. The margin outweighs rounding.
		a, b := cotangent(left, s.from, t.from), cotangent(right, t.from, s.from)
		if a+b >= -1e-12*math.Abs(a) {
			continue
		}
		m.sides[i].from, m.sides[s.twin].from = right, left
		m.link(i, s.prev, t.next, i)
		m.link(s.twin, t.prev, s.next, s.twin)
		suspects = append(suspects, s.prev, s.next, t.prev, t.next)
		flips--
	}
}

// cotangent returns that of the angle at a in the anticlockwise triangle abc.
func cotangent(a, b, c point) float64 {
	return float64(b.sub(a).dot(c.sub(a))) / float64(turn(a, b, c))
}

// polygons returns the faces.
func (m *mesh) polygons() []geom.Polygon {
	var faces []geom.Polygon
	var ring []point
	walked := make([]bool, len(m.sides))
	for start, s := range m.sides {
		if s.removed || walked[start] {
			continue
		}
		ring = ring[:0]
		for i := start; !walked[i]; i = m.sides[i].next {
			walked[i], ring = true, append(ring, m.sides[i].from)
		}
		faces = append(faces, m.grid.polygon(ring))
	}
	return faces
}
