// Package grains is sand on a grid, in either dimension: a plane is a grid one cell deep.
// Lengths are in cells and times in steps. docs/sand.md explains the design.
package grains

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/worker"
)

// A Cell is a place in the grid, as an index. Neighbours differ by a stride.
type Cell int

// A Grid holds grains, one to a cell.
//
// Cells are numbered along x, then y, then z. One wall cell ends each row and one
// wall row each layer, and a margin of wall lies before and after them all. So every
// cell has all its neighbours, and a move is the same addition wherever it is made.
type Grid struct {
	size       [3]int
	stride     [3]int  // that of an axis one cell long is 0, since nothing moves along it
	row, layer divisor // cells in a row and in a layer, with their walls
	first      Cell    // where (0, 0, 0) is

	wall  plane
	firm  plane // walls, and all grains but liquid
	damp  plane
	wet   plane
	moved plane   // grains that have had their move in this step
	seen  plane   // scratch, clear between uses, and nil until the first
	ids   []int32 // the grain in each cell that has one
	empty int     // cells with neither wall nor grain

	store
	field    field
	sleep    sleep
	sweep    sweep
	glide    glide
	tint     tint
	leveller leveller
	flights  []flight
	queue    []int32    `snap:"-"` // scratch
	evicted  []eviction `snap:"-"` // likewise

	dice     dice
	revision uint64
	pool     worker.Pool `snap:"-"`
}

// New returns an empty grid. Each step, a grain is drawn a share of the way nearer to its cell.
func New(size [3]int, seed uint64, share float64) *Grid {
	row, layer := size[0]+1, (size[0]+1)*(size[1]+1)
	g := &Grid{size: size, stride: [3]int{1, row, layer}, row: newDivisor(row), layer: newDivisor(layer), dice: dice(mix(seed))}
	for axis, cells := range size {
		if cells == 1 {
			g.stride[axis] = 0
		}
	}
	margin := g.reach() + 1
	words := (margin + layer*size[2]/64 + 1 + margin + 63) &^ 63
	g.first = Cell(margin * 64)
	g.wall, g.firm = make(plane, words), make(plane, words)
	g.damp, g.wet, g.moved = make(plane, words), make(plane, words), make(plane, words)
	g.ids = make([]int32, words*64)
	g.empty = size[0] * size[1] * size[2]

	for w := range g.wall {
		g.wall[w] = ^uint64(0)
	}
	for z := range size[2] {
		for y := range size[1] {
			for x := range size[0] {
				g.wall.clear(g.At(x, y, z))
			}
		}
	}
	copy(g.firm, g.wall)

	g.sleep.init(words, g.stride)
	g.sweep.grid, g.glide.grid, g.glide.share = g, g, float32(share)
	return g
}

// reach returns how many words away a cell's neighbours can be.
func (g *Grid) reach() int { return (g.stride[0]+g.stride[1]+g.stride[2])/64 + 2 }

// SetWorkers sets how many goroutines share a step.
func (g *Grid) SetWorkers(n int) { g.pool.SetSize(n) }

// Step moves the sand on.
func (g *Grid) Step() {
	if g.Still() {
		return
	}
	g.revision++
	stirred := g.sleep.wake(g.field.stretch())
	if stirred {
		g.fall()
		g.level()
		g.sleep.forget(g.moved, g.field.stretch())
	}
	g.fly()
	g.stain(stirred)
	g.tint.fade()
	g.smooth()
	g.pool.Rest()
}

// Still reports whether a step would change nothing.
func (g *Grid) Still() bool {
	return !g.sleep.disturbed && !g.glide.busy && !g.tint.busy() && len(g.flights) == 0
}

// Revision returns a number that changes whenever the sand or its walls may look different.
func (g *Grid) Revision() uint64 { return g.revision }

// Size returns the number of cells along each axis.
func (g *Grid) Size() [3]int { return g.size }

// Cells returns one more than the highest Cell.
func (g *Grid) Cells() int { return len(g.ids) }

// Stride returns the step from a cell to the next along an axis, or 0 if the grid is one cell long that way.
func (g *Grid) Stride(axis int) Cell { return Cell(g.stride[axis]) }

// At returns the cell at a place that is in the grid.
func (g *Grid) At(x, y, z int) Cell { return g.first + Cell(x+y*g.row.n+z*g.layer.n) }

// Find returns the cell that holds a point, if one does.
func (g *Grid) Find(p geom.Vec3) (Cell, bool) {
	if p.X >= 0 && p.Y >= 0 && p.Z >= 0 && p.X < float64(g.size[0]) && p.Y < float64(g.size[1]) && p.Z < float64(g.size[2]) {
		return g.At(int(p.X), int(p.Y), int(p.Z)), true
	}
	return 0, false
}

// Place is the inverse of At.
func (g *Grid) Place(c Cell) (x, y, z int) {
	z, i := g.layer.divide(int(c - g.first))
	y, x = g.row.divide(i)
	return x, y, z
}

// Center returns the middle of a cell.
func (g *Grid) Center(c Cell) geom.Vec3 {
	x, y, z := g.Place(c)
	return geom.V3(float64(x)+0.5, float64(y)+0.5, float64(z)+0.5)
}

// Wall reports whether a cell is a wall.
func (g *Grid) Wall(c Cell) bool { return g.wall.has(c) }

// Firm reports whether a cell is a wall, or has a grain that is not liquid.
func (g *Grid) Firm(c Cell) bool { return g.firm.has(c) }

// Free reports whether a cell has neither wall nor grain.
func (g *Grid) Free(c Cell) bool { return !g.firm.has(c) && !g.wet.has(c) }

// Grain returns the ID of the grain in a cell, if there is one.
func (g *Grid) Grain(c Cell) (int32, bool) { return g.ids[c], !g.Free(c) && !g.wall.has(c) }

// SetWall builds a wall in a free cell, or clears one away.
func (g *Grid) SetWall(c Cell, wall bool) {
	if wall {
		g.wall.set(c)
		g.firm.set(c)
		g.empty--
	} else {
		g.wall.clear(c)
		g.firm.clear(c)
		g.empty++
	}
	g.disturb(c)
}

// faces returns the steps to a cell's six neighbours. Along an axis one cell long they are 0.
func (g *Grid) faces() [6]Cell {
	x, y, z := Cell(g.stride[0]), Cell(g.stride[1]), Cell(g.stride[2])
	return [6]Cell{-x, x, -y, y, -z, z}
}

func (g *Grid) disturb(c Cell) {
	g.sleep.stir(int(c >> 6))
	g.sleep.disturbed = true
	g.revision++
}

// scratch returns a plane that is clear, and must be left so.
func (g *Grid) scratch() plane {
	if g.seen == nil {
		g.seen = make(plane, len(g.wall))
	}
	return g.seen
}
