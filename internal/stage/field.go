package stage

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

type field struct {
	phys2d.Field
	def   phys2d.FieldDef // as it is now, with defaults filled in
	color display.Color
	blown geom.Vec2 // how far the wind has carried its streaks
}

func (s *Stage) addField(spec *scenefile.Field) error {
	kind, meter := phys2d.FieldKind(spec.Type), s.world.Config().UnitsPerMeter
	strength := meter * meter * meter
	if kind == phys2d.Wind {
		strength = 1
	}
	f := &field{color: colorOr(spec.Color, display.Mist), def: phys2d.FieldDef{
		Kind:     kind,
		Position: spec.At,
		Strength: *cmp.Or(spec.Strength, &strength),
		Radius:   cmp.Or(spec.Radius, meter/10),
		Velocity: spec.Velocity,
		Region:   spec.Region.Rect(),
		Ignore:   s.filters.mask(spec.Ignore),
	}}
	f.Field = s.world.AddField(f.literal())
	s.fields = append(s.fields, f)
	return s.enrol(spec.Name, group{things: []thing{f}})
}

// literal returns a definition in which no strength means no push.
func (f *field) literal() phys2d.FieldDef {
	def := f.def
	def.Strength = cmp.Or(def.Strength, 1e-70) // too small for float32 in any unit
	return def
}

func (f *field) handle() any { return f.Field }

func (f *field) settings() []setting {
	def, set := &f.def, func(float64) { f.SetDef(f.literal()) }
	all := []setting{kept("strength", document.Size, &def.Strength, set)}
	if def.Kind == phys2d.Wind {
		all = append(all,
			kept("velocity.x", document.Any, &def.Velocity.X, set),
			kept("velocity.y", document.Any, &def.Velocity.Y, set))
	} else {
		all = append(all,
			kept("at.x", document.Any, &def.Position.X, set),
			kept("at.y", document.Any, &def.Position.Y, set),
			kept("radius", document.Positive, &def.Radius, set))
	}
	if def.Region.Empty() {
		return all
	}
	return slices.Concat(all, corners("region", func() geom.Rect { return def.Region }, func(r geom.Rect) { def.Region = r; set(0) }))
}

func (s *Stage) blowStreaks() {
	for _, f := range s.fields {
		f.blown = f.blown.Add(f.def.Velocity.Scale(phys2d.StepTime))
	}
}

func (f *field) draw(l *display.List) {
	switch {
	case f.color.A == 0 || f.def.Strength == 0:
	case f.def.Kind == phys2d.Wind:
		f.drawStreaks(l)
	default:
		const halos = 8
		radius := max(f.def.Radius, float64(4*l.Unit()))
		for i := halos; i > 0; i-- {
			l.Dot(f.def.Position, radius*(1+float64(i*i)/40), f.color.Fade(0.035))
		}
		l.Dot(f.def.Position, radius, f.color)
	}
}

// drawStreaks shows a wind as specks that it carries, and that wrap round.
func (f *field) drawStreaks(l *display.List) {
	const (
		streaks  = 48
		exposure = 0.06 // seconds
	)
	tail := f.def.Velocity.Scale(-exposure)
	for i := range streaks {
		head, inward := drifted(i, cmp.Or(f.def.Region, l.View), f.blown)
		l.Line(head, head.Add(tail), 1.5*l.Unit(), f.color.Fade(0.22*inward))
	}
}

// drifted returns where the ith speck in an area is once it has been carried so
// far, and a share that falls to zero at the edges, where it wraps round.
func drifted(i int, area geom.Rect, carried geom.Vec2) (at geom.Vec2, inward float64) {
	// Multiples of these, less their whole parts, cover a square evenly.
	const strideX, strideY = 0.7548776662466927, 0.5698402909980532
	wrap := func(x float64) float64 { return x - math.Floor(x) }
	size := area.Size()
	x := wrap(float64(float64(i)*strideX) + carried.X/size.X)
	y := wrap(float64(float64(i)*strideY) + carried.Y/size.Y)
	return area.Min.Add(geom.V(float64(x*size.X), float64(y*size.Y))), min(x, 1-x, y, 1-y, 0.1) / 0.1
}
