// Package broad finds the boxes that overlap a box in space.
package broad

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/grid"
	"github.com/jostle/jostle/internal/worker"
)

// Grid holds boxes that the caller numbers. The zero Grid is empty.
type Grid struct {
	grid.Grid[vec.Box]
	found worker.Each[[]int32] `snap:"-"`
}

type index struct{ x, y, z int32 }

func indexAt(scale grid.Scale, p vec.V) index {
	return index{scale.Index(p.X), scale.Index(p.Y), scale.Index(p.Z)}
}

// row numbers the rows, wrapping round. At a golden ratio of the range, two that
// share a number are too far apart for one search to visit both.
func row(y, z int32) int32 { return y + z*0x61c88647 }

// Put adds a box, or moves it.
func (g *Grid) Put(id int32, layer uint8, box vec.Box) {
	side := box.Side()
	at := indexAt(grid.ScaleFor(side), box.Min)
	g.File(id, layer, box, side, grid.Cell{X: at.x, Row: row(at.y, at.z)})
}

// Append appends to dst each box that overlaps the given one, in the layers that
// have a bit set. Many goroutines may search at once.
func (g *Grid) Append(dst []int32, box vec.Box, layers uint8) []int32 {
	for l := range g.Levels(layers) {
		dst = g.search(dst, l, &box)
	}
	return dst
}

// Find is Append for a chunk of a job. The result lasts until that chunk's next call.
func (g *Grid) Find(chunk int, box vec.Box, layers uint8) []int32 {
	found := g.found.Of(chunk)
	*found = g.Append((*found)[:0], box, layers)
	return *found
}

func (g *Grid) search(dst []int32, l *grid.Level, box *vec.Box) []int32 {
	lo, hi := indexAt(l.Scale, box.Grow(float32(l.Widest*1.001)).Min), indexAt(l.Scale, box.Max)
	if cells := float64(hi.x-lo.x+1) * float64(hi.y-lo.y+1) * float64(hi.z-lo.z+1); cells >= float64(len(l.Members)) || cells <= 0 {
		for _, id := range l.Members {
			if g.Entries[id].Box.Overlaps(*box) {
				dst = append(dst, id)
			}
		}
		return dst
	}
	for z := lo.z; z <= hi.z; z++ {
		for y := lo.y; y <= hi.y; y++ {
			dst = g.searchRow(dst, l, box, grid.Cell{X: lo.x, Row: row(y, z)}, hi.x)
		}
	}
	return dst
}

func (g *Grid) searchRow(dst []int32, l *grid.Level, box *vec.Box, cell grid.Cell, last int32) []int32 {
	mask := uint32(len(l.Buckets) - 1)
	for bucket := l.Bucket(cell); cell.X <= last; cell.X, bucket = cell.X+1, (bucket+1)&mask {
		for id := l.Buckets[bucket]; id != grid.None; id = g.Entries[id].Next {
			if e := &g.Entries[id]; e.Cell == cell && e.Box.Overlaps(*box) {
				dst = append(dst, id)
			}
		}
	}
	return dst
}
