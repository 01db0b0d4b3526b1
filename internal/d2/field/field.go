// Package field holds the forces that fill space, and the integrators that
// carry free things through them.
package field

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/slot"
)

// Func returns an acceleration, a time into the step.
type Func func(position, velocity vec.V, time float32) vec.V

// Field accelerates a thing of mass m, at x with velocity v, by
//
//	Pull d / max(|d|, Radius)³ + Drag (Velocity - v) / m + Func,  d = Position - x.
type Field struct {
	Position, Velocity vec.V
	Pull, Radius, Drag float32
	Func               Func
	Region             vec.Box // where it acts, or zero for everywhere
	Ignore             uint32  // the layers that it leaves alone
}

// Store holds the fields, by slot.
type Store struct {
	Slots  slot.Pool
	bodies *body.Store
	fields []Field // a free slot holds a field that does nothing
	kicks  []vec.V // for each mover, in this substep
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store { return &Store{bodies: bodies} }

// Add adds a field, and returns its slot.
func (s *Store) Add(f Field) int32 {
	i := s.Slots.Add()
	slot.Put(&s.fields, i, f)
	return i
}

// Remove removes a field.
func (s *Store) Remove(i int32) {
	s.Slots.Remove(i)
	s.fields[i] = Field{}
}

// Set replaces a field, and reports whether that may have changed it.
func (s *Store) Set(i int32, f Field) bool {
	old := s.fields[i]
	s.fields[i] = f
	return f.Func != nil || old.Func != nil || f.Position != old.Position || f.Velocity != old.Velocity ||
		f.Pull != old.Pull || f.Radius != old.Radius || f.Drag != old.Drag || f.Region != old.Region || f.Ignore != old.Ignore
}

// Restless reports whether a field may change with no call to say so.
func (s *Store) Restless() bool {
	for i := range s.fields {
		if s.fields[i].Func != nil {
			return true
		}
	}
	return false
}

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
	for i := range f.fields {
		field := &f.fields[i]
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
