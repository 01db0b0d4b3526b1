package sand

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/vet"
)

// Mesh returns the inside of a closed mesh. Rows of cells that leak out through a hole in it are left out.
func Mesh(m geom.Mesh) Region3D {
	for _, p := range m.Points {
		if !vet.Fit(p.X, p.Y, p.Z) {
			return Region3D{badRegion}
		}
	}
	s := &shelves{bounds: m.Bounds()}
	for _, corners := range m.Triangles {
		var t triangle
		for i, index := range corners {
			if index < 0 || index >= len(m.Points) {
				return Region3D{region{fault: "a mesh with a triangle that names no point"}}
			}
			t[i] = m.Points[index]
		}
		for i := s.shelf(min(t[0].Y, t[1].Y, t[2].Y)); i <= s.shelf(max(t[0].Y, t[1].Y, t[2].Y)); i++ {
			s.filed[i] = append(s.filed[i], int32(len(s.triangles)))
		}
		s.triangles = append(s.triangles, t)
	}
	return Region3D{region{bounds: s.bounds, crossings: s.crossings}}
}

type triangle [3]geom.Vec3

// shelves file triangles by the heights that they span.
type shelves struct {
	bounds    geom.Box
	triangles []triangle
	filed     [128][]int32
}

func (s *shelves) shelf(y float64) int {
	share := (y - s.bounds.Min.Y) / max(s.bounds.Size().Y, vet.MinSize)
	return int(min(max(share, 0), 1) * float64(len(s.filed)-1))
}

func (s *shelves) crossings(dst []crossing, y, z float64) []crossing {
	start, depth := len(dst), 0
	for _, i := range s.filed[s.shelf(y)] {
		if c, ok := s.triangles[i].pierce(geom.V(y, z)); ok {
			dst, depth = append(dst, c), depth+c.way
		}
	}
	if depth != 0 {
		return dst[:start]
	}
	return dst
}

// pierce returns where a line along x meets the triangle. A line through an edge or a corner
// counts as a hair to one side of it, so it meets just one of the triangles that share it.
func (t *triangle) pierce(line geom.Vec2) (crossing, bool) {
	var weights [3]float64
	sides := 0
	for i := range t {
		p, q := &t[(i+1)%3], &t[(i+2)%3]
		a, b := geom.V(p.Y, p.Z).Sub(line), geom.V(q.Y, q.Z).Sub(line)
		weights[i] = a.Cross(b)
		for _, side := range [...]float64{weights[i], a.Y - b.Y, b.X - a.X} {
			if side > 0 {
				sides++
				break
			}
			if side < 0 {
				sides--
				break
			}
		}
	}
	total := weights[0] + weights[1] + weights[2]
	if sides != 3 && sides != -3 || total == 0 {
		return crossing{}, false
	}
	x := geom.V3(t[0].X, t[1].X, t[2].X).Dot(geom.V3(weights[0], weights[1], weights[2])) / total
	return crossing{x, -sides / 3}, true
}
