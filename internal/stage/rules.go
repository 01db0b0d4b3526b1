package stage

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys2d"
)

func config(w *scenefile.World, onMisuse func(error)) phys2d.Config {
	return phys2d.Config{
		Gravity:            gravity(w),
		Drag:               w.Drag,
		Bounds:             w.Bounds.Rect(),
		Restitution:        w.Restitution,
		Friction:           optional(w.Friction),
		ParticleCollisions: w.ParticleCollisions,
		NoSleep:            w.Sleep != nil && !*w.Sleep,
		MinHitSpeed:        w.MinHitSpeed,
		UnitsPerMeter:      w.UnitsPerMeter,
		Substeps:           w.Substeps,
		Iterations:         w.Iterations,
		MaxFrame:           w.MaxFrame,
		Integrator:         phys2d.Integrator(w.Integrator),
		Response:           phys2d.Response(w.Response),
		OnMisuse:           onMisuse,
	}
}

func gravity(w *scenefile.World) geom.Vec2 {
	return *cmp.Or(w.Gravity, new(geom.V(0, -10*cmp.Or(w.UnitsPerMeter, 1))))
}

// rules is the thing that goes by the name "world".
type rules struct{ *phys2d.World }

func (rules) Valid() bool   { return true }
func (w rules) handle() any { return w.World }

func (w rules) settings() []setting {
	now := w.Config
	all := []setting{
		number("drag", document.Share, func() float64 { return now().Drag }, w.SetDrag),
		number("restitution", document.Share, func() float64 { return now().Restitution }, w.SetRestitution),
		number("friction", document.Size, func() float64 { return now().Friction.Or(0) }, w.SetFriction),
		count("substeps", 1000, func() int { return now().Substeps }, w.SetSubsteps),
		count("iterations", 100, func() int { return now().Iterations }, w.SetIterations),
		choice("integrator", scenefile.Integrator(0).Words(), func() phys2d.Integrator { return now().Integrator }, w.SetIntegrator),
		choice("response", scenefile.Response(0).Words(), func() phys2d.Response { return now().Response }, w.SetResponse),
		flag("particle_collisions", func() bool { return now().ParticleCollisions }, w.SetParticleCollisions),
		flag("sleep", func() bool { return !now().NoSleep }, func(on bool) { w.SetNoSleep(!on) }),
	}
	all = append(all, vector("gravity", func() geom.Vec2 { return now().Gravity }, w.SetGravity)...)
	if now().Bounds.Empty() {
		return all
	}
	return append(all, corners("bounds", func() geom.Rect { return now().Bounds }, w.SetBounds)...)
}
