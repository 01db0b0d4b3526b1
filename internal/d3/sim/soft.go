package sim

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/soft"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
)

// AddSoft makes a soft body of some particles, with a skin of triangles among them,
// and returns its slot.
func (s *Sim) AddSoft(d soft.Def, dials soft.Dials, triangles [][3]int32, radius float32, surface pairs.Surface) int32 {
	s.AddSkin(&body.Mesh{Particles: d.Particles, Triangles: triangles, Closed: true}, radius, surface)
	return s.Softs.Add(d, dials)
}

// RemoveSoft removes a soft body, with its particles.
func (s *Sim) RemoveSoft(i int32) {
	m := s.Contacts.MeshOf(s.Softs.Particles(i)[0])
	s.Wake(m.Hub)
	s.Softs.Remove(i)
	s.RemoveSkin(m)
}

// MoveSoft moves a whole soft body, and leaves its velocity alone.
func (s *Sim) MoveSoft(i int32, by vec.V) { s.MoveSkin(s.Contacts.MeshOf(s.Softs.Particles(i)[0]), by) }
