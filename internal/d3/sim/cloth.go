package sim

import (
	"github.com/jostle/jostle/internal/d3/cloth"
	"github.com/jostle/jostle/internal/d3/spring"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/roster"
)

// AddCloth adds a cloth with no springs yet, and returns its slot; see [Sim.AddSkin].
func (s *Sim) AddCloth(d cloth.Def, radius float32, surface pairs.Surface) int32 {
	d.Mesh.Triangles, d.Mesh.Woven = d.Triangles(), true
	if s.AddSkin(d.Mesh, radius, surface); d.Air > 0 {
		for _, p := range d.Mesh.Particles {
			s.Bodies.Info[p].Windage = 0 // it feels the wind on its faces instead
		}
	}
	return s.Cloths.Add(d)
}

// Weave adds the spring that a particle of a new cloth heads one way, and returns its slot.
func (s *Sim) Weave(i, index int32, way cloth.Way, d spring.Def) int32 {
	d.Woven, d.Solid = true, false
	thread := s.Springs.Add(d)
	s.Cloths.Weave(i, index, way, thread)
	return thread
}

// RemoveCloth removes a cloth, with its particles and springs.
func (s *Sim) RemoveCloth(i int32) {
	m := s.Cloths.Def(i).Mesh
	s.Wake(m.Hub)
	s.Cloths.Remove(i)
	s.RemoveSkin(m)
}

// unpick removes a thread, and tears the cloth there.
func (s *Sim) unpick(thread int32) {
	end, _ := s.Springs.Graph.Ends(thread)
	i, m := s.Cloths.Of(end), s.Contacts.MeshOf(end)
	s.disturb(end)
	s.Contacts.Wake(m.Hub)
	var room [2]int32
	torn := s.Cloths.Cut(room[:0], thread)
	s.Springs.Remove(thread)
	for _, cell := range torn {
		s.Contacts.Tear(m, 2*cell)
		s.Contacts.Tear(m, 2*cell+1)
		for diagonal, ok := s.Cloths.Diagonal(i, cell); ok; diagonal, ok = s.Cloths.Diagonal(i, cell) {
			s.unpick(diagonal)
		}
	}
}

// shed takes a particle out of its cloth, which leaves a hole. It reports false if the
// particle was the last, and is gone with the cloth.
func (s *Sim) shed(particle int32) bool {
	m := s.Contacts.MeshOf(particle)
	hub := m.Hub
	if hub == particle {
		if hub = s.hubFor(m, particle); hub == roster.Ground {
			s.RemoveCloth(s.Cloths.Of(particle))
			return false
		}
	}
	s.disturb(particle)
	s.cutLoose(particle)
	if hub != m.Hub {
		s.Contacts.MoveHub(m, hub)
	}
	s.Contacts.Shed(particle)
	s.Cloths.Shed(particle)
	s.Bodies.Info[particle].Soft = false
	s.Contacts.Refresh(hub)
	return true
}

// Tension returns the force with which a spring pulled at the end of the last step.
func (s *Sim) Tension(i int32) float32 {
	if s.Cloths.Holds(i) {
		return s.Cloths.Tension(i)
	}
	return s.Springs.Tension(i)
}

// beater is a world as its cloths see it.
type beater Sim

func (s *beater) Beat() {
	s.Springs.Beat()
	s.Contacts.Beat()
}
