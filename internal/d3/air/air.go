// Package air acts on the bodies that have a material.
//
// Each effect either turns a body's velocity through the air and keeps its size, or
// takes away a share of one of its speeds. So still air never adds energy, whatever
// the speed, the step or the coefficients.
package air

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/material"
)

// Flyer is a material as the solver holds it, and what a body of it remembers.
type Flyer struct {
	drag, curve, lift, drift, vane, steady, hook float32
	spirals                                      bool
	nose, up                                     vec.V
	radius                                       float32 // the body's
	mass, realRadius                             float64 // the real thing's; no mass means the body's

	phase float32 // of its drift, in turns
	warming

	// As of the start of the step:
	Surroundings
	// thickness is ρπr²/2m for the scale model: the share of its speed that it would
	// lose in a metre, at a drag coefficient of 1.
	thickness float32
}

// Surroundings is what a body is in.
type Surroundings struct {
	Wind     vec.V
	Dry      float32 // the share of it that is out of water
	Touching bool
}

// Store holds the flyers, by the slots of their bodies.
type Store struct {
	Bodies slot.List
	flyers []Flyer
	aloft  []int32     // those that are awake and dynamic in this step
	bodies *body.Store `snap:"-"`
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store { return &Store{bodies: bodies} }

// ActsOn reports whether a material needs a place in the store.
func ActsOn(m material.Material) bool {
	return max(m.Drag, m.Curve, m.Lift, m.Drift, m.Vane, m.Steady, m.Hook, m.Spiral, m.WarmBounce) > 0
}

// Set gives a material to a body that reaches a radius from its centre.
func (s *Store) Set(i int32, m material.Material, radius float32) {
	nose, up := m.Axes()
	radius = max(radius, 1e-6)
	s.Bodies.Add(i)
	slot.Put(&s.flyers, i, Flyer{
		drag: float32(m.Drag), curve: float32(m.Curve), lift: float32(m.Lift), drift: float32(m.Drift),
		vane: float32(m.Vane), steady: float32(m.Steady), hook: float32(m.Hook), spirals: m.Spiral > 0,
		nose:   vec.V{X: float32(nose.X), Y: float32(nose.Y), Z: float32(nose.Z)},
		up:     vec.V{X: float32(up.X), Y: float32(up.Y), Z: float32(up.Z)},
		radius: radius, mass: m.Mass, realRadius: cmp.Or(m.Radius, float64(radius)),
		phase:   float32(i*37%97) / 97, // so that no two drift alike
		warming: warming{cold: float32(m.Bounce), hot: float32(m.WarmBounce), bounce: float32(m.Bounce)},
	})
}

// Clear starts a step with nothing aloft.
func (s *Store) Clear() { s.aloft = s.aloft[:0] }

// Launch has the air act on a body in this step.
func (s *Store) Launch(i int32, in Surroundings) {
	f := &s.flyers[i]
	mass, r := cmp.Or(f.mass, float64(s.bodies.Info[i].Mass)), f.realRadius
	thickness := material.AirDensity * math.Pi * r * r * r / (2 * mass * float64(f.radius))
	f.Surroundings, f.thickness, f.before = in, in.Dry*float32(min(thickness, 1e9)), s.bodies.Velocity[i].V
	s.aloft = append(s.aloft, i)
}

// AppendState appends what a body remembers, if it has a material.
func (s *Store) AppendState(dst []float32, i int32) []float32 {
	if !s.Bodies.Has(i) {
		return dst
	}
	return append(dst, s.flyers[i].phase, s.flyers[i].warmth, s.flyers[i].bounce)
}
