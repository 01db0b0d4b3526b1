package stage

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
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
func (f *Field[V, B]) Draw(l Pen[V], view B, streaks int) {
	switch {
	case f.color.A == 0 || f.Now.Strength == 0:
	case f.Now.Kind == phys.Wind:
		const exposure = 0.06 // seconds
		if !f.Now.Region.Empty() {
			view = f.Now.Region
		}
		tail := f.Now.Velocity.Scale(-exposure)
		for i := range streaks {
			head, inward := Drifted(i, scenefile.Span[V](view), f.blown)
			l.Line(head, head.Add(tail), 1.5*l.Unit(), f.color.Fade(0.22*inward))
		}
	default:
		const halos = 8
		radius := max(f.Now.Radius, float64(4*l.Unit()))
		for i := halos; i > 0; i-- {
			l.Dot(f.Now.Position, radius*(1+float64(i*i)/40), f.color.Fade(0.035))
		}
		l.Dot(f.Now.Position, radius, f.color)
	}
}

// Drifted returns where the ith speck in an area is once it has been carried so
// far, and a share that falls to zero at the edges, where it wraps round.
func Drifted[V Vector[V]](i int, area scenefile.Span[V], carried V) (at V, inward float64) {
	// Multiples of these, less their whole parts, cover a square or a cube evenly.
	strides := [...]float64{0.7548776662466927, 0.5698402909980532, math.Sqrt2 - 1}
	at, inward = area.Max.Sub(area.Min), 0.1
	for k, size := range scenefile.Axes(&at) {
		x := float64(float64(i)*strides[k]) + *scenefile.Axes(&carried)[k] / *size
		x -= math.Floor(x)
		*size, inward = float64(x**size), min(inward, x, 1-x)
	}
	return area.Min.Add(at), inward / 0.1
}
