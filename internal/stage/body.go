package stage

import (
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys"
)

// Surface returns the world's form of a surface.
func (c *Core[V]) Surface(spec *scenefile.Surface[V]) PartDef[V] {
	return PartDef[V]{
		Density:           spec.Density,
		Friction:          Optional(spec.Friction),
		StaticFriction:    Optional(spec.StaticFriction),
		Restitution:       Optional(spec.Restitution),
		RollingResistance: Optional(spec.RollingResistance),
		Filter:            c.Filters.Filter(spec.Filter),
		Sensor:            spec.Sensor,
		OneWay:            spec.OneWay,
	}
}

// A Body is either world's handle to a rigid body.
type Body[V any] interface {
	Position() V
	SetPosition(V)
	Velocity() V
	SetVelocity(V)
	Mass() float64
	SetMass(float64)
	Kind() phys.Kind
	SetKind(phys.Kind)
	SetFriction(float64)
	SetRestitution(float64)
	SetDamping(linear, angular float64)
	SetGravityScale(float64)
	SetFilter(phys.Filter)
}

// BodyState holds the settings of a body that its world does not give back.
type BodyState struct {
	Friction, Restitution, Damping, AngularDamping, GravityScale float64
	Filter                                                       phys.Filter
	Absent                                                       bool // whether it is unseen, and lets all pass

	substance int
	own       substance // what it was made of before it was given one
}

// BodySettings returns all of a body's settings but for how it is turned.
func BodySettings[V Vector[V]](b Body[V], state *BodyState) []Setting {
	damp := func(float64) { b.SetDamping(state.Damping, state.AngularDamping) }
	return append(Motion(b.Position, b.SetPosition, b.Velocity, b.SetVelocity, b.Kind() != phys.Static),
		Number("mass", document.Positive, b.Mass, b.SetMass),
		Choice("kind", scenefile.Kind(0).Words(), b.Kind, b.SetKind),
		Kept("friction", document.Size, &state.Friction, b.SetFriction),
		Kept("restitution", document.Share, &state.Restitution, b.SetRestitution),
		Kept("damping", document.Size, &state.Damping, damp),
		Kept("angular_damping", document.Size, &state.AngularDamping, damp),
		Kept("gravity_scale", document.Any, &state.GravityScale, b.SetGravityScale),
		material(b, state), presence(b, state))
}
