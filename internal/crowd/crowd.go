// Package crowd finds the boxes that have come to overlap, where many have moved.
//
// Searching a grid for each would find every pair twice, and hop about in memory
// to do it. This sorts them along x instead, deals them into columns that run that
// way, and sweeps each column. Nothing is kept from one time to the next.
package crowd

import (
	"math"
	"slices"

	"github.com/jostle/jostle/internal/worker"
)

// Box is an upright block of space. One in the plane has zeros for z.
type Box struct{ Min, Max [3]float32 }

// apart has its sign bit set if two boxes are apart along an axis. The answer is hard
// to predict, so several of these are joined before any branch is taken.
func (b *Box) apart(c *Box, axis int) int32 {
	return int32(math.Float32bits(c.Max[axis]-b.Min[axis]) | math.Float32bits(b.Max[axis]-c.Min[axis]))
}

// Member is a box that the caller numbers, as it is and as it was.
type Member struct {
	Now, Was Box
	ID       int32
}

// Crowd holds the room that finding takes. Its zero value is ready.
type Crowd struct {
	// Members is for the caller to fill.
	Members []Member

	layout
	order, spare []uint64 // a key along x, over an index in Members
	dealt        []int32  // indices in Members, column by column
	ends         []int32  // of each column in dealt
	columns      worker.Each[[]Member]
	met          *worker.Bins[[2]int32]
}

// Find adds to met each two members that overlap now, and did not before. Their order
// does not depend on the number of workers.
func (c *Crowd) Find(workers *worker.Pool, met *worker.Bins[[2]int32]) {
	c.met = met
	c.lay(c.Members)
	c.sort()
	c.deal()
	workers.DoUneven((*sweeping)(c), len(c.ends), 1+256*len(c.ends)/(len(c.dealt)+1))
}

// sort orders the members by where they start along x, by radix.
func (c *Crowd) sort() {
	const digitBits, digits = 11, 3
	var places [digits][1 << digitBits]int32
	digit := func(key uint64, d int) uint64 { return key >> (32 + d*digitBits) % (1 << digitBits) }

	c.order = c.order[:0]
	for i := range c.Members {
		bits := math.Float32bits(c.Members[i].Now.Min[0])
		key := uint64(bits^(uint32(int32(bits)>>31)|1<<31))<<32 | uint64(i) // which sorts as the number does
		c.order = append(c.order, key)
		for d := range digits {
			places[d][digit(key, d)]++
		}
	}
	c.spare = resize(c.spare, len(c.order))
	for d := range digits {
		next := &places[d]
		accumulate(next[:])
		for _, key := range c.order {
			c.spare[next[digit(key, d)]] = key
			next[digit(key, d)]++
		}
		c.order, c.spare = c.spare, c.order
	}
}

// deal puts each member, in order, in all the columns that it reaches into.
func (c *Crowd) deal() {
	c.ends = resize(c.ends, int(c.across[0]*c.across[1]))
	clear(c.ends)
	for _, s := range c.spans {
		for column := range c.under(s) {
			c.ends[column]++
		}
	}
	c.dealt = resize(c.dealt, accumulate(c.ends))
	for _, key := range c.order {
		for column := range c.under(c.spans[uint32(key)]) {
			c.dealt[c.ends[column]] = int32(key)
			c.ends[column]++
		}
	}
}

// accumulate turns counts into the places where they start, and returns their sum.
func accumulate(counts []int32) int {
	var sum int32
	for i, count := range counts {
		counts[i], sum = sum, sum+count
	}
	return int(sum)
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

type sweeping Crowd

func (c *sweeping) Run(chunk, from, to int) {
	for column := from; column < to; column++ {
		var start int32
		if column > 0 {
			start = c.ends[column-1]
		}
		members := resize(*c.columns.Of(chunk), int(c.ends[column]-start))
		for k := range members {
			members[k] = c.Members[c.dealt[int(start)+k]]
		}
		*c.columns.Of(chunk) = members
		c.sweep(chunk, int32(column), members)
	}
}

// sweep tries each member against those that start before it ends. Two may share
// several columns, and belong to the one where their overlap starts.
func (c *sweeping) sweep(chunk int, column int32, members []Member) {
	for i := range members {
		a := &members[i]
		for j := i + 1; j < len(members) && members[j].Now.Min[0] <= a.Now.Max[0]; j++ {
			b := &members[j]
			now, was := a.Now.apart(&b.Now, 1), a.Was.apart(&b.Was, 0)|a.Was.apart(&b.Was, 1)
			if c.solid {
				now, was = now|a.Now.apart(&b.Now, 2), was|a.Was.apart(&b.Was, 2)
			}
			if was&^now < 0 && column == c.column(c.cell(max(a.Now.Min[1], b.Now.Min[1])), c.cell(max(a.Now.Min[2], b.Now.Min[2]))) {
				c.met.Add(chunk, [2]int32{a.ID, b.ID})
			}
		}
	}
}
