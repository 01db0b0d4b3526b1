package contact

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
)

// SetBounds sets the box that holds everything in, or none for the zero Box.
// Its walls are half-planes, so nothing can be on their far side.
func (s *Store) SetBounds(bounds vec.Box) {
	s.bounds, s.stray = bounds, -1
	if bounds == (vec.Box{}) {
		s.RemoveParts(body.Ground)
		return
	}
	sides := [...]shape.Convex{
		shape.Wall(bounds.Min, vec.V{X: 1}), shape.Wall(bounds.Min, vec.V{Y: 1}),
		shape.Wall(bounds.Max, vec.V{X: -1}), shape.Wall(bounds.Max, vec.V{Y: -1}),
	}
	if s.firstPart[body.Ground] == none {
		for _, side := range sides {
			s.AddPart(body.Ground, side, Surface{Friction: Unset, StaticFriction: Unset})
		}
		return
	}
	for _, p := range s.partsOf(body.Ground) {
		for _, side := range sides {
			if side.Normals == p.shape.Normals {
				s.reshape(p, &side)
			}
		}
	}
	s.Refresh(body.Ground)
}

// Confine puts each awake particle wholly inside the bounds, which a soft
// contact alone does not. A skin's contacts have a hard stop of their own.
func (s *Store) Confine() {
	if s.bounds == (vec.Box{}) {
		return
	}
	for _, i := range s.bodies.Movers.Owners {
		if i == graph.Vacant || !s.bodies.Info[i].Particle || s.bodies.Info[i].Soft || s.bodies.Node(i) == 0 {
			continue
		}
		at, room := s.bodies.Pose[i].P, s.bounds.Grow(-s.Radius(i))
		if !room.Holds(vec.Span(at, at)) {
			v := &s.bodies.Velocity[i].V
			at.X, v.X = s.confine(at.X, v.X, room.Min.X, room.Max.X)
			at.Y, v.Y = s.confine(at.Y, v.Y, room.Min.Y, room.Max.Y)
			s.bodies.Shift(i, at)
		}
	}
}

// confine works along one axis.
func (s *Store) confine(at, speed, lo, hi float32) (float32, float32) {
	if lo > hi {
		return (lo + hi) / 2, 0
	}
	if at < lo && speed < 0 || at > hi && speed > 0 {
		if f32.Abs(speed) <= s.bodies.BounceSpeed {
			speed = 0
		}
		speed *= -s.rules.Restitution
	}
	return f32.Clamp(at, lo, hi), speed
}
