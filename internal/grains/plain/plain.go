// Package plain is the rule for dry sand, written as simply as it can be: shuffle all the
// grains, and try each. Tests hold package sand to it, and benchmarks time that against it.
// It shares no code with package grains.
package plain

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/jostle/jostle/geom"
)

// Box is a grid of grains. One that is a cell deep is the plane.
type Box struct {
	Grains []Grain
	size   [3]int32
	full   []bool
	chance *rand.Rand
}

// Grain is where one is, and where it is drawn.
type Grain struct {
	Cell  [3]int32
	Drawn [3]float32
}

// New returns an empty box.
func New(width, height, depth int, seed uint64) *Box {
	return &Box{
		size: [3]int32{int32(width), int32(height), int32(depth)}, full: make([]bool, width*height*depth),
		chance: rand.New(rand.NewPCG(seed, 0)),
	}
}

// Add puts a grain in a cell, and reports whether it was free.
func (b *Box) Add(x, y, z int) bool {
	cell := [3]int32{int32(x), int32(y), int32(z)}
	if !b.free(&cell) {
		return false
	}
	b.full[b.index(&cell)] = true
	b.Grains = append(b.Grains, Grain{cell, [3]float32{float32(x), float32(y), float32(z)}})
	return true
}

func (b *Box) index(c *[3]int32) int32 { return c[0] + b.size[0]*(c[1]+b.size[1]*c[2]) }

func (b *Box) free(c *[3]int32) bool {
	return uint32(c[0]) < uint32(b.size[0]) && uint32(c[1]) < uint32(b.size[1]) && uint32(c[2]) < uint32(b.size[2]) && !b.full[b.index(c)]
}

// An axis is a way to go, with its share of gravity in 32nds.
type axis struct {
	index, share int
	way          int32
}

// least is the smallest share that moves a grain.
const least = 5

// Step gives each grain one move, and smooths where it is drawn with a lag of 0.1 s.
func (b *Box) Step(gravity geom.Vec3) {
	// Ties are broken by chance. Doing that for many grains at once keeps the baseline from being needlessly slow.
	var rankings [256][3]axis
	for i := range rankings {
		rankings[i] = b.rank(gravity.Unit())
	}
	share := float32(1 - math.Exp(-1.0/6))

	b.chance.Shuffle(len(b.Grains), func(i, k int) { b.Grains[i], b.Grains[k] = b.Grains[k], b.Grains[i] })
	for i := range b.Grains {
		g, luck := &b.Grains[i], b.chance.Uint32()
		from := b.index(&g.Cell)
		if b.move(&g.Cell, &rankings[luck&255], int(luck>>8)) {
			b.full[from], b.full[b.index(&g.Cell)] = false, true
		}
		for k := range g.Drawn {
			// The nudge keeps a lag that dies away at 0 from the denormal numbers, which are slow.
			g.Drawn[k] += (float32(g.Cell[k]) + 1e-6 - g.Drawn[k]) * share
		}
	}
}

// rank lists the axes from the strongest to the weakest, each pointing downhill.
func (b *Box) rank(down geom.Vec3) (axes [3]axis) {
	for i, part := range [...]float64{down.X, down.Y, down.Z} {
		axes[i] = axis{i, int(math.Round(32 * math.Abs(part))), int32(math.Copysign(1, part))}
		if axes[i].share < least {
			axes[i].share, axes[i].way = 0, 1-2*b.chance.Int32N(2)
		}
	}
	b.chance.Shuffle(3, func(i, k int) { axes[i], axes[k] = axes[k], axes[i] })
	slices.SortStableFunc(axes[:], func(a, b axis) int { return cmp.Compare(b.share, a.share) })
	return axes
}

// move takes a cell to the first that is open to it, and reports whether there was one. The luck has 24 bits.
func (b *Box) move(cell *[3]int32, axes *[3]axis, luck int) bool {
	// A lesser axis has a chance of going first.
	lot := luck * (axes[0].share + axes[1].share + axes[2].share) >> 24
	if lot >= axes[0].share+axes[1].share && axes[2].share > 0 {
		if b.try(cell, axes[2].index, axes[2].way) {
			return true
		}
	} else if lot >= axes[0].share && axes[1].share > 0 && b.try(cell, axes[1].index, axes[1].way) {
		return true
	}
	for _, down := range axes {
		if down.share > 0 && b.try(cell, down.index, down.way) {
			return true
		}
	}
	for i, down := range axes[:2] {
		for k := 2; k > i; k-- {
			if side := axes[k]; down.share-side.share >= least {
				if b.slide(cell, side.index, -side.way, down) || side.share == 0 && b.slide(cell, side.index, side.way, down) {
					return true
				}
			}
		}
	}
	return false
}

// try moves a cell one along an axis, if that is free.
func (b *Box) try(cell *[3]int32, axis int, way int32) bool {
	if cell[axis] += way; b.free(cell) {
		return true
	}
	cell[axis] -= way
	return false
}

func (b *Box) slide(cell *[3]int32, side int, way int32, down axis) bool {
	if !b.try(cell, side, way) {
		return false
	}
	if b.try(cell, down.index, down.way) {
		return true
	}
	cell[side] -= way
	return false
}
