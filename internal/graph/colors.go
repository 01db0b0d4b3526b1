package graph

import (
	"iter"
	"math/bits"

	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/worker"
)

// colorCount is the number of bits in a node's record of its colours.
const colorCount = 32

// Colors seats constraints in lanes so that no two of one colour move the same
// body. All of a colour can then be solved at once, by vectors and by workers,
// with the same result as one by one.
//
// A constraint whose bodies have no colour left overflows, into blocks that are solved in turn.
type Colors[S, B any] struct {
	// FixedLast gives the last colours to constraints that move only one body,
	// so that the ground has the last word.
	FixedLast bool

	colors   [colorCount]Lanes[S, B]
	active   uint32 // a bit for each colour that has blocks
	overflow Lanes[S, B]
	spillway spillway
	taken    []uint32 // by node: a bit for each colour
	seats    []seat   // by owner
}

// Nodes are the bodies that a constraint moves. Zero stands for none.
type Nodes [4]int32

type seat struct {
	nodes  Nodes
	lane   int32
	color  uint8
	filled bool
}

func (c *Colors[S, B]) lanes(color uint8) *Lanes[S, B] {
	if color == colorCount {
		return &c.overflow
	}
	return &c.colors[color]
}

// Seat gives an owner a lane of zeros. The block may move at the next call
// that changes c.
func (c *Colors[S, B]) Seat(owner int32, nodes Nodes) (*B, int) {
	slot.Reach(&c.taken, max(nodes[0], nodes[1], nodes[2], nodes[3]))
	c.taken[0] = 0
	free := ^(c.taken[nodes[0]] | c.taken[nodes[1]] | c.taken[nodes[2]] | c.taken[nodes[3]])
	s := seat{nodes: nodes, color: uint8(bits.TrailingZeros32(free)), filled: true}
	if free == 0 {
		s.lane = c.spill(owner, nodes)
	} else {
		if c.FixedLast && (nodes[0] == 0 || nodes[1] == 0) {
			s.color = uint8(bits.Len32(free) - 1)
		}
		for _, node := range nodes {
			c.taken[node] |= 1 << s.color
		}
		c.active |= 1 << s.color
		s.lane = c.colors[s.color].Lend(owner)
	}
	slot.Put(&c.seats, owner, s)
	return c.lanes(s.color).At(s.lane)
}

// Seated reports whether an owner has a lane.
func (c *Colors[S, B]) Seated(owner int32) bool {
	return int(owner) < len(c.seats) && c.seats[owner].filled
}

// At returns the lane of an owner that has one.
func (c *Colors[S, B]) At(owner int32) (*B, int) {
	s := &c.seats[owner]
	return c.lanes(s.color).At(s.lane)
}

// Unseat takes back the lane of an owner that has one.
func (c *Colors[S, B]) Unseat(owner int32) {
	s := &c.seats[owner]
	s.filled = false
	if s.color < colorCount {
		for _, node := range s.nodes {
			c.taken[node] &^= 1 << s.color
		}
		c.colors[s.color].Return(s.lane)
		return
	}
	c.unspill(s.lane)
}

// Clear takes back every lane.
func (c *Colors[S, B]) Clear() {
	for lanes := range c.All() {
		for _, owner := range lanes.Owners {
			if owner != Vacant {
				s := &c.seats[owner]
				s.filled = false
				for _, node := range s.nodes {
					c.taken[node] = 0
				}
			}
		}
		lanes.Clear()
	}
	c.active, c.spillway.lent, c.spillway.after = 0, c.spillway.lent[:0], c.spillway.after[:0]
}

// Pack closes the holes that Unseat left.
func (c *Colors[S, B]) Pack() {
	for left := c.active; left != 0; left &= left - 1 {
		color := bits.TrailingZeros32(left)
		c.colors[color].Pack(func(owner, lane int32) { c.seats[owner].lane = lane })
		if len(c.colors[color].Blocks) == 0 {
			c.active &^= 1 << color
		}
	}
}

// All lists the overflow and then the colours, which is the order of solving.
func (c *Colors[S, B]) All() iter.Seq[*Lanes[S, B]] {
	return func(yield func(*Lanes[S, B]) bool) {
		more := yield(&c.overflow)
		for left := c.active; more && left != 0; left &= left - 1 {
			more = yield(&c.colors[bits.TrailingZeros32(left)])
		}
	}
}

// Apply runs a kernel on each colour in turn.
func (c *Colors[S, B]) Apply(workers *worker.Pool, state *S, run func(*S, []B)) {
	if len(c.overflow.Blocks) > 0 {
		run(state, c.overflow.Blocks)
	}
	for left := c.active; left != 0; left &= left - 1 {
		c.colors[bits.TrailingZeros32(left)].Apply(workers, state, run)
	}
}

// ApplyBackward is Apply from the last colour to the first, for a kernel that is as good in
// any order. It starts on what the pass before left in the cache, and ends on what the next one wants.
func (c *Colors[S, B]) ApplyBackward(workers *worker.Pool, state *S, run func(*S, []B)) {
	for left := bits.Reverse32(c.active); left != 0; left &= left - 1 {
		c.colors[colorCount-1-bits.TrailingZeros32(left)].Apply(workers, state, run)
	}
	if len(c.overflow.Blocks) > 0 {
		run(state, c.overflow.Blocks)
	}
}
