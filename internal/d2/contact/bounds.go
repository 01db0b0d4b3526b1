package contact

import (
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/roster"
)

// SetBounds sets the box that holds everything in, or none for the zero Box.
// Its walls are half-planes, so nothing can be on their far side.
func (s *Store) SetBounds(bounds vec.Box) {
	s.bounds, s.stray = bounds, -1
	if bounds == (vec.Box{}) {
		s.RemoveParts(roster.Ground)
		return
	}
	sides := [...]shape.Convex{
		shape.Wall(bounds.Min, vec.V{X: 1}), shape.Wall(bounds.Min, vec.V{Y: 1}),
		shape.Wall(bounds.Max, vec.V{X: -1}), shape.Wall(bounds.Max, vec.V{Y: -1}),
	}
	if s.FirstPart[roster.Ground] == none {
		for _, side := range sides {
			s.AddPart(roster.Ground, side, Surface{Surface: pairs.Wall})
		}
		return
	}
	for _, p := range s.partsOf(roster.Ground) {
		for _, side := range sides {
			if side.Normals == p.shape.Normals {
				s.reshape(p, &side)
			}
		}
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
		at, room := s.bodies.Pose[i].P, s.bounds.Grow(-s.Radius(i))
		if !room.Holds(vec.Span(at, at)) {
			v := &s.bodies.Velocity[i].V
			at.X, v.X = s.Rules.Confine(at.X, v.X, room.Min.X, room.Max.X, s.bodies.BounceSpeed)
			at.Y, v.Y = s.Rules.Confine(at.Y, v.Y, room.Min.Y, room.Max.Y, s.bodies.BounceSpeed)
			s.bodies.Shift(i, at)
		}
	}
}
