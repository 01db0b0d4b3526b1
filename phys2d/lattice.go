package phys2d

import (
	"cmp"
	"math"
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
	Filter Filter
}

// Lattice holds the ordinary particles and springs of a lattice.
type Lattice struct {
	Columns, Rows int
	// Particles and Springs are in the order of a [Cloth] with shear.
	Particles []Particle
	Springs   []Spring
	// K and Damping are what the springs were made with.
	K, Damping float64
}

// AddLattice adds a lattice. On an error it adds nothing.
//
// Its particles and the springs round its rim collide with bodies. A particle
// that finds itself inside one, however concave, leaves by the nearest edge, and
// its velocity is reflected with the pair's restitution. No blow turns a cell
// inside out while the springs round it last.
func (w *World) AddLattice(def LatticeDef) (Lattice, error) {
	c := builder("World.AddLattice")
	grid := ClothDef{
		From: def.From, To: def.To, Columns: cmp.Or(def.Columns, 8), Rows: cmp.Or(def.Rows, 8),
		Mass: def.Mass, Radius: def.Radius, Filter: def.Filter, Shear: true,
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
	cloth := w.addCloth(grid)
	l := Lattice{cloth.Columns, cloth.Rows, cloth.Particles, cloth.Springs, grid.Link.K, grid.Link.Damping}
	l.brace(w)
	return l, nil
}

// brace keeps each corner of each cell from folding.
func (l Lattice) brace(w *World) {
	along, between := l.Springs, l.Springs[l.Rows*(l.Columns-1):]
	for y := range l.Rows - 1 {
		for x := range l.Columns - 1 {
			for _, level := range [...]Spring{along[y*(l.Columns-1)+x], along[(y+1)*(l.Columns-1)+x]} {
				for _, upright := range between[y*l.Columns+x:][:2] {
					w.sim.Springs.Brace(level.id.Index, upright.id.Index)
				}
			}
		}
	}
}

// At returns the particle in a column and a row, or the zero Particle if the
// lattice has none there.
func (l Lattice) At(column, row int) Particle {
	return Cloth{Columns: l.Columns, Rows: l.Rows, Particles: l.Particles}.At(column, row)
}

// Remove takes what is left of the lattice out of its world.
func (l Lattice) Remove() { removeValid(l.Particles) }
