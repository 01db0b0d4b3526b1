package contact

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/graph"
)

// search returns the parts that may reach into a box. A step can leave a part
// outside its own box. Refitting that would let a query change the order of
// pairs, and so the simulation. Instead the search grows by a little, and the few
// bodies that have strayed by more are tried one by one.
func (s *Store) search(box vec.Box, layers uint8) []int32 {
	if s.stray < 0 {
		s.findStrays()
	}
	wide := box.Grow(s.stray)
	s.found = s.grid.Append(s.found[:0], wide, layers)
	for _, i := range s.strays {
		for id := range s.PartsOf(i) {
			if p := &s.parts[id]; layers&(1<<p.Layer) != 0 && !s.grid.Box(id).Overlaps(wide) && s.box(p).Overlaps(box) {
				s.found = append(s.found, id)
			}
		}
	}
	return s.found
}

// box holds a part as it is now.
func (s *Store) box(p *part) vec.Box { return p.shape.Box(s.bodies.Pose(p.Body)) }

func (s *Store) findStrays() {
	const little = 0.25
	s.stray, s.strays = 0, s.strays[:0]
	for _, i := range s.bodies.Movers.Owners {
		if i == graph.Vacant || s.bodies.Info[i].Soft {
			continue
		}
		pose, next := s.bodies.Pose(i), s.bodies.Next(i)
		if stray := pose.P.Sub(next.P).Len() + float32(pose.Q.Chord(next.Q)*s.bodies.Spin[i].Reach); stray > little {
			s.strays = append(s.strays, i)
		} else {
			s.stray = max(s.stray, stray)
		}
	}
}

// Around returns the bodies that a body, where it is now, may be holding up or
// overlapping, perhaps with repeats. The result lasts until the next query.
func (s *Store) Around(i int32) []int32 {
	s.answer = s.answer[:0]
	for own := range s.PartsOf(i) {
		p := &s.parts[own]
		box := s.box(p).Grow(margin)
		for _, id := range s.search(box, s.Rules.Seeks(p.Layer)) {
			if o := &s.parts[id]; !p.Sensor && !o.Sensor && s.tight[id].Overlaps(box) && s.allowed(p, o) {
				s.answer = append(s.answer, o.Body)
			}
		}
	}
	return s.answer
}
