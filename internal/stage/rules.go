package stage

import (
	"slices"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys"
)

// ConfigOf returns the rules that a file gives.
func ConfigOf[B Box[V], V Vector[V]](w *scenefile.World[V], onMisuse func(error)) Config[V, B] {
	return Config[V, B]{
		Gravity:            w.Pull(),
		Drag:               w.Drag,
		Bounds:             B(w.Bounds.Span()),
		Restitution:        w.Restitution,
		Friction:           Optional(w.Friction),
		ParticleCollisions: w.ParticleCollisions,
		NoSleep:            w.Sleep != nil && !*w.Sleep,
		MinHitSpeed:        w.MinHitSpeed,
		UnitsPerMeter:      w.UnitsPerMeter,
		Substeps:           w.Substeps,
		Iterations:         w.Iterations,
		MaxFrame:           w.MaxFrame,
		Integrator:         phys.Integrator(w.Integrator),
		Response:           phys.Response(w.Response),
		OnMisuse:           onMisuse,
	}
}

// A World is either kind, with its own type of [Config].
type World[V, B any, C ~Config[V, B]] interface {
	Config() C
	SetGravity(V)
	SetBounds(B)
	SetDrag(float64)
	SetRestitution(float64)
	SetFriction(float64)
	SetSubsteps(int)
	SetIterations(int)
	SetIntegrator(phys.Integrator)
	SetResponse(phys.Response)
	SetParticleCollisions(bool)
	SetNoSleep(bool)
}

// EnrolWorld gives a world the name "world".
func EnrolWorld[V Vector[V], B Box[V], C ~Config[V, B]](c *Core[V], w World[V, B, C]) {
	c.groups["world"] = &Group{Things: []Thing{rules[V, B, C]{w}}}
}

type rules[V Vector[V], B Box[V], C ~Config[V, B]] struct{ World[V, B, C] }

func (rules[V, B, C]) Valid() bool   { return true }
func (w rules[V, B, C]) Handle() any { return w.World }

func (w rules[V, B, C]) Settings() []Setting {
	now := func() Config[V, B] { return Config[V, B](w.Config()) }
	all := []Setting{
		Number("drag", document.Share, func() float64 { return now().Drag }, w.SetDrag),
		Number("restitution", document.Share, func() float64 { return now().Restitution }, w.SetRestitution),
		Number("friction", document.Size, func() float64 { return now().Friction.Or(0) }, w.SetFriction),
		count("substeps", 1000, func() int { return now().Substeps }, w.SetSubsteps),
		count("iterations", 100, func() int { return now().Iterations }, w.SetIterations),
		Choice("integrator", scenefile.Integrator(0).Words(), func() phys.Integrator { return now().Integrator }, w.SetIntegrator),
		Choice("response", scenefile.Response(0).Words(), func() phys.Response { return now().Response }, w.SetResponse),
		Flag("particle_collisions", func() bool { return now().ParticleCollisions }, w.SetParticleCollisions),
		Flag("sleep", func() bool { return !now().NoSleep }, func(on bool) { w.SetNoSleep(!on) }),
	}
	return slices.Concat(all,
		Parts("gravity", func() V { return now().Gravity }, w.SetGravity),
		Corners("bounds", func() B { return now().Bounds }, w.SetBounds))
}
