// Package broad finds the boxes that overlap a box in the plane.
package broad

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/grid"
	"github.com/jostle/jostle/internal/worker"
)

// Grid holds boxes that the caller numbers. The zero Grid is empty.
type Grid struct {
	grid.Grid[vec.Box]
	found worker.Each[[]int32] `snap:"-"`
}

func cellAt(scale grid.Scale, p vec.V) grid.Cell {
	return grid.Cell{X: scale.Index(p.X), Row: scale.Index(p.Y)}
}

// Put adds a box, or moves it.
func (g *Grid) Put(id int32, layer uint8, box vec.Box) {
	side := box.Side()
	g.File(id, layer, box, side, cellAt(grid.ScaleFor(side), box.Min))
}

// Append appends to dst each box that overlaps the given one, in the layers that
// have a bit set. Many goroutines may search at once.
func (g *Grid) Append(dst []int32, box vec.Box, layers uint8) []int32 {
	for l := range g.Levels(layers) {
		dst = g.search(dst, l, box)
	}
	return dst
}

// Find is Append for a chunk of a job. The result lasts until that chunk's next call.
func (g *Grid) Find(chunk int, box vec.Box, layers uint8) []int32 {
	found := g.found.Of(chunk)
	*found = g.Append((*found)[:0], box, layers)
	return *found
}

func (g *Grid) search(dst []int32, l *grid.Level, box vec.Box) []int32 {
	lo, hi := cellAt(l.Scale, box.Grow(float32(l.Widest*1.001)).Min), cellAt(l.Scale, box.Max)
	if cells := int64(hi.X-lo.X+1) * int64(hi.Row-lo.Row+1); cells >= int64(len(l.Members)) || cells <= 0 {
		for _, id := range l.Members {
			if g.Entries[id].Box.Overlaps(box) {
				dst = append(dst, id)
			}
		}
		return dst
	}
	mask := uint32(len(l.Buckets) - 1)
	for y := lo.Row; y <= hi.Row; y++ {
		bucket := l.Bucket(grid.Cell{X: lo.X, Row: y})
		for x := lo.X; x <= hi.X; x, bucket = x+1, (bucket+1)&mask {
			for id := l.Buckets[bucket]; id != grid.None; id = g.Entries[id].Next {
				if e := &g.Entries[id]; e.Box.Overlaps(box) && e.Cell == (grid.Cell{X: x, Row: y}) {
					dst = append(dst, id)
				}
			}
		}
	}
	return dst
}
