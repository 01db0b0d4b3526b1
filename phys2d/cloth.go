package phys2d

import (
	"cmp"

	"github.com/jostle/jostle/internal/vet"
)

// ClothDef describes a rectangle of cloth.
type ClothDef struct {
	// From is the corner where the first row starts, and To is the opposite
	// corner. Rows run along x.
	From, To Vec2
	// Columns and Rows count the particles each way: two or more, and up to a
	// million in all. Zero means 16.
	Columns, Rows int
	// PinEvery, unless zero, pins every so many particles of the first row,
	// and its last one. At 1 the whole row is pinned.
	PinEvery int
	// Mass is that of the whole cloth, in kilograms. Zero means 1.
	Mass float64
	// Radius is that of each particle. At zero the cloth passes through bodies.
	Radius float64
	// Link describes each spring, but for its Length and Solid. Give it a
	// SnapStrain for cloth that tears.
	Link SpringDef
	// Shear adds springs across each cell, which make a sheet of a net.
	Shear  bool
	Filter Filter
}

// Cloth holds the ordinary particles and springs of a cloth.
type Cloth struct {
	Columns, Rows int
	// Particles runs row by row.
	Particles []Particle
	// Springs has those along the rows, row by row; then those between the
	// rows, likewise; then any across the cells, two to a cell.
	Springs []Spring
}

// AddCloth adds a cloth. On an error it adds nothing.
func (w *World) AddCloth(def ClothDef) (Cloth, error) {
	c := builder("World.AddCloth")
	if c.cloth(&def); c.Failed {
		return Cloth{}, c.Err
	}
	return w.addCloth(def), nil
}

// cloth vets a def, and fills in its defaults.
func (c *check) cloth(def *ClothDef) {
	size := c.vector("To", def.To).Sub(c.vector("From", def.From))
	if !c.Failed && (size.X == 0 || size.Y == 0) {
		c.Fail("the area", 0, "From and To at opposite corners")
	}
	def.Columns, def.Rows = cmp.Or(def.Columns, 16), cmp.Or(def.Rows, 16)
	count := float64(c.Within("columns", float64(def.Columns), 2, maxPieces) * c.Within("rows", float64(def.Rows), 2, maxPieces))
	c.Within("columns times rows", count, 0, maxPieces)
	vet.UpTo(&c.Check, "PinEvery", def.PinEvery, maxPieces)
	def.Mass = c.OrDefault("mass", def.Mass, minMass, maxSize, 1)
	c.Size("radius", def.Radius)
	c.SpringDef(&def.Link)
}

func (w *World) addCloth(def ClothDef) Cloth {
	size, columns, rows := def.To.Sub(def.From), def.Columns, def.Rows
	cloth := Cloth{Columns: columns, Rows: rows}
	for row := range rows {
		for column := range columns {
			cloth.Particles = append(cloth.Particles, w.AddParticle(ParticleDef{
				Position: def.From.Add(V(size.X*float64(column)/float64(columns-1), size.Y*float64(row)/float64(rows-1))),
				Mass:     max(def.Mass/float64(columns*rows), minMass),
				Radius:   def.Radius,
				Filter:   def.Filter,
				Pinned:   row == 0 && def.PinEvery > 0 && (column%def.PinEvery == 0 || column == columns-1),
			}))
		}
	}
	cloth.weave(w, def.Link, def.Shear)
	return cloth
}

// weave adds the springs. Those round the rim are solid.
func (c *Cloth) weave(w *World, link SpringDef, shear bool) {
	link.Length = Optional{}
	tie := func(a, b Particle, solid bool) {
		link.Solid = solid
		c.Springs = append(c.Springs, w.AddSpring(a, b, link))
	}
	for y := range c.Rows {
		for x := range c.Columns - 1 {
			tie(c.At(x, y), c.At(x+1, y), y == 0 || y == c.Rows-1)
		}
	}
	for y := range c.Rows - 1 {
		for x := range c.Columns {
			tie(c.At(x, y), c.At(x, y+1), x == 0 || x == c.Columns-1)
		}
	}
	for y := 0; shear && y < c.Rows-1; y++ {
		for x := range c.Columns - 1 {
			tie(c.At(x, y), c.At(x+1, y+1), false)
			tie(c.At(x+1, y), c.At(x, y+1), false)
		}
	}
}

// At returns the particle in a column and a row, or the zero Particle if the
// cloth has none there.
func (c Cloth) At(column, row int) Particle {
	if column < 0 || column >= c.Columns || row < 0 || row >= c.Rows {
		return Particle{}
	}
	return c.Particles[row*c.Columns+column]
}

// Remove takes what is left of the cloth out of its world.
func (c Cloth) Remove() { removeValid(c.Particles) }
