package grains

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// leveller stands in for pressure. In each pool, the highest drops that touch the air are
// moved to the lowest free cells that touch the pool. So a pool is level whatever its
// shape and whichever way is down, and then it sleeps.
type leveller struct {
	flooded      []int32 // every cell that is marked as seen
	tops, hollow []spot
}

// A spot is a cell at the surface of a pool.
type spot struct {
	potential float64
	luck      uint32 // orders those that are level
	cell      int32
	beside    int32 // for a hollow, the liquid next to it
}

// leastFall is how much lower, in cells, a hollow must be to take a drop.
const leastFall = 0.75

// level levels each pool that is partly awake.
func (g *Grid) level() {
	if g.liquids == 0 {
		return
	}
	l, seen := &g.leveller, g.scratch()
	l.flooded = l.flooded[:0]
	for run, awake := range g.sleep.awake {
		for ; awake != 0; awake &= awake - 1 {
			word := run*64 + bits.TrailingZeros64(awake)
			for fresh := g.wet[word] &^ seen[word]; fresh != 0; fresh = g.wet[word] &^ seen[word] {
				g.survey(Cell(word*64 + bits.TrailingZeros64(fresh)))
				g.drain()
			}
		}
	}
	for _, c := range l.flooded {
		seen[c>>6] = 0
	}
}

// survey floods a pool from one of its cells, and lists its surface. Drops that are
// falling take no part, or a stream would arrive before it fell.
func (g *Grid) survey(start Cell) {
	l, faces, luck := &g.leveller, g.faces(), dice(g.dice.roll())
	l.tops, l.hollow = l.tops[:0], l.hollow[:0]
	next, summit := len(l.flooded), spot{potential: math.Inf(-1)}
	g.seen.set(start)
	l.flooded = append(l.flooded, int32(start))
	for ; next < len(l.flooded); next++ {
		c := Cell(l.flooded[next])
		if !g.wet.has(c) || g.moved.has(c) {
			continue
		}
		exposed, walled := false, false
		for _, face := range faces {
			n := c + face
			if g.firm.has(n) {
				walled = true
				continue
			}
			free := !g.wet.has(n)
			if exposed = exposed || free; g.seen.has(n) {
				continue
			}
			g.seen.set(n)
			l.flooded = append(l.flooded, int32(n))
			if free && !g.Free(n+g.Down(n)) { // one in the air would make a clot of a stream
				l.hollow = append(l.hollow, spot{g.Potential(n), uint32(luck.at(int(n))), int32(n), int32(c)})
			}
		}
		if exposed {
			l.tops = append(l.tops, spot{g.Potential(c), uint32(luck.at(int(c))), int32(c), 0})
		} else if walled && g.Potential(c) > summit.potential {
			summit = spot{potential: g.Potential(c), cell: int32(c)}
		}
	}
	if summit.cell != 0 { // a tank that is full to its lid touches no air, and must drain too
		l.tops = append(l.tops, summit)
	}
}

// drain moves the drops of the pool that was last surveyed.
func (g *Grid) drain() {
	l := &g.leveller
	if len(l.tops) == 0 || len(l.hollow) == 0 {
		return
	}
	// Most of a calm pool's surface is level, and need not be sorted.
	highest, lowest := slices.MaxFunc(l.tops, compareSpots), slices.MinFunc(l.hollow, compareSpots)
	tops := slices.DeleteFunc(l.tops, func(s spot) bool { return s.potential <= lowest.potential })
	hollow := slices.DeleteFunc(l.hollow, func(s spot) bool { return s.potential >= highest.potential })
	slices.SortFunc(tops, compareSpots)
	slices.SortFunc(hollow, compareSpots)

	for i := range min(len(tops), len(hollow)) {
		from, to := tops[len(tops)-1-i], hollow[i]
		weight := g.field.at(g.Center(Cell(from.cell))).Len()
		if from.potential-to.potential <= float64(leastFall*weight) {
			break
		}
		id := g.Lift(Cell(from.cell))
		g.Put(id, Cell(to.cell))
		g.DrawAt(id, g.Center(Cell(to.beside))) // it wells up there
	}
}

func compareSpots(a, b spot) int {
	return cmp.Or(cmp.Compare(a.potential, b.potential), cmp.Compare(a.luck, b.luck), cmp.Compare(a.cell, b.cell))
}
