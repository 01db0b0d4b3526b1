package sim

import (
	"slices"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/roster"
)

// AddSkin makes a mesh solid, to a radius round its surface. Its particles must be
// soft, and have no parts. From now on they wake and sleep together.
func (s *Sim) AddSkin(m *body.Mesh, radius float32, surface pairs.Surface) {
	m.Hub = s.hubFor(m, roster.Ground)
	for _, p := range m.Particles {
		s.Bodies.Info[p].Windage = 1 / float32(len(m.Particles))
	}
	s.Contacts.AddSkin(m, radius, surface)
}

// RemoveSkin removes a mesh, with its particles.
func (s *Sim) RemoveSkin(m *body.Mesh) {
	s.disturb(m.Hub)
	s.Contacts.RemoveSkin(m)
	for p := range m.Slots() {
		s.Bodies.Info[p].Soft = false
	}
	for _, p := range slices.Backward(m.Particles) { // so that the next to be added gets them in order
		if p != roster.Ground {
			s.RemoveBody(p)
		}
	}
}

// MoveSkin moves a whole mesh, and leaves its velocity alone.
func (s *Sim) MoveSkin(m *body.Mesh, by vec.V) {
	s.disturb(m.Hub)
	for p := range m.Slots() {
		s.Wake(p)
		s.Springs.Placing(p, func() { s.Bodies.Place(p, vec.Pose{P: s.Bodies.Position[p].P.Add(by), Q: vec.Identity}) })
	}
	s.Contacts.Refresh(m.Hub)
	s.disturb(m.Hub)
}

// hubFor returns the particle that should stand for a mesh, other than one that is
// leaving it. That is the ground if there is no other.
func (s *Sim) hubFor(m *body.Mesh, leaving int32) (hub int32) {
	for p := range m.Slots() {
		if p != leaving && s.Bodies.Node(p) != 0 {
			return p
		} else if p != leaving && hub == roster.Ground {
			hub = p
		}
	}
	return hub
}

// chooseHub follows the pinning or unpinning of a soft particle.
func (s *Sim) chooseHub(particle int32) {
	if m := s.Contacts.MeshOf(particle); s.Bodies.Node(m.Hub) == 0 {
		if hub := s.hubFor(m, roster.Ground); hub != m.Hub {
			s.Contacts.MoveHub(m, hub)
		}
	}
}

// disturbHub disturbs the hub of a soft particle's mesh if that is all pinned, since
// no flood would reach it.
func (s *Sim) disturbHub(particle int32) {
	if hub := s.Contacts.MeshOf(particle).Hub; hub != particle && s.Bodies.Node(hub) == 0 {
		s.disturb(hub)
	}
}

// appendFellows appends the particles that tie a soft one to the rest of its mesh.
func (s *Sim) appendFellows(dst []int32, particle int32) []int32 {
	m := s.Contacts.MeshOf(particle)
	if particle == m.Hub {
		return slices.AppendSeq(dst, m.Slots())
	}
	return append(dst, m.Hub)
}
