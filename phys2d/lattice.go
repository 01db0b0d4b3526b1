package phys2d

import (
	"cmp"
	"iter"
	"math"

	"github.com/jostle/jostle/internal/bundle"
)

// LatticeDef describes a block of point masses, each tied to its eight
// neighbours by Hooke springs.
type LatticeDef struct {
	// From is the corner where the first row starts, and To is the opposite
	// corner. Rows run along x.
	From, To Vec2
	// Columns and Rows count the particles each way: two or more, and up to a
	// million in all. Zero means 8.
	Columns, Rows int
	// Mass is that of the whole block, in kilograms. Zero means 1.
	Mass float64
	// K is Hooke's constant for each spring, in kg/s² (N/m). Zero means enough
	// for the block to settle by under 1% under its own weight, in the world's
	// gravity or the Earth's, whichever is stronger.
	K float64
	// Damping is each spring's force per unit of stretching speed, in kg/s. Left
	// out, it lets the block wobble a few times.
	Damping Optional
	// Radius is that of each particle. Zero means a fifth of their spacing.
	Radius float64
	// Filter chooses what it collides with.
	Filter Filter

	// UserData is yours.
	UserData any
}

// Lattice is a handle to a lattice. It is a grid of ordinary particles and springs, which
// can be pinned, tied, grabbed and removed. [Spring.Def] tells what K and Damping it was given.
type Lattice struct{ handle }

// AddLattice adds a lattice. On an error it adds nothing.
//
// Its particles and the springs round its rim collide with bodies. A particle
// that finds itself inside one, however concave, leaves by the nearest edge, and
// its velocity is reflected with the pair's restitution. No blow turns a cell
// inside out while the springs round it last.
func (w *World) AddLattice(def LatticeDef) (Lattice, error) {
	c := w.builder("World.AddLattice")
	grid := ClothDef{
		From: def.From, To: def.To, Columns: cmp.Or(def.Columns, 8), Rows: cmp.Or(def.Rows, 8),
		Mass: def.Mass, Radius: def.Radius, Filter: def.Filter, Shear: true, UserData: def.UserData,
		Link: SpringDef{K: def.K, Damping: def.Damping.Or(0)},
	}
	if c.cloth(&grid); c.Failed {
		return Lattice{}, c.Err
	}

	// A sheet of springs has a modulus near K whatever their spacing, so its
	// strain is its weight over K and its width, and its slowest wobble has an
	// angular frequency near the root of K over its mass.
	const strain, dampingRatio = 0.01, 0.1
	width, height := math.Abs(def.To.X-def.From.X), math.Abs(def.To.Y-def.From.Y)
	gravity := max(w.config.Gravity.Len(), 10*w.config.UnitsPerMeter)
	k := cmp.Or(def.K, min(max(grid.Mass*gravity/(strain*min(width, height)), minSize), maxSize))
	grid.Link = SpringDef{K: k, Damping: def.Damping.Or(min(2*dampingRatio*math.Sqrt(k*grid.Mass), maxSize))}
	grid.Radius = cmp.Or(def.Radius, min(width/float64(grid.Columns-1), height/float64(grid.Rows-1))/5)
	block := w.weave(grid)
	w.brace(&block)
	return Lattice{handle{w, w.bundles[lattices].Add(block)}}, nil
}

// brace keeps each corner of each cell of a grid from folding.
func (w *World) brace(grid *bundle.Bundle) {
	columns, rows := grid.Columns, grid.Rows()
	along, between := grid.Springs, grid.Springs[rows*(columns-1):]
	for y := range rows - 1 {
		for x := range columns - 1 {
			for _, level := range [...]int{y*(columns-1) + x, (y+1)*(columns-1) + x} {
				for _, upright := range between[y*columns+x:][:2] {
					w.sim.Springs.Brace(along[level].Index, upright.Index)
				}
			}
		}
	}
}

// Lattices lists the lattices. Any may be added or removed meanwhile.
func (w *World) Lattices() iter.Seq[Lattice] {
	return handles(w, &w.bundles[lattices].Slots, Lattice.Valid)
}

// Lattice returns the lattice that the particle is on, or the zero Lattice.
func (p Particle) Lattice() Lattice { return Lattice{p.owner("Particle.Lattice", lattices)} }

// Valid reports whether the lattice is in its world, as it is while any of its particles are.
func (l Lattice) Valid() bool { return l.isBundle(lattices) }

// Remove takes what is left of the lattice out of its world.
func (l Lattice) Remove() { l.removeBundle("Lattice.Remove", lattices) }

// Columns returns [LatticeDef.Columns].
func (l Lattice) Columns() int { return l.bundle("Lattice.Columns", lattices).Columns }

// Rows returns [LatticeDef.Rows].
func (l Lattice) Rows() int { return l.bundle("Lattice.Rows", lattices).Rows() }

// At returns the particle in a column and a row, which count from 0, or the zero
// Particle if the lattice has none there.
func (l Lattice) At(column, row int) Particle {
	return l.w.particleOrNone(l.bundle("Lattice.At", lattices).At(column, row))
}

// Particles returns a new slice of the particles that are left, row by row.
func (l Lattice) Particles() []Particle {
	return left(l.w, l.bundle("Lattice.Particles", lattices).Particles, Particle.Valid)
}

// Springs returns a new slice of the springs that are left, in the order of
// [Cloth.Springs].
func (l Lattice) Springs() []Spring {
	return left(l.w, l.bundle("Lattice.Springs", lattices).Springs, Spring.Valid)
}

// UserData returns the value kept with the lattice.
func (l Lattice) UserData() any { return l.bundle("Lattice.UserData", lattices).Data }

// SetUserData keeps a value with the lattice.
func (l Lattice) SetUserData(data any) { l.setBundleData("Lattice.SetUserData", lattices, data) }
