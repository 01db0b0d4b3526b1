package phys3d

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/internal/bundle"
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/cloth"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/links"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/vet"
)

const (
	maxClothParticles = 1_000_000
	// A cloth's usual threads carry waves at the square root of this times its size in
	// metres. Hung by one side, it then stretches 0.3% on Earth, whatever its size and mass.
	clothFirmness = 2500
	// firmStrain is the strain at which they are twice as stiff. That goes as its square.
	firmStrain = 0.04
	// shearShare is how stiff its usual diagonals are, against those.
	shearShare = 0.05
)

// ClothDef describes a rectangle of cloth, or any parallelogram.
type ClothDef struct {
	// From is the corner where the first row starts. Along leads from there to the
	// end of that row, and Across to the start of the last row.
	From, Along, Across Vec3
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
	// Radius is half of its thickness. Zero means 1 cm, or a quarter of the distance
	// between particles if that is less.
	Radius float64
	// Link describes each spring, but for its Length and Solid. Give it a SnapStrain
	// for cloth that tears. With no K or Stiffness, cloth hung by one side stretches
	// about 0.3%, however fine it is, and it stiffens as it stretches, as woven cloth
	// does. Give it a K for an elastic sheet. A step takes longer in proportion to the
	// square root of the stiffness over a particle's mass.
	Link SpringDef
	// Shear adds springs across each cell, which make a sheet of a net. Unless Link
	// has a K or a Stiffness they are soft, so that the cloth still drapes.
	Shear bool
	// Bend runs from 0, which folds freely, to 1, like card. On Earth, that share of
	// the cloth's size, pushed out over an edge, droops by about 45 degrees.
	Bend float64
	// Damping slows each particle, as [BodyDef.Damping] does. Left out, it is 0.5 a second.
	Damping Optional
	// InnerDamping is the rate at which the finest wrinkles are stilled, as the rubbing
	// of its threads would. It leaves the motion of the whole alone. Left out, it is 60 a second.
	InnerDamping Optional
	// AirDensity, in kg/m³, sets the lift and drag on the cloth's faces, in still air
	// and in a [Wind] of any Strength. Left out, it is 1.2. At zero, the cloth feels
	// wind as a body does.
	AirDensity Optional
	// SelfCollision keeps the cloth from passing through itself, at some cost.
	SelfCollision bool
	// Friction resists sliding. Left out, it follows the world's.
	Friction Optional
	// Filter chooses what it collides with.
	Filter Filter
	// UserData is yours.
	UserData any
}

// AddCloth adds a cloth. On an error it adds nothing.
func (w *World) AddCloth(def ClothDef) (Cloth, error) {
	c := w.builder("World.AddCloth")
	usual := def.Link.K == 0 && def.Link.Stiffness == 0
	if c.cloth(&def, w.config.UnitsPerMeter); c.Failed {
		return Cloth{}, c.Err
	}

	// Lengths are in metres here.
	meter, cells := w.config.UnitsPerMeter, float64((def.Columns-1)*(def.Rows-1))
	area := def.Along.Cross(def.Across).Len() / (meter * meter)
	size, density := math.Sqrt(area), def.Mass/area
	spacing := [2]float64{def.Along.Len() / meter / float64(def.Columns-1), def.Across.Len() / meter / float64(def.Rows-1)}
	d := cloth.Def{
		Grid: cloth.Grid{Columns: int32(def.Columns), Rows: int32(def.Rows)},
		Mesh: &body.Mesh{Particles: w.addClothParticles(&def), SelfCollision: def.SelfCollision},
		Air:  float32(def.AirDensity.Or(1.2) * area / cells),
		Calm: float32(def.InnerDamping.Or(60)),
		Size: float32(size),
	}
	if usual {
		d.Firm = firmStrain
	}
	reach := def.Bend * size / 2 // Peirce's bending length
	for way, step := range spacing {
		d.Bend[way] = float32(min(10*density*reach*reach*reach*spacing[1-way]/(step*step*step), maxSize))
	}
	radius := cmp.Or(def.Radius/meter, min(0.01, spacing[0]/4, spacing[1]/4))
	i := w.sim.AddCloth(d, float32(radius), PartDef{Friction: def.Friction, Filter: def.Filter}.surface())

	modulus := clothFirmness * size * density
	for way, k := range [...]float64{modulus * spacing[1] / spacing[0], modulus * spacing[0] / spacing[1], modulus * shearShare, modulus * shearShare} {
		if usual {
			def.Link.K = min(max(k, minSize), maxSize)
		}
		if cloth.Way(way) <= cloth.Across || def.Shear {
			w.weave(i, cloth.Way(way), &def.Link)
		}
	}
	slot.Put(&w.cloths.data, i, def.UserData)
	return w.cloth(i), nil
}

// cloth vets a def, and fills in its defaults.
func (c *check) cloth(def *ClothDef, meter float64) {
	c.vector("From", def.From)
	along, across := c.vector("Along", def.Along), c.vector("Across", def.Across)
	if area := along.Cross(across).Len(); !c.Failed && (area <= 1e-6*along.Len()*across.Len() || area < 1e-8*meter*meter) {
		c.Fail("the area", area, "Along and Across to be two sides of the cloth")
	}
	def.Columns, def.Rows = cmp.Or(def.Columns, 16), cmp.Or(def.Rows, 16)
	count := float64(c.Within("columns", float64(def.Columns), 2, maxClothParticles) * c.Within("rows", float64(def.Rows), 2, maxClothParticles))
	c.Within("columns times rows", count, 0, maxClothParticles)
	vet.UpTo(&c.Check, "PinEvery", def.PinEvery, maxClothParticles)
	vet.UpTo(&c.Check, "Pins", int(def.Pins), int(Sides|Corners))
	def.Mass = c.OrDefault("mass", def.Mass, minMass, maxSize, 1)
	c.Size("radius", def.Radius)
	c.Share("bend", def.Bend)
	c.Optional("damping", def.Damping, 0, maxSize)
	c.Optional("inner damping", def.InnerDamping, 0, maxSize)
	c.Optional("air density", def.AirDensity, 0, maxSize)
	c.Optional("friction", def.Friction, 0, maxSize)
	c.SpringDef(&def.Link)
}

func (w *World) addClothParticles(def *ClothDef) []int32 {
	pinning := bundle.Pinning{Columns: def.Columns, Rows: def.Rows, Every: def.PinEvery, Pins: def.Pins}
	slots := make([]int32, 0, def.Columns*def.Rows)
	d := body.Def{Particle: true, Soft: true, Mass: float32(max(def.Mass/float64(cap(slots)), minMass)), GravityScale: 1, Damping: float32(def.Damping.Or(0.5))}
	for row := range def.Rows {
		start := def.From.Add(def.Across.Scale(float64(row) / float64(def.Rows-1)))
		for column := range def.Columns {
			d.Kind, d.Pose = roster.Dynamic, vec.Pose{P: w.in(start.Add(def.Along.Scale(float64(column) / float64(def.Columns-1))))}
			if pinning.Pinned(column, row) {
				d.Kind = roster.Kinematic
			}
			i := w.sim.AddBody(d)
			slot.Put(&w.bodies, i, bodyExtra{})
			slots = append(slots, i)
		}
	}
	return slots
}

// weave adds all of a cloth's springs that run one way.
func (w *World) weave(i int32, way cloth.Way, link *SpringDef) {
	d, places := w.sim.Cloths.Def(i), w.sim.Bodies.Position
	for index := range int32(len(d.Mesh.Particles)) {
		if from, to, ok := d.Ends(index, way); ok {
			a, b := d.Mesh.Particles[from], d.Mesh.Particles[to]
			spring := links.Describe(body.Anchor{Body: a}, body.Anchor{Body: b}, places[b].P.Sub(places[a].P).Len(), link)
			slot.Put(&w.springData, w.sim.Weave(i, index, way, spring), link.UserData)
		}
	}
}
