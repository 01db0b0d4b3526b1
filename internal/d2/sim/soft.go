package sim

import (
	"slices"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/skin"
	"github.com/jostle/jostle/internal/d2/soft"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/pairs"
)

// AddSoft makes a soft body of a mesh whose particles have no parts, and returns its slot.
func (s *Sim) AddSoft(m *body.Mesh, dials soft.Dials, radius float32, surface pairs.Surface) int32 {
	m.Hub = m.Particles[0]
	for _, p := range m.Particles {
		s.Bodies.Info[p].Windage = 1 / float32(len(m.Particles))
	}
	k := skin.New(m, radius)
	k.Survey(s.Bodies, false)
	s.Contacts.AddSkin(k, surface)
	return s.Softs.Add(k, dials)
}

// RemoveSoft removes a soft body, with its particles.
func (s *Sim) RemoveSoft(i int32) {
	m := s.Softs.Mesh(i)
	s.disturb(m.Hub)
	s.Contacts.RemoveSkin(m)
	s.Softs.Remove(i)
	for _, p := range m.Particles {
		s.Bodies.Info[p].Soft = false
	}
	for _, p := range slices.Backward(m.Particles) { // so that the next to be added gets them in order
		s.RemoveBody(p)
	}
}

// MoveSoft moves a whole soft body, and leaves its velocity alone.
func (s *Sim) MoveSoft(i int32, by vec.V) {
	m := s.Softs.Mesh(i)
	s.disturb(m.Hub)
	for _, p := range m.Particles {
		s.Wake(p)
		s.Springs.Placing(p, func() { s.Bodies.Place(p, s.Bodies.Pose[p].P.Add(by), 0) })
	}
	s.Contacts.Refresh(m.Hub)
	s.disturb(m.Hub)
}

// mesh returns the mesh that a particle of a soft body is in.
func (s *Sim) mesh(particle int32) *body.Mesh { return s.Softs.Mesh(s.Softs.Of(particle)) }

// chooseHub follows the pinning or unpinning of a soft body's particle.
func (s *Sim) chooseHub(particle int32) {
	m := s.mesh(particle)
	free := slices.IndexFunc(m.Particles, func(p int32) bool { return s.Bodies.Node(p) != 0 })
	if hub := m.Particles[max(free, 0)]; hub != m.Hub {
		s.Contacts.MoveHub(m, hub)
	}
}

// appendFellows appends the particles that tie one of a soft body's to the rest.
func (s *Sim) appendFellows(dst []int32, particle int32) []int32 {
	m := s.mesh(particle)
	if particle == m.Hub {
		return append(dst, m.Particles...)
	}
	return append(dst, m.Hub)
}
