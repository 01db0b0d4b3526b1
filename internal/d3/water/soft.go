package water

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/afloat"
)

// What water does to a jelly comes in two parts. One moves it as a whole, and is solved
// as for a rigid body of its present form, so it is exact and stable. The other is the
// rest of the pressure on its surface, which only bends it. That is explicit, and is
// weakened where it would crush a very light jelly.

// clothe traces a soft floater as the step finds it, with a coat of some thickness over
// its mesh. Each corner moves as nearly as it can by that much out of each of its faces,
// and what that leaves wrong with the volume is made up by the swell.
func (s *Store) clothe(f *floater, thickness, volume float64) {
	s.trace(f, false)
	s.facings = s.facings[:0]
	facings, p := cut(&s.facings, len(f.coat)), &f.pieces[0]
	for n, t := range f.mesh.Triangles {
		area := p.facets[n].area()
		facing := outer(area, area.Unit())
		for _, k := range t {
			f.coat[k], facings[k] = f.coat[k].Add(area), facings[k].plus(1, facing)
		}
	}
	for k, facing := range facings {
		f.coat[k] = facing.plus(0.01, scaling(facing.trace())).inverse().times(f.coat[k]).Scale(thickness)
	}
	s.trace(f, false)
	p.swell = min(max(swell(volume, p.facets), 0.5), 2)
}

// trace fits a soft floater to its particles, as they are in a step or between two.
func (s *Store) trace(f *floater, stepping bool) {
	b := s.bodies
	origin := widen(b.Position[f.body].P)
	var all moments
	for k, i := range f.mesh.Particles {
		if f.arms[k] = widen(b.Position[i].P).Sub(origin); stepping {
			f.arms[k] = f.arms[k].Add(widen(b.Move[i].D))
		}
		all.add(s.massOf(i), f.arms[k])
	}
	center := all.first.Scale(1 / max(all.size, 1e-30))
	f.reach = 0
	for k := range f.arms {
		f.arms[k] = f.arms[k].Sub(center)
		corner := f.arms[k].Add(f.coat[k])
		f.reach = max(f.reach, corner.Dot(corner))
	}
	for n, t := range f.mesh.Triangles {
		f.pieces[0].facets[n] = facet{f.arms[t[0]].Add(f.coat[t[0]]), f.arms[t[1]].Add(f.coat[t[1]]), f.arms[t[2]].Add(f.coat[t[2]])}
	}

	f.inertia = all.second.plus(-1, outer(all.first, center)).inertia()
	if f.invInertia = f.inertia.inverse(); !(f.invInertia.trace()*all.size*f.reach < 1e9) || f.invInertia == (tensor{}) {
		f.inertia, f.invInertia = tensor{}, tensor{} // the particles that are free lie in a line
	}
	f.at, f.mass, f.reach = pose{center: origin.Add(center)}, all.size, math.Sqrt(f.reach)
}

// fit returns the rigid motion with the momentum that the floater would have if its
// particles had these velocities.
func (s *solver) fit(velocity func(k int) geom.Vec3) motion {
	var momentum motion
	for k, arm := range s.arms {
		v := velocity(k)
		momentum = momentum.Plus(s.massOf(s.mesh.Particles[k]), motion{v, arm.Cross(v)})
	}
	return motion{momentum.v.Scale(1 / s.mass), s.invInertia.times(momentum.w)}
}

func (s *Store) pushParticle(i int32, by geom.Vec3) {
	if v := &s.bodies.Velocity[i]; v.InvMass > 0 {
		v.V = v.V.Add(narrow(by))
	}
}

// squeeze applies the pressure that bends a soft floater. The mean is left out, so
// that a jelly keeps its volume, and so its lift, at any depth.
func (s *solver) squeeze() {
	facets := s.pieces[0].facets
	var mean, surface float64
	for n := range facets {
		f := &facets[n]
		area := f.area().Len()
		mean, surface = mean+float64(area*s.pressure(f[0].Add(f[1]).Add(f[2]).Scale(1.0/3))), surface+area
	}
	mean /= max(surface, 1e-30)

	s.pulls = s.pulls[:0]
	cut(&s.pulls, len(s.arms))
	for n, t := range s.mesh.Triangles {
		outward := facets[n].area()
		for _, k := range t {
			s.pulls[k] = s.pulls[k].Add(outward)
		}
	}
	for k, arm := range s.arms {
		s.pulls[k] = s.pulls[k].Scale((mean - s.pressure(arm.Add(s.coat[k]))) * float64(s.bodies.Velocity[s.mesh.Particles[k]].InvMass) / 3)
	}

	rigid, total := s.fit(func(k int) geom.Vec3 { return s.pulls[k] }), 0.0
	for k, arm := range s.arms {
		s.pulls[k] = s.pulls[k].Sub(rigid.at(arm))
		total += float64(s.pulls[k].Len() * s.massOf(s.mesh.Particles[k]))
	}
	bob2 := s.h * s.h * s.g * s.density * surface / s.mass // of a particle alone
	time := s.h / max(1, total/max(afloat.MaxSqueeze*s.g*s.mass, 1e-30), 4*bob2)
	for k, pull := range s.pulls {
		s.pushParticle(s.mesh.Particles[k], pull.Scale(time))
	}
}

// pressure returns the most that any water near the floater has at an arm's depth.
func (s *solver) pressure(arm geom.Vec3) (p float64) {
	for _, i := range s.near {
		w := &s.waters[i]
		p = max(p, -w.sides[0].height(s.at.center.Add(arm))*float64(w.Density))
	}
	return float64(p * s.g)
}
