package sim

import (
	"github.com/jostle/jostle/internal/d3/air"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/material"
)

// SetMaterial has the air act on a body as on a material, which may be not at all.
func (s *Sim) SetMaterial(i int32, m material.Material) {
	if !air.ActsOn(m) {
		s.Air.Bodies.Remove(i)
		return
	}
	var radius float32
	for _, solid := range s.Bulk(i).Shapes {
		radius = max(radius, solid.Center.Len()+solid.Outer)
	}
	s.Air.Set(i, m, radius)
}

// cool brings the bounce of each ball that warms up to date. A part that was given
// a bounce of its own keeps it.
func (s *Sim) cool() {
	for _, i := range s.Air.Bodies.Items {
		if from, to := s.Air.Cool(i); from != to {
			s.Contacts.Resurface(i, func(surface *pairs.Surface) {
				if surface.Restitution == from {
					surface.Restitution = to
				}
			})
		}
	}
}

// findFlyers tells the air what each awake body that has a material is in.
func (s *Sim) findFlyers() {
	s.Air.Clear()
	b := s.Bodies
	for _, i := range s.Air.Bodies.Items {
		if !b.Awake(i) || b.Node(i) == 0 {
			continue
		}
		in := air.Surroundings{Wind: air.WindAt(s.Fields.Fields, b.Position[i].P, b.Info[i].Layers), Dry: 1, Touching: s.Contacts.Touches(i)}
		if s.findWaters(s.Contacts.Sweep(i), b.Info[i].Layers) {
			for _, water := range s.waters {
				in.Dry = min(in.Dry, float32(1-s.Water.Submerged(water, s.Bulk(i))))
			}
		}
		if in.Wind != (vec.V{}) && in.Dry == 1 && len(s.neighbours(i)) == 0 {
			b.Flight[i].Calm = 0 // however slowly the wind gets it going
		}
		s.Air.Launch(i, in)
	}
}
