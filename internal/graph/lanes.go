package graph

import (
	"iter"
	"math/bits"
	"unsafe"

	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/worker"
)

// Vacant is the owner of an empty lane.
const Vacant = -1

// refLines is the most lines of [kernel.Refs] that a block begins with.
const refLines = 4

// Lanes is an array of blocks B, whose lanes are lent to numbered owners, for
// kernels whose state is S. Lanes outlast the step, so nothing is repacked.
//
// Giving a lane back leaves a hole, since another owner is likely to want it
// within the step. [Lanes.Pack] closes those that remain.
type Lanes[S, B any] struct {
	Blocks []B
	Owners []int32 // by lane, counting through all blocks
	holes  []int32

	state  *S            `snap:"-"` // for the job in hand
	kernel func(*S, []B) `snap:"-"`
}

// At returns the block that holds a lane, and its place there.
func (l *Lanes[S, B]) At(lane int32) (*B, int) {
	return &l.Blocks[uint32(lane)/kernel.Width], int(uint32(lane) % kernel.Width)
}

// lines views a lane's block as rows of numbers. A last row of flags is among
// them, and is harmless to copy, since flags are read as soon as they are written.
func (l *Lanes[S, B]) lines(lane int32) ([]kernel.Refs, int) {
	block, i := l.At(lane)
	return unsafe.Slice((*kernel.Refs)(unsafe.Pointer(block)), unsafe.Sizeof(*block)/unsafe.Sizeof(kernel.Refs{})), i
}

// Lend returns a lane of zeros.
func (l *Lanes[S, B]) Lend(owner int32) int32 {
	lane := int32(len(l.Owners))
	if last := len(l.holes) - 1; last >= 0 {
		lane, l.holes = l.holes[last], l.holes[:last]
		l.Owners[lane] = owner
	} else {
		l.reserve()
		l.Owners = append(l.Owners, owner)
	}
	if int(lane) == len(l.Blocks)*kernel.Width {
		l.Blocks = append(l.Blocks, *new(B))
		return lane
	}
	l.zero(lane)
	return lane
}

func (l *Lanes[S, B]) zero(lane int32) {
	lines, i := l.lines(lane)
	for k := range lines {
		lines[k][i] = 0
	}
}

// reserve makes room for one more lane. Room for its hole comes with it, so
// that only a new record in the number of lanes can allocate.
func (l *Lanes[S, B]) reserve() {
	if len(l.Owners) == cap(l.Owners) {
		blocks := max(2*len(l.Blocks), 2)
		lanes := blocks * kernel.Width
		both := make([]int32, 2*lanes)
		l.Blocks = append(make([]B, 0, blocks), l.Blocks...)
		l.Owners, l.holes = append(both[:0:lanes], l.Owners...), both[lanes:lanes]
	}
}

// Return gives a lane back.
func (l *Lanes[S, B]) Return(lane int32) {
	l.Owners[lane] = Vacant
	l.holes = append(l.holes, lane)
	l.blank(lane)
}

// blank points a lane at slot 0, which no kernel moves.
func (l *Lanes[S, B]) blank(lane int32) {
	lines, i := l.lines(lane)
	for k := range refLines {
		lines[k][i] = 0
	}
}

// Clear takes back every lane.
func (l *Lanes[S, B]) Clear() { l.Blocks, l.Owners, l.holes = l.Blocks[:0], l.Owners[:0], l.holes[:0] }

// Pack fills the holes from the end, and tells moved of each owner's new lane.
func (l *Lanes[S, B]) Pack(moved func(owner, lane int32)) {
	kept := int32(len(l.Owners) - len(l.holes))
	last := int32(len(l.Owners))
	for _, hole := range l.holes {
		if hole >= kept {
			continue
		}
		for last--; l.Owners[last] == Vacant; {
			last--
		}
		from, i := l.lines(last)
		to, j := l.lines(hole)
		for k := range from {
			to[k][j] = from[k][i]
		}
		l.blank(last)
		l.Owners[hole] = l.Owners[last]
		moved(l.Owners[hole], hole)
	}
	l.Blocks, l.Owners, l.holes = l.Blocks[:(kept+kernel.Width-1)/kernel.Width], l.Owners[:kept], l.holes[:0]
}

// Flagged lists the lanes of a block that a kernel flagged, with their owners.
func (l *Lanes[S, B]) Flagged(block int, flags kernel.Bits) iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		for left := uint16(flags); left != 0; left &= left - 1 {
			i := bits.TrailingZeros16(left)
			if lane := block*kernel.Width + i; lane < len(l.Owners) && l.Owners[lane] != Vacant && !yield(i, l.Owners[lane]) {
				return
			}
		}
	}
}

// AnyFlagged reports whether [Lanes.Flagged] would list a lane.
func (l *Lanes[S, B]) AnyFlagged(block int, flags kernel.Bits) bool {
	for range l.Flagged(block, flags) {
		return true
	}
	return false
}

// Apply runs a kernel on every block, in any order.
func (l *Lanes[S, B]) Apply(workers *worker.Pool, state *S, run func(*S, []B)) {
	l.state, l.kernel = state, run
	workers.Do(l, len(l.Blocks), 16)
}

// Run is for [worker.Pool].
func (l *Lanes[S, B]) Run(_, from, to int) { l.kernel(l.state, l.Blocks[from:to]) }
