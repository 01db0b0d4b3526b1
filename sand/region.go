package sand

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/vet"
)

// region is a set of points, and stands for the cells whose middles are in it. It has one
// of its two functions, or neither if it is everywhere.
type region struct {
	bounds   geom.Box
	contains func(geom.Vec3) bool
	// crossings appends the places where the line along x at y and z crosses the region's surface.
	crossings func(dst []crossing, y, z float64) []crossing
	cuts      []cut
	fault     string // what is wrong with it, if anything
}

// A crossing goes in (1) or out (-1).
type crossing struct {
	x   float64
	way int
}

var endless = geom.Box{Min: geom.V3(-math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32), Max: geom.V3(math.MaxFloat32, math.MaxFloat32, math.MaxFloat32)}

// badRegion is one that was given a number that no world takes.
var badRegion = region{fault: "made with a negative size, or a number that is NaN or past 1e+09"}

func (r region) everywhere() bool { return r.contains == nil && r.crossings == nil }

func (r region) vet(c *vet.Check, subject string) {
	if r.fault != "" {
		c.Fail(subject, r.fault, "a shape")
	}
}

// cellsIn lists a region's cells in order, in the world's scratch. It lists none if the check has failed.
func (w *world) cellsIn(c *vet.Check, r region) []int32 {
	if r.vet(c, "the region"); c.Failed {
		return nil
	}
	if r.everywhere() {
		r.bounds = endless
	}
	size, from, to := w.grid.Size(), w.toGrid(r.bounds.Min), w.toGrid(r.bounds.Max)
	span := func(from, to float64, cells int) (first, end int) {
		return int(min(max(from-1, 0), float64(cells))), int(min(max(to+1, 0), float64(cells)))
	}
	x0, x1 := span(from.X, to.X, size[0])
	y0, y1 := span(from.Y, to.Y, size[1])
	z0, z1 := span(from.Z, to.Z, size[2])

	w.cells = w.cells[:0]
	for z := z0; z < z1; z++ {
		for y := y0; y < y1; y++ {
			w.scanCutRow(r, x0, x1, y, z)
		}
	}
	return w.cells
}

func (w *world) scanRow(r region, x0, x1, y, z int) {
	middle := func(x int) geom.Vec3 { return w.toWorld(geom.V3(float64(x)+0.5, float64(y)+0.5, float64(z)+0.5)) }
	ahead, depth := w.crossings[:0], 0
	if r.crossings != nil {
		p := middle(0)
		w.crossings = r.crossings(ahead, p.Y, p.Z)
		ahead = w.crossings
		slices.SortFunc(ahead, func(a, b crossing) int { return cmp.Compare(a.x, b.x) })
	}
	for x := x0; x < x1; x++ {
		p := middle(x)
		for ; len(ahead) > 0 && ahead[0].x <= p.X; ahead = ahead[1:] {
			depth += ahead[0].way
		}
		if depth != 0 || r.everywhere() || r.contains != nil && r.contains(p) {
			w.cells = append(w.cells, int32(w.grid.At(x, y, z)))
		}
	}
}
