package sim

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/d3/water"
	"github.com/jostle/jostle/internal/rules"
)

// wading is scratch space for what the water store is told of a thing.
type wading struct {
	shapes []*shape.Shape
	waters []int32
}

// AddWater adds a water, wakes what is in it, and returns its slot.
func (s *Sim) AddWater(d water.Def) int32 {
	i := s.Water.Add(d)
	s.stir(i)
	return i
}

// SetWater changes a water, and wakes what was in it or is now.
func (s *Sim) SetWater(i int32, d water.Def) {
	if d != s.Water.Def(i) {
		s.stir(i)
		s.Water.Set(i, d)
		s.stir(i)
	}
}

// RemoveWater removes a water, and wakes what was in it.
func (s *Sim) RemoveWater(i int32) {
	s.stir(i)
	s.Water.Slots.Remove(i)
}

// stir wakes the things in a water.
func (s *Sim) stir(water int32) {
	for i := range s.Bodies.Slots.All() {
		if s.floats(i) && s.Water.Reaches(water, s.Contacts.Sweep(i), s.Bodies.Info[i].Layers) {
			s.Wake(i)
		}
	}
}

// floats reports whether a body is dynamic, and stands for itself or for a jelly.
func (s *Sim) floats(i int32) bool {
	return s.Bodies.Node(i) != 0 && (!s.Softs.Has(i) || s.Contacts.MeshOf(i).Hub == i)
}

// Bulk returns a body as water sees it, or for a particle of a jelly, the whole of
// that. The result lasts until the next call.
func (s *Sim) Bulk(i int32) water.Thing {
	t := water.Thing{Body: i}
	switch {
	case s.Softs.Has(i):
		t.Mesh, t.Radius, t.Volume = s.Contacts.MeshOf(i), s.Contacts.SkinRadius(i), s.Softs.Volume(s.Softs.Of(i))
	case s.Cloths.Has(i):
		t.Radius = s.Contacts.SkinRadius(i)
		t.Volume = 2 * t.Radius * s.Cloths.Area(i)
	case s.Bodies.Info[i].Particle:
		t.Radius, t.Volume = s.Contacts.Bead(i)
	default:
		s.shapes = s.Contacts.AppendBulk(s.shapes[:0], i)
		t.Shapes = s.shapes
	}
	return t
}

// findFloaters lists the awake things that may get wet in this step. The finer
// integrators know nothing of water, so these are not in free flight.
func (s *Sim) findFloaters() {
	if s.Water.Clear(); s.Water.Slots.Len() == 0 {
		return
	}
	b := s.Bodies
	for _, i := range b.Movers.Owners {
		if !s.floats(i) || !s.findWaters(s.Contacts.Sweep(i), b.Info[i].Layers) {
			continue
		}
		if thing := s.Bulk(i); !thing.Empty() {
			s.Water.Float(thing, s.waters)
			if s.rules.Integrator != rules.Euler {
				s.free[i] = false
			}
		}
	}
}

// findWaters lists the waters near a sweep, and reports whether there are any.
// A sweep leaves out what gravity adds during the step.
func (s *Sim) findWaters(sweep vec.Box, layers uint32) bool {
	sweep = sweep.Union(sweep.Shift(s.rules.Gravity.Scale(s.Bodies.Dt * s.Bodies.Dt)))
	s.waters = s.waters[:0]
	for i := range s.Water.Slots.All() {
		if s.Water.Reaches(i, sweep, layers) {
			s.waters = append(s.waters, i)
		}
	}
	return len(s.waters) > 0
}

// SubmergedCloth returns the share of a cloth that is in a water.
func (s *Sim) SubmergedCloth(water, cloth int32) float64 {
	var under, whole float64
	for p := range s.Cloths.Def(cloth).Mesh.Slots() {
		area := float64(s.Cloths.Area(p))
		under, whole = under+float64(area*s.Water.Submerged(water, s.Bulk(p))), whole+area
	}
	return under / max(whole, 1e-30)
}
