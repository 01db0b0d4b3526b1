package sand

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/vet"
)

// region is a set of points, and stands for the cells whose middles are in it. It has one
// of its two functions, or two operands, or nothing if it is everywhere.
type region struct {
	bounds   geom.Box
	contains func(geom.Vec3) bool
	// crossings appends the places where the line along x at y and z crosses the region's surface.
	crossings func(dst []crossing, y, z float64) []crossing
	operands  *operands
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

func (r region) everywhere() bool {
	return r.contains == nil && r.crossings == nil && r.operands == nil
}

func (r region) box() geom.Box {
	if r.everywhere() {
		return endless
	}
	return r.bounds
}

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
	size, from, to := w.grid.Size(), w.toGrid(r.box().Min), w.toGrid(r.box().Max)
	span := func(from, to float64, cells int) (first, end int) {
		return int(min(max(from-1, 0), float64(cells))), int(min(max(to+1, 0), float64(cells)))
	}
	x0, x1 := span(from.X, to.X, size[0])
	y0, y1 := span(from.Y, to.Y, size[1])
	z0, z1 := span(from.Z, to.Z, size[2])

	w.cells = w.cells[:0]
	for z := z0; z < z1; z++ {
		for y := y0; y < y1; y++ {
			w.marks = w.marks[:0]
			w.markRow(&r, x0, x1, y, z)
			for i, in := range w.marks {
				if in {
					w.cells = append(w.cells, int32(w.grid.At(x0+i, y, z)))
				}
			}
		}
	}
	return w.cells
}

// markRow appends to the world's marks whether each of some cells of a row is in a region.
func (w *world) markRow(r *region, x0, x1, y, z int) {
	if o := r.operands; o != nil {
		a := len(w.marks)
		w.markRow(&o.a, x0, x1, y, z)
		b := len(w.marks)
		w.markRow(&o.b, x0, x1, y, z)
		for i, inB := range w.marks[b:] {
			w.marks[a+i] = o.keep(w.marks[a+i], inB)
		}
		w.marks = w.marks[:b]
		return
	}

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
		w.marks = append(w.marks, depth != 0 || r.everywhere() || r.contains != nil && r.contains(p))
	}
}
