package graph

import (
	"math"
	"math/bits"

	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/slot"
)

// A spillway chooses lanes for the constraints that have no colour. Their blocks are solved in turn,
// so those in one block must move different bodies. Each goes after the last block that has one of its own.
//
// A block to each would do for one body with many contacts. But a thousand that are made in one place
// have half a million contacts, and would take gigabytes.
type spillway struct {
	lent  []uint16 // by block: a bit for each lane
	after []int32  // by node: no block from this one on has it
}

// take returns a lane, which may be the first of one more block.
func (s *spillway) take(nodes Nodes) int32 {
	slot.Reach(&s.after, max(nodes[0], nodes[1], nodes[2], nodes[3]))
	s.after[0] = 0
	block, end := max(s.after[nodes[0]], s.after[nodes[1]], s.after[nodes[2]], s.after[nodes[3]]), int32(len(s.lent))
	for block < end && s.lent[block] == math.MaxUint16 {
		block++
	}
	if block >= end {
		block, s.lent = end, append(s.lent, 0)
	}
	for _, node := range nodes {
		s.after[node] = block + 1
	}
	lane := bits.TrailingZeros16(^s.lent[block])
	s.lent[block] |= 1 << lane
	return block*kernel.Width + int32(lane)
}

// give takes a lane back. If that empties its block, it reports that the last block is to take its place.
func (s *spillway) give(lane int32) (emptied bool) {
	block, last := lane/kernel.Width, len(s.lent)-1
	if s.lent[block] &^= 1 << (lane % kernel.Width); s.lent[block] != 0 {
		return false
	}
	s.lent[block], s.lent = s.lent[last], s.lent[:last]
	return true
}

// spill gives an owner a lane of zeros in the overflow.
func (c *Colors[S, B]) spill(owner int32, nodes Nodes) int32 {
	o, lane := &c.overflow, c.spillway.take(nodes)
	if int(lane) == len(o.Owners) {
		o.Blocks = append(o.Blocks, *new(B))
		for range kernel.Width {
			o.Owners = append(o.Owners, Vacant)
		}
	}
	o.Owners[lane] = owner
	o.zero(lane)
	return lane
}

// unspill is the reverse of spill.
func (c *Colors[S, B]) unspill(lane int32) {
	o := &c.overflow
	o.Owners[lane] = Vacant
	if o.blank(lane); !c.spillway.give(lane) {
		return
	}
	block, last := lane/kernel.Width, len(o.Blocks)-1
	for i, heir := range o.Owners[last*kernel.Width:] {
		to := block*kernel.Width + int32(i)
		if o.Owners[to] = heir; heir != Vacant {
			c.seats[heir].lane = to
		}
	}
	o.Blocks[block] = o.Blocks[last]
	o.Blocks, o.Owners = o.Blocks[:last], o.Owners[:last*kernel.Width]
}
