package phys3d

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/sim"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/rules"
	"github.com/jostle/jostle/internal/vet"
)

// Config holds a world's rules. The zero Config is in metres, with no gravity,
// drag, bounce or walls.
type Config struct {
	// Gravity is an acceleration, in units/s².
	Gravity Vec3
	// Drag is the share of its speed and spin that a thing loses in 1/60 s,
	// from 0 to 1. At 0.01, 55% is left after a second.
	Drag float64
	// Bounds are six walls that hold everything in. Zero means none.
	Bounds geom.Box
	// Restitution, from 0 to 1, is the bounce of things that have none of
	// their own. Bounce is ignored below the speed that gravity gives in 0.1 s.
	Restitution float64
	// Friction is that of the walls, and of things that have none of their
	// own. Left out, it is 0.6.
	Friction Optional
	// ParticleCollisions makes particles with a radius collide with each other and
	// with soft bodies. They always collide with bodies and cloth.
	ParticleCollisions bool
	// NoSleep keeps everything awake. Otherwise a group of things that has
	// been slow for half a second costs nothing until it is disturbed.
	NoSleep bool
	// MinHitSpeed is the least speed of approach, in units/s, that makes a
	// [Hit]. Zero means 1 m/s.
	MinHitSpeed float64

	// UnitsPerMeter is the number of the world's units in a metre, from 1e-6
	// to 1e6. Tolerances suit things of 5 cm to 50 m. Zero means 1.
	// It is the one number here that cannot be changed later.
	UnitsPerMeter float64
	// Substeps is the number of parts that a step is solved in, up to 1,000.
	// More make stacks and chains stiffer. Zero means 4.
	Substeps int
	// Iterations is the number of solves in a substep, up to 100. Zero means 1.
	Iterations int
	// MaxFrame is the most time that one call of [World.Advance] simulates, in
	// seconds, up to 60. Zero means 1/30.
	MaxFrame float64
	// Integrator moves things in free flight. Zero is Euler.
	Integrator Integrator
	// Response is how things that collide react. Zero is Accurate.
	Response Response
	// Workers is the number of goroutines that share a step, up to 64. They
	// run only during the step, and never change its result. Zero means 1.
	Workers int

	// OnMisuse is told of a stale handle or a bad value, once for each kind
	// of mistake in each method. Nil logs a warning with log/slog.
	OnMisuse func(error)
}

// Config returns the rules now in force, with defaults filled in.
func (w *World) Config() Config { return w.config }

// SetGravity sets [Config.Gravity]. A change wakes everything.
func (w *World) SetGravity(gravity Vec3) {
	w.change("World.SetGravity", func(c *Config) { c.Gravity = gravity })
}

// SetDrag sets [Config.Drag].
func (w *World) SetDrag(drag float64) {
	w.change("World.SetDrag", func(c *Config) { c.Drag = drag })
}

// SetBounds sets [Config.Bounds]. A change wakes everything. Bodies left
// outside, rigid or soft, are eased back in; particles come back at once.
func (w *World) SetBounds(bounds geom.Box) {
	w.change("World.SetBounds", func(c *Config) { c.Bounds = bounds })
}

// SetRestitution sets [Config.Restitution].
func (w *World) SetRestitution(restitution float64) {
	w.change("World.SetRestitution", func(c *Config) { c.Restitution = restitution })
}

// SetFriction sets [Config.Friction].
func (w *World) SetFriction(friction float64) {
	w.change("World.SetFriction", func(c *Config) { c.Friction = Some(friction) })
}

// SetParticleCollisions sets [Config.ParticleCollisions].
func (w *World) SetParticleCollisions(on bool) {
	w.change("World.SetParticleCollisions", func(c *Config) { c.ParticleCollisions = on })
}

// SetNoSleep sets [Config.NoSleep].
func (w *World) SetNoSleep(on bool) {
	w.change("World.SetNoSleep", func(c *Config) { c.NoSleep = on })
}

// SetMinHitSpeed sets [Config.MinHitSpeed].
func (w *World) SetMinHitSpeed(speed float64) {
	w.change("World.SetMinHitSpeed", func(c *Config) { c.MinHitSpeed = speed })
}

// SetSubsteps sets [Config.Substeps].
func (w *World) SetSubsteps(n int) {
	w.change("World.SetSubsteps", func(c *Config) { c.Substeps = n })
}

// SetIterations sets [Config.Iterations].
func (w *World) SetIterations(n int) {
	w.change("World.SetIterations", func(c *Config) { c.Iterations = n })
}

// SetMaxFrame sets [Config.MaxFrame].
func (w *World) SetMaxFrame(seconds float64) {
	w.change("World.SetMaxFrame", func(c *Config) { c.MaxFrame = seconds })
}

// SetIntegrator sets [Config.Integrator].
func (w *World) SetIntegrator(integrator Integrator) {
	w.change("World.SetIntegrator", func(c *Config) { c.Integrator = integrator })
}

// SetResponse sets [Config.Response].
func (w *World) SetResponse(response Response) {
	w.change("World.SetResponse", func(c *Config) { c.Response = response })
}

// SetWorkers sets [Config.Workers].
func (w *World) SetWorkers(n int) {
	w.change("World.SetWorkers", func(c *Config) { c.Workers = n })
}

// change edits the rules, unless the edit leaves them wrong.
func (w *World) change(call string, edit func(*Config)) {
	if !w.idle(call) {
		return
	}
	before := w.config
	edit(&w.config)
	c := w.check(call)
	c.config(&w.config)
	if c.Failed {
		w.config = before
		return
	}
	w.sim.SetRules(w.rules())
}

// config mends a Config and fills in its defaults.
func (c *check) config(config *Config) {
	config.UnitsPerMeter = c.OrDefault("units per meter", config.UnitsPerMeter, 1e-6, 1e6, 1)
	config.Gravity = c.vector("gravity", config.Gravity)
	config.Drag = c.Share("drag", config.Drag)
	config.Bounds = c.box("bounds", config.Bounds)
	config.Restitution = c.Share("restitution", config.Restitution)
	config.Friction = Some(c.Optional("friction", config.Friction, 0, maxSize).Or(0.6))
	config.MinHitSpeed = cmp.Or(c.Size("least hit speed", config.MinHitSpeed), config.UnitsPerMeter)
	config.Substeps = cmp.Or(vet.UpTo(&c.Check, "substeps", config.Substeps, 1000), 4)
	config.Iterations = cmp.Or(vet.UpTo(&c.Check, "iterations", config.Iterations, 100), 1)
	config.MaxFrame = c.OrDefault("longest frame", config.MaxFrame, 0, 60, 1.0/30)
	config.Integrator = vet.UpTo(&c.Check, "integrator", config.Integrator, RK4)
	config.Response = vet.UpTo(&c.Check, "response", config.Response, Simple)
	config.Workers = cmp.Or(vet.UpTo(&c.Check, "workers", config.Workers, 64), 1)
}

// rules returns the Config in the solver's units.
func (w *World) rules() sim.Rules {
	c := &w.config
	return sim.Rules{
		Gravity:     w.in(c.Gravity),
		Drag:        c.Drag,
		Bounds:      w.inBox(c.Bounds),
		NoSleep:     c.NoSleep,
		MinHitSpeed: w.inLength(c.MinHitSpeed),
		Substeps:    c.Substeps,
		Iterations:  c.Iterations,
		Integrator:  rules.Integrator(c.Integrator),
		Workers:     c.Workers,
		Contact: pairs.Rules{
			Friction:           float32(c.Friction.Or(0)),
			Restitution:        float32(c.Restitution),
			ParticleCollisions: c.ParticleCollisions,
			Simple:             c.Response == Simple,
		},
	}
}
