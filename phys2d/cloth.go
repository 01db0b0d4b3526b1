package phys2d

import (
	"cmp"
	"iter"
	"slices"

	"github.com/jostle/jostle/internal/bundle"
	"github.com/jostle/jostle/internal/slot"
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
	// Pins pins sides and corners. Any particle can be pinned or let go later.
	Pins Pins
	// Mass is that of the whole cloth, in kilograms. Zero means 1.
	Mass float64
	// Radius is that of each particle. At zero the cloth passes through bodies.
	Radius float64
	// Link describes each spring, but for its Length and Solid. Give it a
	// SnapStrain for cloth that tears.
	Link SpringDef
	// Shear adds springs across each cell, which make a sheet of a net.
	Shear bool
	// Filter chooses what it collides with.
	Filter Filter

	// UserData is yours.
	UserData any
}

// Cloth is a handle to a cloth. It is a grid of ordinary particles and springs, which
// can be pinned, tied, grabbed and removed. Events name it by its particles.
type Cloth struct{ handle }

// AddCloth adds a cloth. On an error it adds nothing.
func (w *World) AddCloth(def ClothDef) (Cloth, error) {
	c := w.builder("World.AddCloth")
	if c.cloth(&def); c.Failed {
		return Cloth{}, c.Err
	}
	return Cloth{handle{w, w.bundles[cloths].Add(w.weave(def))}}, nil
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
	vet.UpTo(&c.Check, "Pins", int(def.Pins), int(Sides|Corners))
	def.Mass = c.OrDefault("mass", def.Mass, minMass, maxSize, 1)
	c.Size("radius", def.Radius)
	c.SpringDef(&def.Link)
}

// weave adds the particles and the springs of a grid. The springs round its rim are solid.
func (w *World) weave(def ClothDef) bundle.Bundle {
	size, columns, rows := def.To.Sub(def.From), def.Columns, def.Rows
	grid := bundle.Bundle{Columns: columns, Data: def.UserData}
	pinning := bundle.Pinning{Columns: columns, Rows: rows, Every: def.PinEvery, Pins: def.Pins}
	for row := range rows {
		for column := range columns {
			grid.Particles = append(grid.Particles, w.AddParticle(ParticleDef{
				Position: def.From.Add(V(size.X*float64(column)/float64(columns-1), size.Y*float64(row)/float64(rows-1))),
				Mass:     max(def.Mass/float64(columns*rows), minMass),
				Radius:   def.Radius,
				Filter:   def.Filter,
				Pinned:   pinning.Pinned(column, row),
			}).id)
		}
	}

	def.Link.Length = Optional{}
	tie := func(a, b slot.ID, solid bool) {
		def.Link.Solid = solid
		grid.Springs = append(grid.Springs, w.AddSpring(Particle{handle{w, a}}, Particle{handle{w, b}}, def.Link).id)
	}
	for y := range rows {
		for x := range columns - 1 {
			tie(grid.At(x, y), grid.At(x+1, y), y == 0 || y == rows-1)
		}
	}
	for y := range rows - 1 {
		for x := range columns {
			tie(grid.At(x, y), grid.At(x, y+1), x == 0 || x == columns-1)
		}
	}
	for y := 0; def.Shear && y < rows-1; y++ {
		for x := range columns - 1 {
			tie(grid.At(x, y), grid.At(x+1, y+1), false)
			tie(grid.At(x+1, y), grid.At(x, y+1), false)
		}
	}
	return grid
}

// Cloths lists the cloths. Any may be added or removed meanwhile.
func (w *World) Cloths() iter.Seq[Cloth] { return handles(w, &w.bundles[cloths].Slots, Cloth.Valid) }

// Cloth returns the cloth that the particle is on, or the zero Cloth.
func (p Particle) Cloth() Cloth { return Cloth{p.owner("Particle.Cloth", cloths)} }

// Valid reports whether the cloth is in its world, as it is while any of its particles are.
func (c Cloth) Valid() bool { return c.isBundle(cloths) }

// Remove takes what is left of the cloth out of its world.
func (c Cloth) Remove() { c.removeBundle("Cloth.Remove", cloths) }

// Columns returns [ClothDef.Columns].
func (c Cloth) Columns() int { return c.bundle("Cloth.Columns", cloths).Columns }

// Rows returns [ClothDef.Rows].
func (c Cloth) Rows() int { return c.bundle("Cloth.Rows", cloths).Rows() }

// At returns the particle in a column and a row, which count from 0, or the zero
// Particle if the cloth has none there.
func (c Cloth) At(column, row int) Particle {
	return c.w.particleOrNone(c.bundle("Cloth.At", cloths).At(column, row))
}

// Particles returns a new slice of the particles that are left, row by row.
func (c Cloth) Particles() []Particle {
	return left(c.w, c.bundle("Cloth.Particles", cloths).Particles, Particle.Valid)
}

// Springs returns a new slice of the springs that are left: those along the rows, row
// by row; then those between the rows, likewise; then any across the cells.
func (c Cloth) Springs() []Spring {
	return left(c.w, c.bundle("Cloth.Springs", cloths).Springs, Spring.Valid)
}

// Filter returns [ClothDef.Filter], as the first particle that is left has it.
func (c Cloth) Filter() Filter {
	for _, id := range c.bundle("Cloth.Filter", cloths).Particles {
		if p := c.w.particleOrNone(id); p.Valid() {
			return p.Filter()
		}
	}
	return Filter{}
}

// SetFilter sets [ClothDef.Filter].
func (c Cloth) SetFilter(filter Filter) {
	if check := c.w.edit("Cloth.SetFilter", c.Valid()); check.Failed {
		return
	}
	for _, p := range c.Particles() {
		p.SetFilter(filter)
	}
}

// Asleep reports whether the cloth is at rest and costing nothing.
func (c Cloth) Asleep() bool {
	awake := func(id slot.ID) bool { p := c.w.particleOrNone(id); return p.Valid() && !p.Asleep() }
	return !slices.ContainsFunc(c.bundle("Cloth.Asleep", cloths).Particles, awake) && c.Valid()
}

// UserData returns the value kept with the cloth.
func (c Cloth) UserData() any { return c.bundle("Cloth.UserData", cloths).Data }

// SetUserData keeps a value with the cloth.
func (c Cloth) SetUserData(data any) { c.setBundleData("Cloth.SetUserData", cloths, data) }
