package sim

import (
	"github.com/jostle/jostle/internal/d3/soft"
	"github.com/jostle/jostle/internal/pairs"
)

// AddSoft makes a soft body of a mesh whose particles have no parts, and returns its slot.
func (s *Sim) AddSoft(d soft.Def, dials soft.Dials, radius float32, surface pairs.Surface) int32 {
	s.AddSkin(d.Mesh, radius, surface)
	return s.Softs.Add(d, dials)
}

// RemoveSoft removes a soft body, with its particles.
func (s *Sim) RemoveSoft(i int32) {
	m := s.Softs.Mesh(i)
	s.Wake(m.Hub)
	s.Softs.Remove(i)
	s.RemoveSkin(m)
}
