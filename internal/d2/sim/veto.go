package sim

import (
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// veto reports whether two bodies are kept from colliding by what ties them:
// a joint, a spring between particles, or a rope that starts inside a body.
func (s *Sim) veto(a, b int32) bool {
	switch particleA, particleB := s.Bodies.Info[a].Particle, s.Bodies.Info[b].Particle; {
	case particleA && particleB:
		for range s.Springs.Graph.Between(a, b) {
			return true
		}
		return false
	case particleA:
		return s.excuses[a] == s.Bodies.Slots.ID(b)
	case particleB:
		return s.excuses[b] == s.Bodies.Slots.ID(a)
	}
	return s.Joints.Forbids(a, b)
}

// excuse follows the tying of a particle to something. If that is a body, or a
// particle that passes through one, and the particle is inside that body, then it
// passes through too, and so on down the rope. So a rope can be tied to a body's
// centre, and not be squeezed out of it.
func (s *Sim) excuse(particle, tiedTo int32) {
	through := s.excuses[tiedTo]
	if !s.Bodies.Info[tiedTo].Particle {
		through = s.Bodies.Slots.ID(tiedTo)
	}
	if through.Index == roster.Ground || !s.Bodies.Slots.Holds(through) {
		return
	}
	s.spread(particle, through, func(i int32) bool { return s.excuses[i] != through && s.Contacts.Inside(i, through.Index) })
}

// recall undoes excuse when a particle is untied from a body.
func (s *Sim) recall(particle, untied int32) {
	for range s.Springs.Graph.Between(particle, untied) {
		return
	}
	if through := s.Bodies.Slots.ID(untied); s.excuses[particle] == through {
		s.spread(particle, slot.ID{}, func(i int32) bool { return s.excuses[i] == through })
	}
}

// spread sets the excuse of the particles that can be reached along springs
// from a start, through those that qualify.
func (s *Sim) spread(start int32, through slot.ID, qualifies func(int32) bool) {
	visit := func(i int32) {
		if info := &s.Bodies.Info[i]; info.Particle && !info.Soft && qualifies(i) {
			s.islands.Add(i)
		}
	}
	s.islands.Begin()
	visit(start)
	for k := 0; k < len(s.islands.Island); k++ {
		i := s.islands.Island[k]
		s.excuses[i] = through
		s.Contacts.Refresh(i)
		s.refreshEdges(i)
		for _, other := range s.Springs.Graph.At(i) {
			visit(other)
		}
	}
}
