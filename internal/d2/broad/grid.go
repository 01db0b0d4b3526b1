// Package broad finds the boxes that overlap a box.
//
// It is a stack of loose grids, each with cells twice as wide as the last. A
// box lives in one cell: the one that holds its low corner, in the finest grid
// whose cells are as wide as the box. So moving a box costs the same however
// many there are, and there is no tree to keep in balance. Cells are hashed, so
// the world has no edge, and those of a row lie side by side in memory.
package broad

import (
	"math"
	"math/bits"

	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/slot"
)

const (
	// LayerCount is the number of layers. A search names those that it wants.
	LayerCount = 8
	levelCount = 48
	finest     = -6 // the finest cells are 2⁻⁶ m wide
	none       = -1
)

// Grid holds boxes that the caller numbers. The zero Grid is empty.
type Grid struct {
	entries []entry
	places  []place
	layers  [LayerCount]struct {
		occupied uint64 // a bit for each level that has members
		levels   [levelCount]*level
	}
}

// entry is what a search reads of a box.
type entry struct {
	box  vec.Box
	cell cell
	next int32 // in the same bucket
}

// place is what moving a box needs besides.
type place struct {
	level    *level
	previous int32 // in the same bucket
	member   int32
}

type cell struct{ x, y int32 }

type level struct {
	layer, rank uint8
	scale       float32 // cells in a metre
	widest      float32 // no member is wider
	members     []int32
	buckets     []int32 // the first box in each; a power of two of them
}

func (l *level) cellAt(p vec.V) cell {
	// Go defines the conversion only in range. Rounding towards zero makes the
	// cells along the axes double, so round from far below.
	const far = 1 << 29
	index := func(x float32) int32 { return int32(float64(max(min(x*l.scale, far), -far)) + far) }
	return cell{index(p.X), index(p.Y)}
}

// bucket starts each row a golden ratio of the table on from the last.
func (l *level) bucket(c cell) uint32 {
	row := uint32(uint64(uint32(c.y)*0x9e3779b9) * uint64(len(l.buckets)) >> 32)
	return (row + uint32(c.x)) & uint32(len(l.buckets)-1)
}

// rankOf returns the finest level whose cells are wider than a side.
func rankOf(side float32) uint8 {
	exponent := int(math.Float32bits(side)>>23&0xff) - 126
	return uint8(min(max(exponent-finest, 0), levelCount-1))
}

// Box returns a box as it was last put.
func (g *Grid) Box(id int32) vec.Box { return g.entries[id].box }

// Put adds a box, or moves it.
func (g *Grid) Put(id int32, layer uint8, box vec.Box) {
	slot.Reach(&g.entries, id)
	slot.Reach(&g.places, id)
	side := box.Side()
	rank, l, e := rankOf(side), g.places[id].level, &g.entries[id]
	e.box = box
	if l == nil || l.layer != layer || l.rank != rank {
		g.Remove(id)
		l = g.join(id, layer, rank)
		g.link(l, id)
	} else if l.cellAt(box.Min) != e.cell {
		g.unlink(l, id)
		g.link(l, id)
	}
	l.widest = max(l.widest, side)
}

// Remove takes a box out, if it is in.
func (g *Grid) Remove(id int32) {
	if int(id) >= len(g.places) || g.places[id].level == nil {
		return
	}
	p := &g.places[id]
	l := p.level
	g.unlink(l, id)
	last := l.members[len(l.members)-1]
	l.members[p.member], g.places[last].member = last, p.member
	l.members, p.level = l.members[:len(l.members)-1], nil
	if len(l.members) == 0 {
		g.layers[l.layer].occupied &^= 1 << l.rank
		l.widest = 0
	}
}

func (g *Grid) join(id int32, layer, rank uint8) *level {
	levels := &g.layers[layer]
	if levels.levels[rank] == nil {
		levels.levels[rank] = &level{layer: layer, rank: rank, scale: float32(math.Ldexp(1, -finest-int(rank)))}
	}
	l := levels.levels[rank]
	if 2*len(l.members) >= len(l.buckets) {
		l.buckets = make([]int32, max(2*len(l.buckets), 64))
		for i := range l.buckets {
			l.buckets[i] = none
		}
		for _, member := range l.members {
			g.link(l, member)
		}
	}
	levels.occupied |= 1 << rank
	g.places[id] = place{level: l, member: int32(len(l.members))}
	l.members = append(l.members, id)
	return l
}

func (g *Grid) link(l *level, id int32) {
	e := &g.entries[id]
	e.cell = l.cellAt(e.box.Min)
	first := &l.buckets[l.bucket(e.cell)]
	if *first != none {
		g.places[*first].previous = id
	}
	e.next, g.places[id].previous, *first = *first, none, id
}

func (g *Grid) unlink(l *level, id int32) {
	e, previous := &g.entries[id], g.places[id].previous
	if e.next != none {
		g.places[e.next].previous = previous
	}
	if previous == none {
		l.buckets[l.bucket(e.cell)] = e.next
	} else {
		g.entries[previous].next = e.next
	}
}

// Append appends to dst each box that overlaps the given one, in the layers that
// have a bit set. Many goroutines may search at once.
func (g *Grid) Append(dst []int32, box vec.Box, layers uint8) []int32 {
	for ; layers != 0; layers &= layers - 1 {
		layer := &g.layers[bits.TrailingZeros8(layers)]
		for left := layer.occupied; left != 0; left &= left - 1 {
			dst = g.search(dst, layer.levels[bits.TrailingZeros64(left)], box)
		}
	}
	return dst
}

func (g *Grid) search(dst []int32, l *level, box vec.Box) []int32 {
	lo, hi := l.cellAt(box.Grow(float32(l.widest*1.001)).Min), l.cellAt(box.Max)
	if cells := int64(hi.x-lo.x+1) * int64(hi.y-lo.y+1); cells >= int64(len(l.members)) || cells <= 0 {
		for _, id := range l.members {
			if g.entries[id].box.Overlaps(box) {
				dst = append(dst, id)
			}
		}
		return dst
	}
	mask := uint32(len(l.buckets) - 1)
	for y := lo.y; y <= hi.y; y++ {
		bucket := l.bucket(cell{lo.x, y})
		for x := lo.x; x <= hi.x; x, bucket = x+1, (bucket+1)&mask {
			for id := l.buckets[bucket]; id != none; id = g.entries[id].next {
				if e := &g.entries[id]; e.box.Overlaps(box) && e.cell == (cell{x, y}) {
					dst = append(dst, id)
				}
			}
		}
	}
	return dst
}
