package crowd

import (
	"iter"
	"math"
	"math/bits"

	"github.com/jostle/jostle/internal/grid"
)

// layout cuts y and z into cells. Columns are those cells wrapped round, so that
// the world has no edge and a stray costs nothing.
type layout struct {
	scale  grid.Scale
	across [2]int32 // columns along y and z; powers of two
	solid  bool     // some member has a z
	spans  []span   // by member
}

// span is the cells that a box reaches into along y and z: the first, and how many more.
type span struct{ first, more [2]int32 }

// lay makes cells about twice as wide as most members, or wider if the rest would
// then be in too many.
func (l *layout) lay(members []Member) {
	// The bits of a float32 go with its logarithm, so this is near the geometric mean.
	var sum uint64
	var depth uint32
	for i := range members {
		box := &members[i].Now
		sum += uint64(math.Float32bits(box.Max[1]-box.Min[1]) &^ (1 << 31))
		depth |= math.Float32bits(box.Min[2]) | math.Float32bits(box.Max[2])
	}
	usual := math.Float32frombits(uint32(sum / uint64(max(len(members), 1))))
	l.scale, l.solid = grid.Scale(0.5/min(max(usual, 1e-3), 1e9)), depth != 0
	for !l.fit(members) {
		l.scale /= 2
	}
}

// fit finds the spans and the columns at the present scale, and reports whether those suit.
func (l *layout) fit(members []Member) bool {
	const fewestInColumn, mostCopies = 8, 4
	l.spans = resize(l.spans, len(members))
	var least, most [2]int32
	for axis := range 2 {
		lo, hi := int32(math.MaxInt32), int32(0)
		for i := range members {
			box, s := &members[i].Now, &l.spans[i]
			first := l.cell(box.Min[1+axis])
			s.first[axis], s.more[axis] = first, l.cell(box.Max[1+axis])-first
			lo, hi = min(lo, first), max(hi, first)
		}
		least[axis], most[axis] = lo, hi
	}

	y, z := bits.Len32(uint32(max(most[0]-least[0], 0))), bits.Len32(uint32(max(most[1]-least[1], 0)))
	for y+z > bits.Len(uint(len(members)/fewestInColumn/2)) {
		if y > z {
			y--
		} else {
			z--
		}
	}
	l.across = [2]int32{1 << y, 1 << z}

	copies := 0
	for i := range l.spans {
		more := &l.spans[i].more
		more[0], more[1] = min(more[0], l.across[0]-1), min(more[1], l.across[1]-1)
		copies += int((more[0] + 1) * (more[1] + 1))
	}
	return copies <= mostCopies*len(members)
}

func (l *layout) cell(at float32) int32 { return l.scale.Index(at) }

func (l *layout) column(y, z int32) int32 { return y&(l.across[0]-1) + z&(l.across[1]-1)*l.across[0] }

// under lists the columns of a span, once each.
func (l *layout) under(s span) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for z := range s.more[1] + 1 {
			for y := range s.more[0] + 1 {
				if !yield(l.column(s.first[0]+y, s.first[1]+z)) {
					return
				}
			}
		}
	}
}
