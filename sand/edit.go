package sand

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/grains"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/phys"
)

// FillDef describes new grains. The zero FillDef is dry sand in every free cell.
type FillDef struct {
	// Kind says how they move. Zero is Dry.
	Kind Kind
	// Color is drawn opaque. Zero means the colour of sand, of earth or of water, by Kind.
	Color color.RGBA
	// Speckle, from 0 to 1, is how much lighter or darker a grain may be. Left out, it is 0.08, or 0.02 for liquid.
	Speckle phys.Optional
	// Dye makes grains that stain the grains they touch, and never change colour themselves.
	Dye bool
	// Count, unless zero, is the most grains to make. They take the lowest cells.
	Count int
}

var looks = [...]struct {
	color   color.RGBA
	speckle float64
}{
	Dry:    {color.RGBA{0xe2, 0xbd, 0x7a, 0xff}, 0.08},
	Damp:   {color.RGBA{0x96, 0x69, 0x44, 0xff}, 0.08},
	Liquid: {color.RGBA{0x3f, 0x97, 0xe0, 0xff}, 0.02},
}

func (w *world) fill(r region, def FillDef) int {
	c := w.check("Fill")
	look := looks[vet.UpTo(&c, "the kind", def.Kind, Liquid)]
	speckle := c.Optional("speckle", def.Speckle, 0, 1).Or(look.speckle)
	c.Within("the count", float64(def.Count), 0, math.MaxInt64)
	cells := slices.DeleteFunc(w.cellsIn(&c, r), func(c int32) bool { return !w.grid.Free(grains.Cell(c)) })
	defer w.dropScratch()
	if def.Count > 0 && def.Count < len(cells) {
		cells = w.lowest(cells, def.Count)
	}

	w.grid.Reserve(len(cells))
	base := cmp.Or(def.Color, look.color)
	for _, c := range cells {
		light := 1 + float64(speckle*(float64(float64(w.grid.Roll()>>56)/127.5)-1))
		shade := func(x uint8) uint8 { return uint8(min(float64(float64(x)*light)+0.5, 255)) }
		w.grid.Add(grains.Cell(c), grains.Kind(def.Kind), color.RGBA{shade(base.R), shade(base.G), shade(base.B), 0xff}, def.Dye)
	}
	return len(cells)
}

type height struct {
	potential float64
	luck      uint32
	cell      int32
}

// lowest keeps the n lowest cells, and of those that are level, some by chance.
func (w *world) lowest(cells []int32, n int) []int32 {
	w.heights = slices.Grow(w.heights[:0], len(cells))
	for _, c := range cells {
		w.heights = append(w.heights, height{w.grid.Potential(grains.Cell(c)), uint32(w.grid.Roll()), c})
	}
	slices.SortFunc(w.heights, func(a, b height) int {
		return cmp.Or(cmp.Compare(a.potential, b.potential), cmp.Compare(a.luck, b.luck), cmp.Compare(a.cell, b.cell))
	})
	for i, h := range w.heights[:n] {
		cells[i] = h.cell
	}
	slices.Sort(cells[:n]) // neighbours in space get neighbouring IDs, and glide together
	return cells[:n]
}

func (w *world) dig(r region) int {
	c := w.check("Dig")
	defer w.dropScratch()
	return w.grid.Remove(w.cellsIn(&c, r))
}

func (w *world) blast(c *vet.Check, center geom.Vec3, radius, speed float64) int {
	c.Size("the radius", radius)
	c.Size("the speed", speed)
	if c.Failed || radius == 0 {
		return 0
	}
	defer w.dropScratch()
	ball := region{
		bounds:   geom.Box{Min: center, Max: center}.Grow(radius),
		contains: func(p geom.Vec3) bool { return p.Dist(center) <= radius },
	}
	return w.grid.Blast(w.cellsIn(c, ball), w.toGrid(center), radius/w.cellSize, speed*StepTime/w.cellSize)
}

// contain makes a wall of every cell that is outside a region.
func (w *world) contain(r region) {
	if r.everywhere() {
		return
	}
	c := w.check("New")
	defer w.dropScratch()
	for _, cell := range w.cellsIn(&c, region{}) {
		w.grid.SetWall(grains.Cell(cell), true)
	}
	for _, cell := range w.cellsIn(&c, r) {
		w.grid.SetWall(grains.Cell(cell), false)
	}
}

func (w *world) addWall(r region) {
	c := w.check("AddWall")
	defer w.dropScratch()
	w.grid.Build(w.cellsIn(&c, r))
}

func (w *world) removeWall(r region) {
	c := w.check("RemoveWall")
	defer w.dropScratch()
	for _, cell := range w.cellsIn(&c, r) {
		if w.grid.Wall(grains.Cell(cell)) {
			w.grid.SetWall(grains.Cell(cell), false)
		}
	}
}

// dropScratch keeps the room that a brush needs, and gives back what a whole grid took.
func (w *world) dropScratch() {
	const kept = 1 << 13
	if cap(w.cells) > kept {
		w.cells = nil
	}
	if cap(w.heights) > kept {
		w.heights = nil
	}
}
