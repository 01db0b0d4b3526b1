package mesh

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
)

// Box returns a box of the given full sizes, centred on the origin.
func Box(width, height, depth float64) geom.Mesh { return cube(1).Scale(width/2, height/2, depth/2) }

// Sphere returns a ball of 1,728 triangles, centred on the origin.
func Sphere(radius float64) geom.Mesh {
	even := func(x float64) float64 { // spreads points by equal angles
		sin, cos := exact.Sincos(x * math.Pi / 4)
		return sin / cos
	}
	m := cube(12)
	for i, p := range m.Points {
		m.Points[i] = geom.V3(even(p.X), even(p.Y), even(p.Z)).Unit()
	}
	return m.Scale(radius, radius, radius)
}

// cube returns the surface of the cube from -1 to 1, with so many squares along each edge.
func cube(divisions int) geom.Mesh {
	b := builder{welded: map[geom.Vec3]int{}}
	for face := range 6 {
		axis, side := face/2, float64(face%2*2-1)
		at := func(i, j int) int {
			var p [3]float64
			p[axis], p[(axis+1)%3], p[(axis+2)%3] = side, side*float64(2*i-divisions)/float64(divisions), float64(2*j-divisions)/float64(divisions)
			return b.weld(geom.V3(p[0], p[1], p[2]))
		}
		for n := range divisions * divisions {
			i, j := n/divisions, n%divisions
			p, q, r, s := at(i, j), at(i+1, j), at(i+1, j+1), at(i, j+1)
			if (i < divisions/2) != (j < divisions/2) { // so that diagonals run to the corners
				p, q, r, s = q, r, s, p
			}
			b.mesh.Triangles = append(b.mesh.Triangles, [3]int{p, q, r}, [3]int{p, r, s})
		}
	}
	return b.mesh
}
