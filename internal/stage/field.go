package stage

import (
	"cmp"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/draw"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys"
)

// A Field is one of either world.
type Field[V Vector[V], B Box[V]] struct {
	Now FieldDef[V, B] // as it is now, with defaults filled in

	handle interface{ Valid() bool }
	pass   func() // tells the world of a change to Now
	color  display.Color
	blown  V // how far the wind has carried its streaks
}

// AddField reads an entry, in a scene with so many units to a metre, and makes it with a world's own method.
func AddField[B Box[V], V Vector[V], Def ~FieldDef[V, B], Handle interface {
	Valid() bool
	SetDef(Def)
}](c *Core[V], spec *scenefile.Field[V], meter float64, add func(Def) Handle) (*Field[V, B], error) {
	kind, strength := phys.FieldKind(spec.Type), meter*meter*meter
	if kind == phys.Wind {
		strength = 1
	}
	f := &Field[V, B]{color: ColorOr(spec.Color, display.Mist), Now: FieldDef[V, B]{
		Kind:     kind,
		Position: spec.At,
		Strength: *cmp.Or(spec.Strength, &strength),
		Radius:   cmp.Or(spec.Radius, meter/10),
		Velocity: spec.Velocity,
		Region:   B(spec.Region.Span()),
		Ignore:   c.Filters.Mask(spec.Ignore),
	}}
	made := add(Def(f.literal()))
	f.handle, f.pass = made, func() { made.SetDef(Def(f.literal())) }
	return f, c.EnrolOne(spec.Name, f)
}

// literal returns a definition in which no strength means no push.
func (f *Field[V, B]) literal() FieldDef[V, B] {
	def := f.Now
	def.Strength = cmp.Or(def.Strength, 1e-70) // too small for float32 in any unit
	return def
}

// Valid implements [Thing].
func (f *Field[V, B]) Valid() bool { return f.handle.Valid() }

// Handle implements [Thing].
func (f *Field[V, B]) Handle() any { return f.handle }

// Settings implements [Thing].
func (f *Field[V, B]) Settings() []Setting {
	def, pass, set := &f.Now, f.pass, func(float64) { f.pass() }
	all := []Setting{Kept("strength", document.Size, &def.Strength, set)}
	if def.Kind == phys.Wind {
		all = append(all, KeptParts("velocity", &def.Velocity, pass)...)
	} else {
		all = append(append(all, KeptParts("at", &def.Position, pass)...), Kept("radius", document.Positive, &def.Radius, set))
	}
	return append(all, Corners("region", func() B { return def.Region }, func(r B) { def.Region = r; pass() })...)
}

// Blow moves the streaks on by a step.
func (f *Field[V, B]) Blow() { f.blown = f.blown.Add(f.Now.Velocity.Scale(1.0 / display.Rate)) }

// Draw shows an attractor or a repulsor as a glow, and a wind as streaks in its
// region, or with none, in the area in view.
func (f *Field[V, B]) Draw(l draw.Pen[V], view B, streaks int) {
	switch {
	case f.color.A == 0 || f.Now.Strength == 0:
	case f.Now.Kind == phys.Wind:
		if !f.Now.Region.Empty() {
			view = f.Now.Region
		}
		draw.Wind(l, scenefile.Span[V](view), f.Now.Velocity, f.blown, streaks, f.color)
	default:
		draw.Glow(l, f.Now.Position, f.Now.Radius, f.color)
	}
}
