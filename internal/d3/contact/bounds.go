package contact

import (
	"slices"

	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/roster"
)

// SetBounds sets the box that holds everything in, or none for the zero Box.
// Its walls are half-spaces, so nothing can be on their far side.
func (s *Store) SetBounds(bounds vec.Box) {
	s.bounds, s.stray = bounds, -1
	if bounds == (vec.Box{}) {
		s.RemoveParts(roster.Ground)
		return
	}
	var sides [6]shape.Shape
	for k, axis := range [...]vec.V{{X: 1}, {Y: 1}, {Z: 1}} {
		sides[k], sides[k+3] = shape.Wall(bounds.Min, axis), shape.Wall(bounds.Max, axis.Neg())
	}
	if s.FirstPart[roster.Ground] == none {
		for _, side := range slices.Backward(sides[:]) { // a body lists its newest part first
			s.AddPart(roster.Ground, side, Surface{Surface: pairs.Wall})
		}
		return
	}
	left := sides[:]
	for id := range s.PartsOf(roster.Ground) {
		s.reshape(&s.parts[id], left[0])
		left = left[1:]
	}
	s.Refresh(roster.Ground)
}

// Confine puts each awake particle wholly inside the bounds, which a soft
// contact alone does not.
func (s *Store) Confine() {
	if s.bounds == (vec.Box{}) {
		return
	}
	for _, i := range s.bodies.Movers.Owners {
		if !s.Confined(i) {
			continue
		}
		at, room := s.bodies.Position[i].P, s.bounds.Grow(-s.Radius(i))
		if !room.Holds(vec.Span(at, at)) {
			v, slow := &s.bodies.Velocity[i].V, s.bodies.BounceSpeed
			at.X, v.X = s.Rules.Confine(at.X, v.X, room.Min.X, room.Max.X, slow)
			at.Y, v.Y = s.Rules.Confine(at.Y, v.Y, room.Min.Y, room.Max.Y, slow)
			at.Z, v.Z = s.Rules.Confine(at.Z, v.Z, room.Min.Z, room.Max.Z, slow)
			s.bodies.Shift(i, at)
		}
	}
}
