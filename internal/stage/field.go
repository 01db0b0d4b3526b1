package stage

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys"
)

// FieldState is what a stage keeps of a field.
type FieldState[V Vector[V], B Box[V]] struct {
	Now   FieldDef[V, B] // as it is now, with defaults filled in
	Color display.Color
	Blown V // how far the wind has carried its streaks
}

// NewFieldState reads an entry, in a scene with so many units to a metre.
func NewFieldState[B Box[V], V Vector[V]](c *Core[V], spec *scenefile.Field[V], meter float64) FieldState[V, B] {
	kind, strength := phys.FieldKind(spec.Type), meter*meter*meter
	if kind == phys.Wind {
		strength = 1
	}
	return FieldState[V, B]{Color: ColorOr(spec.Color, display.Mist), Now: FieldDef[V, B]{
		Kind:     kind,
		Position: spec.At,
		Strength: *cmp.Or(spec.Strength, &strength),
		Radius:   cmp.Or(spec.Radius, meter/10),
		Velocity: spec.Velocity,
		Region:   B(spec.Region.Span()),
		Ignore:   c.Filters.Mask(spec.Ignore),
	}}
}

// Literal returns a definition in which no strength means no push.
func (f *FieldState[V, B]) Literal() FieldDef[V, B] {
	def := f.Now
	def.Strength = cmp.Or(def.Strength, 1e-70) // too small for float32 in any unit
	return def
}

// SettingsThrough returns the field's settings, which call pass when they change.
func (f *FieldState[V, B]) SettingsThrough(pass func()) []Setting {
	def, set := &f.Now, func(float64) { pass() }
	all := []Setting{Kept("strength", document.Size, &def.Strength, set)}
	if def.Kind == phys.Wind {
		all = append(all, KeptParts("velocity", &def.Velocity, pass)...)
	} else {
		all = append(append(all, KeptParts("at", &def.Position, pass)...), Kept("radius", document.Positive, &def.Radius, set))
	}
	return append(all, Corners("region", func() B { return def.Region }, func(r B) { def.Region = r; pass() })...)
}

// Blow moves the streaks on by a step.
func (f *FieldState[V, B]) Blow() { f.Blown = f.Blown.Add(f.Now.Velocity.Scale(1.0 / display.Rate)) }

// Draw shows an attractor or a repulsor as a glow, and a wind as streaks in its
// region, or with none, in the area in view.
func (f *FieldState[V, B]) Draw(l Pen[V], view B, streaks int) {
	switch {
	case f.Color.A == 0 || f.Now.Strength == 0:
	case f.Now.Kind == phys.Wind:
		const exposure = 0.06 // seconds
		if !f.Now.Region.Empty() {
			view = f.Now.Region
		}
		tail := f.Now.Velocity.Scale(-exposure)
		for i := range streaks {
			head, inward := Drifted(i, scenefile.Span[V](view), f.Blown)
			l.Line(head, head.Add(tail), 1.5*l.Unit(), f.Color.Fade(0.22*inward))
		}
	default:
		const halos = 8
		radius := max(f.Now.Radius, float64(4*l.Unit()))
		for i := halos; i > 0; i-- {
			l.Dot(f.Now.Position, radius*(1+float64(i*i)/40), f.Color.Fade(0.035))
		}
		l.Dot(f.Now.Position, radius, f.Color)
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
