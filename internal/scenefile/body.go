package scenefile

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/document"
)

// Body is a rigid body, but for its shape and how it starts out.
type Body[V any] struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name"`
	Kind   Kind           `json:"kind"`
	Surface[V]
	Damping        float64  `json:"damping" range:"size"`
	AngularDamping float64  `json:"angular_damping" range:"size"`
	GravityScale   *float64 `json:"gravity_scale"`
	FixedRotation  bool     `json:"fixed_rotation"`
	Asleep         bool     `json:"asleep"`
	NeverSleep     bool     `json:"never_sleep"`
	Look
}

// Surface holds the settings that a part may have apart from its body.
type Surface[V any] struct {
	Density float64 `json:"density" range:"positive"`
	Grip
	Sensor bool `json:"sensor"`
	OneWay V    `json:"one_way"`
	Filter
}

// Grip is how a surface meets others.
type Grip struct {
	Friction          *float64 `json:"friction" range:"size"`
	StaticFriction    *float64 `json:"static_friction" range:"size"`
	Restitution       *float64 `json:"restitution" range:"share"`
	RollingResistance *float64 `json:"rolling_resistance" range:"size"`
}

// Assembly is the part of an entry that gives its bodies several shapes, or shapes in turn.
type Assembly[Part any] struct {
	Entry  *document.Node `json:"-"`
	Shapes []Part         `json:"shapes" count:"1..1000"`
	Mix    []Part         `json:"mix" count:"1..1000"`
}

// Variants returns how many copies are made before their shapes repeat.
func (a *Assembly[Part]) Variants() int { return max(len(a.Mix), 1) }

// parts returns those of the ith copy, given the entry's own shape.
func (a *Assembly[Part]) parts(i int, own Part) []Part {
	switch {
	case a.Mix != nil:
		return a.Mix[i%len(a.Mix):][:1]
	case a.Shapes != nil:
		return a.Shapes
	}
	return []Part{own}
}

// checkOne wants one of the forms, or else a list of them.
func (a *Assembly[Part]) checkOne(formKeys []string) error {
	n := a.Entry
	return cmp.Or(
		n.OneOf(slices.Concat(formKeys, []string{"shapes", "mix"})...),
		n.AtMostOneOf("shapes", "mix", "rounded"),
		n.AtMostOneOf("mass", "density"),
	)
}

// Particle is a particle, or with a repeat, many.
type Particle[V any] struct {
	Source   *document.Node `json:"-"`
	Name     Name           `json:"name"`
	At       V              `json:"at"`
	Velocity V              `json:"velocity"`
	Mass     float64        `json:"mass" range:"positive"`
	Radius   float64        `json:"radius" range:"size"`
	Pinned   bool           `json:"pinned"`
	Filter
	Look
}

// Check refuses what a particle cannot do.
func (p *Particle[V]) Check() error {
	if r := p.Source.Get("repeat"); (r.Has("grid") || r.Has("pyramid")) && !r.Has("spacing") && p.Radius == 0 {
		return r.Errorf("needs spacing, since the particle has no radius")
	}
	return p.Source.Get("jitter").OnlyIf(false, "bodies, since particles do not turn", "angle", "rotation", "angular_velocity")
}
