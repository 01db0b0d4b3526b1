// Package grid files boxes by place, in any number of dimensions.
//
// It is a stack of loose grids, each with cells twice as wide as the last. A
// box lives in one cell: the one that holds its low corner, in the finest grid
// whose cells are as wide as the box. So moving a box costs the same however
// many there are, and there is no tree to keep in balance. Cells are hashed, so
// the world has no edge, and those of a row lie side by side in memory.
//
// Each world's package broad numbers the rows, and does the searching.
package grid

import (
	"iter"
	"math"
	"math/bits"

	"github.com/jostle/jostle/internal/slot"
)

const (
	// LayerCount is the number of layers. A search names those that it wants.
	LayerCount = 8
	// None ends a bucket.
	None = -1

	levelCount = 48
	finest     = -6 // the finest cells are 2⁻⁶ m wide
)

// Grid holds boxes B that the caller numbers. The zero Grid is empty.
type Grid[B any] struct {
	Entries []Entry[B]
	// Moved lists the boxes that have been filed since the last Settle, and Was has
	// each box as it was then.
	Moved slot.List
	Was   []B

	layers [LayerCount]struct {
		occupied uint64             // a bit for each level that has members
		levels   [levelCount]*Level `snap:"own"`
	}
	places []place
}

// Entry is what a search reads of a box.
type Entry[B any] struct {
	Box  B
	Cell Cell
	Next int32 // in the same bucket
}

// place is what moving a box needs besides.
type place struct {
	level    *Level
	previous int32 // in the same bucket
	member   int32
}

// Cell is a place in a row, which runs along x.
type Cell struct{ X, Row int32 }

// Level is one grid of the stack.
type Level struct {
	Scale   Scale
	Widest  float32 // no member is wider
	Members []int32
	Buckets []int32 // the first box in each; a power of two of them

	layer, rank uint8
}

// Scale is the number of cells in a metre.
type Scale float32

// ScaleFor returns the scale of the level that takes a box with a longest side.
func ScaleFor(side float32) Scale {
	return Scale(math.Float32frombits(uint32(127-finest-int(rankOf(side))) << 23))
}

// Index numbers the cells along one axis.
func (s Scale) Index(x float32) int32 {
	// Go defines the conversion only in range. Rounding towards zero makes the
	// cells along the axes double, so round from far below.
	const far = 1 << 29
	return int32(float64(max(min(x*float32(s), far), -far)) + far)
}

// Bucket starts each row a golden ratio of the table on from the last.
func (l *Level) Bucket(c Cell) uint32 {
	row := uint32(uint64(uint32(c.Row)*0x9e3779b9) * uint64(len(l.Buckets)) >> 32)
	return (row + uint32(c.X)) & uint32(len(l.Buckets)-1)
}

// rankOf returns the finest level whose cells are wider than a side.
func rankOf(side float32) uint8 {
	exponent := int(math.Float32bits(side)>>23&0xff) - 126
	return uint8(min(max(exponent-finest, 0), levelCount-1))
}

// Box returns a box as it was last filed.
func (g *Grid[B]) Box(id int32) B { return g.Entries[id].Box }

// File adds a box or moves it, given its longest side and its cell at [ScaleFor] that.
func (g *Grid[B]) File(id int32, layer uint8, box B, side float32, cell Cell) {
	slot.Reach(&g.Entries, id)
	slot.Reach(&g.places, id)
	slot.Reach(&g.Was, id)
	l, e := g.places[id].level, &g.Entries[id]
	e.Box = box
	if l == nil || l.layer != layer || l.rank != rankOf(side) {
		g.Remove(id)
		l = g.join(id, layer, side)
		g.link(l, id, cell)
	} else if cell != e.Cell {
		g.unlink(l, id)
		g.link(l, id, cell)
	}
	l.Widest = max(l.Widest, side)
	g.Moved.Add(id)
}

// Remove takes a box out, if it is in.
func (g *Grid[B]) Remove(id int32) {
	if int(id) >= len(g.places) || g.places[id].level == nil {
		return
	}
	p := &g.places[id]
	l := p.level
	g.unlink(l, id)
	g.Moved.Remove(id)
	last := l.Members[len(l.Members)-1]
	l.Members[p.member], g.places[last].member = last, p.member
	l.Members, p.level = l.Members[:len(l.Members)-1], nil
	if len(l.Members) == 0 {
		g.layers[l.layer].occupied &^= 1 << l.rank
		l.Widest = 0
	}
}

func (g *Grid[B]) join(id int32, layer uint8, side float32) *Level {
	levels, rank := &g.layers[layer], rankOf(side)
	if levels.levels[rank] == nil {
		levels.levels[rank] = &Level{layer: layer, rank: rank, Scale: ScaleFor(side)}
	}
	l := levels.levels[rank]
	if 2*len(l.Members) >= len(l.Buckets) {
		l.Buckets = make([]int32, max(2*len(l.Buckets), 64))
		for i := range l.Buckets {
			l.Buckets[i] = None
		}
		for _, member := range l.Members {
			g.link(l, member, g.Entries[member].Cell)
		}
	}
	levels.occupied |= 1 << rank
	g.places[id] = place{level: l, member: int32(len(l.Members))}
	l.Members = append(l.Members, id)
	return l
}

func (g *Grid[B]) link(l *Level, id int32, cell Cell) {
	e, first := &g.Entries[id], &l.Buckets[l.Bucket(cell)]
	if *first != None {
		g.places[*first].previous = id
	}
	e.Cell, e.Next, g.places[id].previous, *first = cell, *first, None, id
}

func (g *Grid[B]) unlink(l *Level, id int32) {
	e, previous := &g.Entries[id], g.places[id].previous
	if e.Next != None {
		g.places[e.Next].previous = previous
	}
	if previous == None {
		l.Buckets[l.Bucket(e.Cell)] = e.Next
	} else {
		g.Entries[previous].Next = e.Next
	}
}

// Levels lists those that have members, in the layers that have a bit set.
func (g *Grid[B]) Levels(layers uint8) iter.Seq[*Level] {
	return func(yield func(*Level) bool) {
		for ; layers != 0; layers &= layers - 1 {
			layer := &g.layers[bits.TrailingZeros8(layers)]
			for left := layer.occupied; left != 0; left &= left - 1 {
				if !yield(layer.levels[bits.TrailingZeros64(left)]) {
					return
				}
			}
		}
	}
}
