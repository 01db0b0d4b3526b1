package grains

import (
	"image/color"
	"slices"

	"github.com/jostle/jostle/geom"
)

// Kind is how a grain moves.
type Kind uint8

// The kinds of grain.
const (
	Dry    Kind = iota // falls, and slides off others
	Damp               // only falls
	Liquid             // falls, slides and finds its level
)

// The limits of a grid.
const (
	MaxSide  = 1 << 14 // cells along an axis
	MaxCells = 1 << 24 // cells in all
)

// These stand in for the cell of a grain that has none.
const (
	gone   = -1 // the ID is spare
	lifted = -2 // it is in flight, or about to be put down
)

// store holds the grains, by ID, in 24 bytes each.
type store struct {
	cells   []int32
	drawn   [][3]float32
	kinds   []Kind
	colors  []shades
	spare   []int32
	liquids int
}

// Count returns the number of grains.
func (g *Grid) Count() int { return len(g.cells) - len(g.spare) }

// IDs returns one more than the highest ID that a grain may have.
func (g *Grid) IDs() int32 { return int32(len(g.cells)) }

// Has reports whether an ID is in use.
func (g *Grid) Has(id int32) bool { return g.cells[id] != gone }

// Cell returns a grain's cell, unless it is in flight.
func (g *Grid) Cell(id int32) (Cell, bool) { return Cell(g.cells[id]), g.cells[id] >= 0 }

// Kind returns a grain's kind.
func (g *Grid) Kind(id int32) Kind { return g.kinds[id] }

// Drawn returns where to draw a grain.
func (g *Grid) Drawn(id int32) geom.Vec3 {
	p := &g.drawn[id]
	return geom.V3(float64(p[0]), float64(p[1]), float64(p[2]))
}

// DrawAt sets where a grain is drawn. It glides from there to its cell.
func (g *Grid) DrawAt(id int32, p geom.Vec3) {
	g.drawn[id] = [3]float32{float32(p.X), float32(p.Y), float32(p.Z)}
	g.glide.start(id)
	g.glide.busy = true
}

// Reserve makes room for more grains.
func (g *Grid) Reserve(more int) {
	more = max(more-len(g.spare), 0)
	g.cells, g.drawn = slices.Grow(g.cells, more), slices.Grow(g.drawn, more)
	g.kinds, g.colors = slices.Grow(g.kinds, more), slices.Grow(g.colors, more)
}

// Add makes a grain in a free cell.
func (g *Grid) Add(c Cell, kind Kind, color color.RGBA, dye bool) {
	id := g.IDs()
	if last := len(g.spare) - 1; last >= 0 {
		id, g.spare = g.spare[last], g.spare[:last]
	} else {
		g.cells, g.drawn = append(g.cells, 0), append(g.drawn, [3]float32{})
		g.kinds, g.colors = append(g.kinds, 0), append(g.colors, shades{})
		g.glide.cover(id)
	}
	g.kinds[id], g.colors[id] = kind, newShades(color, dye)
	if kind == Liquid {
		g.liquids++
	}
	if dye {
		g.tint.dyes = append(g.tint.dyes, id)
	}
	g.Put(id, c)
	g.DrawAt(id, g.Center(c))
}

// Remove destroys the grains in some cells, and returns how many there were.
func (g *Grid) Remove(cells []int32) (removed int) {
	for _, c := range cells {
		id, ok := g.Grain(Cell(c))
		if !ok {
			continue
		}
		g.Lift(Cell(c))
		if g.kinds[id] == Liquid {
			g.liquids--
		}
		g.cells[id], g.spare = gone, append(g.spare, id)
		removed++
	}
	if removed > 0 {
		g.tint.dyes = slices.DeleteFunc(g.tint.dyes, func(id int32) bool { return !g.Has(id) })
	}
	return removed
}

// Lift takes the grain out of a cell that has one. It must be put down or thrown.
func (g *Grid) Lift(c Cell) int32 {
	id := g.ids[c]
	g.firm.clear(c)
	g.damp.clear(c)
	g.wet.clear(c)
	g.cells[id] = lifted
	g.empty++
	g.disturb(c)
	return id
}

// Put puts a lifted grain in a free cell, to which it glides.
func (g *Grid) Put(id int32, c Cell) {
	switch g.kinds[id] {
	case Liquid:
		g.wet.set(c)
	case Damp:
		g.damp.set(c)
		g.firm.set(c)
	case Dry:
		g.firm.set(c)
	}
	g.seat(id, c)
	g.glide.busy = true
	g.empty--
	g.disturb(c)
}

// seat records a grain's cell, and the cell's grain.
func (g *Grid) seat(id int32, c Cell) {
	g.ids[c], g.cells[id] = id, int32(c)
	g.glide.start(id)
}
