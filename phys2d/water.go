package phys2d

import (
	"iter"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/water"
	"github.com/jostle/jostle/internal/slot"
)

// WaterDef describes a body of water. It lifts each thing by the weight of what
// the thing displaces, and drags it towards the current. Things do not move the
// water: there are no waves, and the level stays where it is put.
//
// The zero WaterDef is a still sea whose surface is at y = 0.
type WaterDef struct {
	// Level is the y of the surface, or its x if gravity is along x. The surface
	// is always square to gravity, and tilts about the middle of Region, or
	// else of the world's bounds. Left out, it is the top of Region, or else 0.
	Level Optional
	// Region, unless zero, is the only place where there is water, and a Level
	// beyond it counts as its edge. It has no walls. Where two waters overlap,
	// both act.
	Region geom.Rect
	// Density is in kilograms per square metre, whatever the world's unit. Zero
	// means 2, in which a body of the default density floats half under.
	Density float64
	// Drag and AngularDrag are the rates, per second, at which a thing that
	// floats loses its speed through the water, and its spin. They grow with the
	// mass of water displaced, so a stone is slowed less, and a ball held under,
	// more. Left out, each is 2.
	Drag, AngularDrag Optional
	// Current is the velocity of the water, in units/s. Nothing sleeps in one.
	Current Vec2
	// Ignore has a bit for each of the [Filter.Layers] that it leaves alone.
	Ignore uint32
	// UserData is yours.
	UserData any
}

// Water is a handle to a body of water.
type Water struct{ handle }

// Floater is a thing that water acts on: a [Body], a [Particle], a [Cloth] or a
// [SoftBody]. Only this package implements it.
//
// A body displaces its area, less its sensors; a particle, the disc of its radius;
// a cloth, what its particles do; and a soft body, the area that it has now, less its
// holes. Lines, and particles with no radius, feel neither lift nor drag.
type Floater interface{ floats() }

func (Body) floats()     {}
func (Particle) floats() {}
func (Cloth) floats()    {}
func (SoftBody) floats() {}

// AddWater adds a body of water, and wakes what is in it. If the definition is
// bad, the handle is stale.
func (w *World) AddWater(def WaterDef) Water {
	c := w.edit("World.AddWater", true)
	d := c.water(def)
	if c.Failed {
		return Water{handle{w: w}}
	}
	i := w.sim.AddWater(d)
	slot.Put(&w.waterDefs, i, def)
	return Water{handle{w, w.sim.Water.Slots.ID(i)}}
}

func (c *check) water(def WaterDef) water.Def {
	w := c.world
	return water.Def{
		Level:       w.inLength(c.Number("level", def.Level.Or(0))),
		Brimful:     def.Level == Optional{},
		Region:      w.inRect(c.rect("region", def.Region)),
		Density:     float32(c.OrDefault("density", def.Density, minMass, maxSize, 2)),
		Drag:        float32(c.Size("drag", def.Drag.Or(2))),
		AngularDrag: float32(c.Size("angular drag", def.AngularDrag.Or(2))),
		Current:     w.in(c.vector("current", def.Current)),
		Ignore:      def.Ignore,
	}
}

// Waters lists the bodies of water. Any may be added or removed meanwhile.
func (w *World) Waters() iter.Seq[Water] { return handles(w, &w.sim.Water.Slots, Water.Valid) }

// Valid reports whether the water is in its world.
func (wt Water) Valid() bool { return wt.w != nil && wt.w.sim.Water.Slots.Holds(wt.id) }

// Remove takes the water out of its world, and wakes what was in it.
func (wt Water) Remove() {
	if c := wt.w.edit("Water.Remove", wt.Valid()); !c.Failed {
		wt.w.sim.RemoveWater(wt.id.Index)
		wt.w.waterDefs[wt.id.Index] = WaterDef{}
	}
}

// Def returns the water's definition.
func (wt Water) Def() WaterDef {
	if !wt.w.live("Water.Def", wt.Valid()) {
		return WaterDef{}
	}
	return wt.w.waterDefs[wt.id.Index]
}

// SetDef changes the water. A change wakes what was in it, or is now.
func (wt Water) SetDef(def WaterDef) {
	wt.change("Water.SetDef", func(WaterDef) WaterDef { return def })
}

// SetLevel sets [WaterDef.Level]. Call it before each step for a tide.
func (wt Water) SetLevel(level float64) {
	wt.change("Water.SetLevel", func(def WaterDef) WaterDef { def.Level = Some(level); return def })
}

// change edits the definition, unless the edit leaves it wrong.
func (wt Water) change(call string, edit func(WaterDef) WaterDef) {
	c := wt.w.edit(call, wt.Valid())
	if c.Failed {
		return
	}
	def := edit(wt.w.waterDefs[wt.id.Index])
	if d := c.water(def); !c.Failed {
		wt.w.sim.SetWater(wt.id.Index, d)
		wt.w.waterDefs[wt.id.Index] = def
	}
}

// Surface returns the point that the surface tilts about, and the direction out
// of the water: against gravity, or with none, +y.
func (wt Water) Surface() (point, up Vec2) {
	if !wt.w.live("Water.Surface", wt.Valid()) {
		return Vec2{}, Vec2{}
	}
	pivot, up := wt.w.sim.Water.Surface(wt.id.Index)
	return wt.w.out(pivot), up
}

// Submerged returns the share of a thing's area that is in the water, from 0 to
// 1, whatever its kind and layers. A thing with no area is judged by its centre.
func (wt Water) Submerged(thing Floater) float64 {
	const call = "Water.Submerged"
	if !wt.w.live(call, wt.Valid()) {
		return 0
	}
	var h handle
	switch thing := thing.(type) {
	case Body:
		h = thing.handle
	case Particle:
		h = thing.handle
	case SoftBody:
		h = thing.mover()
	case Cloth:
		if thing.w == wt.w && thing.Valid() {
			particles, sum := thing.Particles(), 0.0
			for _, p := range particles {
				sum += wt.Submerged(p)
			}
			return sum / float64(len(particles))
		}
	}
	if !wt.w.live(call, h.w == wt.w && h.isBody()) {
		return 0
	}
	bulk := wt.w.sim.Bulk(h.id.Index)
	if _, whole := thing.(SoftBody); !whole {
		bulk.Mesh = nil
	}
	return wt.w.sim.Water.Submerged(wt.id.Index, bulk)
}

// UserData returns the value kept with the water.
func (wt Water) UserData() any {
	if !wt.w.live("Water.UserData", wt.Valid()) {
		return nil
	}
	return wt.w.waterDefs[wt.id.Index].UserData
}

// SetUserData keeps a value with the water.
func (wt Water) SetUserData(data any) {
	if wt.w.live("Water.SetUserData", wt.Valid()) {
		wt.w.waterDefs[wt.id.Index].UserData = data
	}
}
