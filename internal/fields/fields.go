// Package fields holds the forces that fill a world, for vectors V and boxes B, and
// the integrators that carry free things through them. Adding up the fields is
// left to each world, since methods of V are slow to call from here.
package fields

import "github.com/jostle/jostle/internal/slot"

// Func returns an acceleration, a time into the step.
type Func[V any] func(position, velocity V, time float32) V

// Field accelerates a thing of mass m, at x with velocity v, by
//
//	Pull d / max(|d|, Radius)³ + Drag (Velocity - v) / m + Func,  d = Position - x.
type Field[V, B comparable] struct {
	Position, Velocity V
	Pull, Radius, Drag float32
	Func               Func[V] `snap:"-"`
	Region             B       // where it acts, or zero for everywhere
	Ignore             uint32  // the layers that it leaves alone
}

// List holds the fields, by slot.
type List[V, B comparable] struct {
	Slots  slot.Pool
	Fields []Field[V, B] // a free slot holds a field that does nothing
}

// Add adds a field, and returns its slot.
func (s *List[V, B]) Add(f Field[V, B]) int32 {
	i := s.Slots.Add()
	slot.Put(&s.Fields, i, f)
	return i
}

// Remove removes a field.
func (s *List[V, B]) Remove(i int32) {
	s.Slots.Remove(i)
	s.Fields[i] = Field[V, B]{}
}

// Set replaces a field, and reports whether that may have changed it.
func (s *List[V, B]) Set(i int32, f Field[V, B]) bool {
	old := s.Fields[i]
	s.Fields[i] = f
	return f.Func != nil || old.Func != nil || f.Position != old.Position || f.Velocity != old.Velocity ||
		f.Pull != old.Pull || f.Radius != old.Radius || f.Drag != old.Drag || f.Region != old.Region || f.Ignore != old.Ignore
}

// Restless reports whether a field may change with no call to say so.
func (s *List[V, B]) Restless() bool {
	for i := range s.Fields {
		if s.Fields[i].Func != nil {
			return true
		}
	}
	return false
}
