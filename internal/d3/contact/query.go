package contact

import (
	"slices"

	"github.com/jostle/jostle/internal/d3/collide"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
)

// overlaps reports whether a part shares a point with a shape at a pose in the world.
func (s *Store) overlaps(p *part, probe *shape.Shape, at vec.Pose) bool {
	gap, _, _ := s.finders[0].Gap(&p.shape, probe, s.bodies.Pose(p.Body).Sees(at), 0)
	return gap <= 0
}

// distance returns how far a point of the world is outside a part, and the way
// out in the frame of its body.
func (s *Store) distance(p *part, point vec.V, within float32) (float32, vec.V) {
	return p.shape.Distance(s.bodies.Pose(p.Body).ToLocal(point), within)
}

// sorted returns the answer to a query, by slot. It lasts until the next query.
func (s *Store) sorted() []int32 {
	slices.Sort(s.answer)
	return slices.Compact(s.answer)
}

// Overlapping returns the rigid bodies that some convex shapes overlap.
func (s *Store) Overlapping(probe []shape.Shape, at vec.Pose, filter pairs.Filter) []int32 {
	s.answer = s.answer[:0]
	for k := range probe {
		for _, id := range s.search(probe[k].Box(at), pairs.Solids) {
			if p := &s.parts[id]; filter.Meets(p.Filter) && s.overlaps(p, &probe[k], at) {
				s.answer = append(s.answer, p.Body)
			}
		}
	}
	return s.sorted()
}

// BodiesIn is Overlapping for a box. Each part meets only as much of the box as
// is near it, since a float32 cannot place the side of a huge one.
func (s *Store) BodiesIn(box vec.Box, filter pairs.Filter) []int32 {
	s.answer = s.answer[:0]
	for _, id := range s.search(box, pairs.Solids) {
		p := &s.parts[id]
		own := s.box(p).Grow(margin)
		if !filter.Meets(p.Filter) || !own.Overlaps(box) {
			continue
		}
		lo, hi := own.Clamp(box.Min), own.Clamp(box.Max)
		near := shape.NewBlock(vec.Pose{Q: vec.Identity}, hi.Sub(lo).Scale(0.5), 0)
		if box.Holds(own) || s.overlaps(p, &near, vec.Pose{P: lo.Lerp(hi, 0.5), Q: vec.Identity}) {
			s.answer = append(s.answer, p.Body)
		}
	}
	return s.sorted()
}

// ParticlesIn returns the particles whose centres are in a box.
func (s *Store) ParticlesIn(box vec.Box, filter pairs.Filter) []int32 {
	s.answer = s.appendSkinsIn(s.answer[:0], box, filter)
	for _, id := range s.search(box, 1<<pairs.Discs|1<<pairs.Points) {
		p := &s.parts[id]
		if at := s.bodies.Position[p.Body].P; filter.Meets(p.Filter) && box.Holds(vec.Span(at, at)) {
			s.answer = append(s.answer, p.Body)
		}
	}
	return s.sorted()
}

// Cast returns the first solid body that some convex shapes meet as they move.
func (s *Store) Cast(probe []shape.Shape, from vec.Pose, move vec.V, filter pairs.Filter) (i int32, first collide.Hit, ok bool) {
	for k := range probe {
		box := probe[k].Box(from)
		for _, id := range s.search(box.Union(box.Shift(move)), pairs.Solids) {
			p := &s.parts[id]
			if p.Sensor || !filter.Meets(p.Filter) {
				continue
			}
			frame := s.bodies.Pose(p.Body)
			if hit, met := s.cast(p, &probe[k], frame.Sees(from), frame.Q.Unrotate(move)); met && (!ok || hit.Fraction < first.Fraction) {
				hit.Point, hit.Normal = frame.ToWorld(hit.Point), frame.Q.Rotate(hit.Normal)
				i, first, ok = p.Body, hit, true
			}
		}
	}
	return i, first, ok
}

// Inside reports whether a particle is deeper in a body than resting explains.
func (s *Store) Inside(particle, i int32) bool {
	at := s.bodies.Position[particle].P
	for id := range s.PartsOf(i) {
		if gap, _ := s.distance(&s.parts[id], at, s.Radius(particle)); gap < s.Radius(particle)/2 {
			return true
		}
	}
	return false
}
