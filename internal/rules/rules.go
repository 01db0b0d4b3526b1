// Package rules holds a world's settings, as its solver takes them.
package rules

import (
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/pairs"
)

// Integrator is a rule for a substep of free flight.
type Integrator uint8

// The integrators.
const (
	Euler Integrator = iota
	Verlet
	Midpoint
	RK4
)

// Rules are in metres, with vectors V and boxes B.
type Rules[V, B comparable] struct {
	Gravity              V
	Drag                 float64 // the share of speed lost in 1/60 s
	Bounds               B
	NoSleep              bool
	MinHitSpeed          float32
	Substeps, Iterations int
	Integrator           Integrator
	Workers              int
	Contact              pairs.Rules
}

// Upsets reports whether a change from the old rules may set sleepers moving.
func (r *Rules[V, B]) Upsets(old *Rules[V, B]) bool {
	return r.Gravity != old.Gravity || r.Bounds != old.Bounds || r.NoSleep && !old.NoSleep ||
		r.Contact.Friction != old.Contact.Friction || r.Contact.Simple != old.Contact.Simple ||
		r.Contact.ParticleCollisions != old.Contact.ParticleCollisions
}

// Tune sets the numbers that kernels share in a step, given the strength of gravity.
func (r *Rules[V, B]) Tune(t *kernel.Tuning, dt, gravity float32) {
	t.Tune(dt, r.Substeps, r.Drag, gravity, r.MinHitSpeed, r.Integrator == Euler)
}
