package phys3d

import (
	"cmp"
	"iter"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/field"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/fields"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/phys"
)

// FieldKind says how a field pushes.
type FieldKind = phys.FieldKind

// The kinds of field.
const (
	Attractor = phys.Attractor // accelerates things towards Position by Strength / distance²
	Repulsor  = phys.Repulsor  // does the same away from Position
	Wind      = phys.Wind      // pushes by Strength times the difference between Velocity and their own
	Custom    = phys.Custom    // accelerates things by what Func returns
)

// FieldDef describes a field, which acts on the centres of dynamic bodies and
// on particles. The particles of a soft body share one body's worth of wind;
// for cloth, see [ClothDef.AirDensity].
type FieldDef struct {
	// Kind says how it pushes. Zero is Attractor.
	Kind FieldKind
	// Position is the centre of an attractor or a repulsor.
	Position Vec3
	// Strength is in units³/s² for an attractor or a repulsor, and in kg/s for
	// wind. Zero means 1 m³/s² or 1 kg/s.
	Strength float64
	// Radius is the size of an attractor or a repulsor. Inside it the pull
	// fades to nothing at the centre, as in a planet. Zero means 0.1 m.
	Radius float64
	// Velocity is that of the wind, in units/s.
	Velocity Vec3
	// Func returns the acceleration, in units/s², of a thing at a position and
	// velocity at a time. It is called during the step, from the goroutine
	// that steps, and cannot change the world. While a world has such a field,
	// nothing in it sleeps.
	Func func(position, velocity Vec3, time float64) Vec3
	// Region, unless zero, is the only place where the field acts.
	Region geom.Box
	// Ignore has a bit for each of the [Filter.Layers] that it leaves alone.
	Ignore uint32
	// UserData is yours.
	UserData any
}

// Field is a handle to a field.
type Field struct{ handle }

// AddField adds a field, and wakes everything. If the definition is bad, the
// handle is stale.
func (w *World) AddField(def FieldDef) Field {
	c := w.edit("World.AddField", true)
	f := c.field(def)
	if c.Failed {
		return Field{handle{w: w}}
	}
	i := w.sim.Fields.Add(f)
	w.sim.WakeAll()
	slot.Put(&w.fieldDefs, i, def)
	return Field{handle{w, w.sim.Fields.Slots.ID(i)}}
}

func (c *check) field(def FieldDef) field.Field {
	w := c.world
	f := field.Field{
		Position: w.in(c.vector("position", def.Position)),
		Velocity: w.in(c.vector("velocity", def.Velocity)),
		Radius:   max(cmp.Or(w.inLength(c.Size("radius", def.Radius)), 0.1), 1e-6),
		Region:   w.inBox(c.box("region", def.Region)),
		Ignore:   def.Ignore,
	}
	switch vet.UpTo(&c.Check, "kind", def.Kind, Custom) {
	case Attractor:
		f.Pull = w.pull(c, def.Strength)
	case Repulsor:
		f.Pull = -w.pull(c, def.Strength)
	case Wind:
		f.Drag = float32(cmp.Or(c.Size("strength", def.Strength), 1))
	case Custom:
		if def.Func == nil {
			c.Fail("Func", "nil", "a function")
		}
		f.Func = w.custom(def.Func)
	}
	return f
}

// pull vets a strength in metres, since a modest one in pixels is a huge number.
func (w *World) pull(c *check, strength float64) float32 {
	unit := w.config.UnitsPerMeter
	return float32(cmp.Or(c.Size("strength", strength/unit/unit/unit), 1))
}

func (w *World) custom(f func(position, velocity Vec3, time float64) Vec3) fields.Func[vec.V] {
	return func(position, velocity vec.V, intoStep float32) vec.V {
		c := w.check("FieldDef.Func")
		if f == nil {
			c.Fail("the function", "missing", "it given again with Field.SetDef, since a stored snapshot cannot hold it")
			return vec.V{}
		}
		return w.in(c.vector("the result", f(w.out(position), w.out(velocity), w.clock.Time+float64(intoStep))))
	}
}

// Fields lists the fields. Any may be added or removed meanwhile.
func (w *World) Fields() iter.Seq[Field] { return handles(w, &w.sim.Fields.Slots, Field.Valid) }

// Valid reports whether the field is in its world.
func (f Field) Valid() bool { return f.w != nil && f.w.sim.Fields.Slots.Holds(f.id) }

// Remove takes the field out of its world, and wakes everything.
func (f Field) Remove() {
	if c := f.w.edit("Field.Remove", f.Valid()); !c.Failed {
		f.w.sim.Fields.Remove(f.id.Index)
		f.w.sim.WakeAll()
		f.w.fieldDefs[f.id.Index] = FieldDef{}
	}
}

// Def returns the field's definition.
func (f Field) Def() FieldDef {
	if !f.w.live("Field.Def", f.Valid()) {
		return FieldDef{}
	}
	return f.w.fieldDefs[f.id.Index]
}

// SetDef changes the field. A change wakes everything.
func (f Field) SetDef(def FieldDef) {
	c := f.w.edit("Field.SetDef", f.Valid())
	if c.Failed {
		return
	}
	if changed := c.field(def); !c.Failed {
		if f.w.sim.Fields.Set(f.id.Index, changed) {
			f.w.sim.WakeAll()
		}
		f.w.fieldDefs[f.id.Index] = def
	}
}

// UserData returns the value kept with the field.
func (f Field) UserData() any {
	if !f.w.live("Field.UserData", f.Valid()) {
		return nil
	}
	return f.w.fieldDefs[f.id.Index].UserData
}

// SetUserData keeps a value with the field.
func (f Field) SetUserData(data any) {
	if f.w.live("Field.SetUserData", f.Valid()) {
		f.w.fieldDefs[f.id.Index].UserData = data
	}
}
