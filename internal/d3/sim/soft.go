package sim

import (
	"slices"

	"github.com/jostle/jostle/internal/d3/soft"
	"github.com/jostle/jostle/internal/d3/vec"
)

// AddSoft makes a soft body of some particles, and returns its slot.
func (s *Sim) AddSoft(d soft.Def, dials soft.Dials) int32 {
	for _, p := range d.Particles {
		s.Bodies.Info[p].Windage = 1 / float32(len(d.Particles))
	}
	return s.Softs.Add(d, dials)
}

// RemoveSoft removes a soft body, with its particles.
func (s *Sim) RemoveSoft(i int32) {
	particles := s.Softs.Particles(i)
	s.Wake(particles[0])
	s.Softs.Remove(i)
	for _, p := range particles {
		s.Bodies.Info[p].Soft = false
	}
	for _, p := range slices.Backward(particles) { // so that the next to be added gets them in order
		s.RemoveBody(p)
	}
}

// MoveSoft moves a whole soft body, and leaves its velocity alone.
func (s *Sim) MoveSoft(i int32, by vec.V) {
	for _, p := range s.Softs.Particles(i) {
		s.Place(p, vec.Pose{P: s.Bodies.Position[p].P.Add(by), Q: vec.Identity})
	}
}

// appendLattice appends the particles that tie one of a soft body's to the rest.
func (s *Sim) appendLattice(dst []int32, particle int32) []int32 {
	all := s.Softs.Particles(s.Softs.Of(particle))
	if particle == all[len(all)-1] {
		return append(dst, all...)
	}
	return append(dst, all[len(all)-1])
}
