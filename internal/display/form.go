package display

import (
	"math"
	"sync"

	"github.com/jostle/jostle/geom"
)

// stock is the models of the plain shapes. Their positions are those of a core,
// which [Instance.Radius] pads out along the normals.
type stock struct {
	pill, bead, wire *Model // round a segment, from fine to coarse
	drum, block      *Model
}

var forms = sync.OnceValue(func() *stock {
	out, up, down := geom.Vec3{X: 1}, geom.Vec3{Y: 1}, geom.Vec3{Y: -1}
	low, high := out.Add(down), out.Add(up)
	return &stock{
		pill: newPill(10), bead: newPill(4), wire: newPill(1), block: newBlock(),
		drum: lathe(48, []station{{down, down}, {low, down}, {low, out}, {high, out}, {high, up}, {up, up}}),
	}
})

// A station is a point of a profile in the xy plane.
type station struct{ core, normal geom.Vec3 }

// newPill returns a capsule with so many facets to a quarter turn.
func newPill(facets int) *Model {
	var profile []station
	for half, end := range []float64{-1, 1} {
		for i := range facets + 1 {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(half-1) + float64(i)/float64(facets)))
			profile = append(profile, station{geom.Vec3{Y: end}, geom.V3(cos, sin, 0)})
		}
	}
	return lathe(max(4*facets, 6), profile)
}

// lathe spins a profile, which runs upwards, round the y axis.
func lathe(sides int, profile []station) *Model {
	m := newForm()
	for _, s := range profile {
		for i := range sides {
			turn := geom.Turn(geom.Vec3{Y: 1}, 2*math.Pi*float64(i)/float64(sides))
			m.addVertex(turn.Rotate(s.core), turn.Rotate(s.normal), Look{Color: White})
		}
	}
	m.stitch(len(profile), sides)
	return m
}

// newBlock returns a cube with three vertices at each corner, one for each face.
// The strips and triangles between the faces open into its bevel.
func newBlock() *Model {
	m := newForm()
	axes := [3]geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}}
	for corner := range 8 {
		at := geom.V3(sign(corner&1), sign(corner&2), sign(corner&4))
		for _, axis := range axes {
			m.addVertex(at, axis.Scale(at.Dot(axis)), Look{Color: White})
		}
	}
	for corner := range 8 {
		// A corner's bits say which side it is on along each axis, and each side that differs mirrors it.
		mirrored := sign(corner&1)*sign(corner&2)*sign(corner&4) < 0
		vertex := func(flip, face int) int { return 3*(corner^flip) + face }
		triangle := func(a, b, c int) {
			if mirrored {
				b, c = c, b
			}
			m.addTriangle(a, b, c)
		}
		triangle(vertex(0, 0), vertex(0, 1), vertex(0, 2))
		for x := range 3 {
			y, z := (x+1)%3, (x+2)%3
			if !mirrored { // half of a face
				triangle(vertex(0, x), vertex(1<<y, x), vertex(1<<z, x))
				triangle(vertex(0, y), vertex(1<<x, y), vertex(0, z)) // and the strip along an edge
				triangle(vertex(0, z), vertex(1<<x, y), vertex(1<<x, z))
			}
		}
	}
	return m
}

func newForm() *Model { return &Model{Closed: true, Fixed: true, reach: geom.V3(1, 1, 1)} }
