package display

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

// A mesher works out the normals of surfaces, and splits a point into several
// vertices where a crease or a change of colour runs through it. It reuses its memory.
type mesher struct {
	faces []face
	// The corners at each point form a chain. A corner is 3*face + 0, 1 or 2, and -1 ends a chain.
	head, next []int32
}

type face struct {
	normal   geom.Vec3
	area     float64 // doubled
	triangle int
}

// busiest bounds the work for one corner, at the hub of a fan of thousands.
const busiest = 64

// add appends a surface to a model, and returns its bounds.
func (w *mesher) add(m *Model, s Surface, crease float64, look Look) (box geom.Box) {
	w.link(s.Mesh)
	base, begun := len(m.Indices), false
	m.Indices = slices.Grow(m.Indices, len(w.next))[:base+len(w.next)]
	least := math.Cos(max(crease, 0.01)) // rounding must not crease a flat face

	for point, head := range w.head {
		if head < 0 {
			continue
		}
		at, first := s.Points[point], len(m.Vertices)
		if here := (geom.Box{Min: at, Max: at}); begun {
			box = box.Union(here)
		} else {
			box, begun = here, true
		}

		var v Vertex
		for corner := head; corner >= 0; corner = w.next[corner] {
			if corner == head || crease < math.Pi {
				v = newVertex(at, w.normal(head, corner, least), look)
			}
			v.Color = s.color(point, w.faces[corner/3].triangle, look.Color)
			first = max(first, len(m.Vertices)-busiest)
			i := slices.Index(m.Vertices[first:], v)
			if i < 0 {
				i, m.Vertices = len(m.Vertices)-first, append(m.Vertices, v)
			}
			m.Indices[base+int(corner)] = uint32(first + i)
		}
	}
	return box
}

// link lists the triangles that can be drawn, and chains their corners.
func (w *mesher) link(mesh geom.Mesh) {
	w.faces, w.head, w.next = w.faces[:0], w.head[:0], w.next[:0]
	for range mesh.Points {
		w.head = append(w.head, -1)
	}
	for i, t := range mesh.Triangles {
		if min(t[0], t[1], t[2]) < 0 || max(t[0], t[1], t[2]) >= len(mesh.Points) {
			continue
		}
		a, b, c := mesh.Points[t[0]], mesh.Points[t[1]], mesh.Points[t[2]]
		if !finite3(a, b, c) {
			continue
		}
		normal := b.Sub(a).Cross(c.Sub(a))
		w.faces = append(w.faces, face{normal.Unit(), normal.Len(), i})
		for _, point := range t {
			w.next = append(w.next, w.head[point])
			w.head[point] = int32(len(w.next) - 1)
		}
	}
}

// normal sums the faces in a chain whose cosine with a corner's own is at least least.
func (w *mesher) normal(head, corner int32, least float64) geom.Vec3 {
	own := w.faces[corner/3].normal
	var sum geom.Vec3
	for other, n := head, 0; other >= 0 && n < busiest; other, n = w.next[other], n+1 {
		if f := &w.faces[other/3]; f.normal.Dot(own) >= least {
			sum = sum.Add(f.normal.Scale(f.area))
		}
	}
	if sum == (geom.Vec3{}) {
		return own
	}
	return sum
}

// color returns the colour of a triangle's corner, with the opacity of plain.
func (s *Surface) color(point, triangle int, plain Color) Color {
	c := plain
	switch {
	case len(s.PointColors) == len(s.Points):
		c = s.PointColors[point]
	case len(s.FaceColors) == len(s.Triangles):
		c = s.FaceColors[triangle]
	}
	c.A = plain.A
	return c
}
