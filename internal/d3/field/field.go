// Package field applies the forces that fill space.
package field

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/fields"
)

// Field is a field in space.
type Field = fields.Field[vec.V, vec.Box]

// Store holds the fields, by slot.
type Store struct {
	fields.List[vec.V, vec.Box]
	bodies *body.Store `snap:"-"`
	kicks  []vec.V     `snap:"-"` // for each mover, in this substep
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store { return &Store{bodies: bodies} }

// flight is a body's motion through the fields in one substep.
type flight struct {
	*Store
	body   int32
	start  vec.V
	time   float32
	steady vec.V // an acceleration besides
}

// at returns the acceleration when the body has moved so far, in so long.
func (f *flight) at(moved, velocity vec.V, after float32) vec.V {
	position, layers := f.start.Add(moved), f.bodies.Info[f.body].Layers
	sum, wind, rate := f.steady, vec.V{}, float32(0)
	for i := range f.Fields {
		field := &f.Fields[i]
		if field.Ignore&layers != 0 || field.Region != (vec.Box{}) && !field.Region.Holds(vec.Span(position, position)) {
			continue
		}
		switch {
		case field.Pull != 0:
			d := field.Position.Sub(position)
			distance := max(d.Len(), field.Radius)
			sum = sum.Plus(field.Pull/(distance*distance*distance), d)
		case field.Drag != 0:
			own := float32(field.Drag * f.bodies.Info[f.body].Windage * f.bodies.Velocity[f.body].InvMass)
			wind, rate = wind.Plus(own, field.Velocity.Sub(velocity)), rate+own
		case field.Func != nil:
			sum = sum.Add(field.Func(position, velocity, f.time+after))
		}
	}
	// The most that wind can do in a substep is bring a thing to its own speed.
	return sum.Plus(1/max(1, rate*f.bodies.H), wind)
}
