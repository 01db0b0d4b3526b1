package water

import (
	"iter"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/afloat"
)

// What water does to a soft body comes in two parts. One moves the body as a
// whole, and is solved as for a rigid body of its present outline, so it is exact
// and stable. The other is the rest of the pressure on the outline, which only bends
// it. That is explicit, and is weakened where it would crush a very light body.

// arms lists the offset of each particle from the centre, by its place in the mesh.
func (f *floater) arms() iter.Seq2[int, geom.Vec2] {
	return func(yield func(int, geom.Vec2) bool) {
		k := 0
		for _, l := range f.loops {
			for i := range l {
				if !yield(k, l[i].start) {
					return
				}
				k++
			}
		}
	}
}

// trace fits a soft floater to its particles, as they are in a step or between two.
func (s *Store) trace(f *floater, stepping bool) {
	b, particles := s.bodies, f.mesh.Particles
	origin := s.upright(b.Pose[f.body].P)
	var center geom.Vec2
	f.mass, f.inertia, f.reach = 0, 0, 0
	for r, l := range f.loops {
		for k, i := range particles[f.mesh.Rings[r].From:][:len(l)] {
			if l[k].start = s.upright(b.Pose[i].P).Sub(origin); stepping {
				l[k].start = l[k].start.Add(s.upright(b.Move[i].D))
			}
			mass := s.massOf(i)
			f.mass, center = f.mass+mass, center.Add(l[k].start.Scale(mass))
		}
	}
	if f.mass > 0 {
		center = center.Scale(1 / f.mass)
	}
	for r, l := range f.loops {
		for k, i := range particles[f.mesh.Rings[r].From:][:len(l)] {
			arm := l[k].start.Sub(center)
			l[k].start, f.reach = arm, max(f.reach, arm.Dot(arm))
			f.inertia += float64(s.massOf(i) * arm.Dot(arm))
		}
	}
	if f.inertia < 1e-12*f.mass*f.reach { // only one particle is free
		f.inertia = 0
	}
	f.at, f.reach = pose{origin.Add(center), geom.V(1, 0)}, math.Sqrt(f.reach)
}

// fit returns the rigid motion with the momentum that a soft floater would have
// if its particles had these velocities. They are asked for by place and by slot.
func (s *Store) fit(f *floater, velocity func(k int, i int32) geom.Vec2) motion {
	var momentum motion
	for k, arm := range f.arms() {
		i := f.mesh.Particles[k]
		v := velocity(k, i)
		momentum = momentum.Plus(s.massOf(i), motion{v, arm.Cross(v)})
	}
	return f.masses().solve(momentum, f.inertia > 0)
}

func (s *Store) pushParticle(i int32, by geom.Vec2) {
	if v := &s.bodies.Velocity[i]; v.InvMass > 0 {
		v.V = v.V.Add(s.worldly(by))
	}
}

// squeeze applies the pressure that bends a soft floater. Each ring's mean is
// left out, so that a body keeps its area, and so its lift, at any depth.
func (s *solver) squeeze() {
	s.pulls = s.pulls[:0]
	perimeter := 0.0
	for _, l := range s.loops {
		mean, length := 0.0, 0.0
		for k := range l {
			side := l[k].start.Dist(l.end(k))
			mean, length = mean+float64(side*s.pressure(l[k].start.Lerp(l.end(k), 0.5))), length+side
		}
		mean, perimeter = mean/max(length, 1e-30), perimeter+length
		before := l[len(l)-1].start
		for k := range l {
			inward := l.end(k).Sub(before).Perp().Scale(0.5)
			invMass := float64(s.bodies.Velocity[s.mesh.Particles[len(s.pulls)]].InvMass)
			s.pulls, before = append(s.pulls, inward.Scale((s.pressure(l[k].start)-mean)*invMass)), l[k].start
		}
	}

	rigid, total := s.fit(s.floater, func(k int, _ int32) geom.Vec2 { return s.pulls[k] }), 0.0
	for k, arm := range s.arms() {
		s.pulls[k] = s.pulls[k].Sub(rigid.at(arm))
		total += float64(s.pulls[k].Len() * s.massOf(s.mesh.Particles[k]))
	}
	bob2 := s.h * s.h * s.g * s.density * perimeter / s.mass // of a particle alone
	time := s.h / max(1, total/max(afloat.MaxSqueeze*s.g*s.mass, 1e-30), 4*bob2)
	for k, pull := range s.pulls {
		s.pushParticle(s.mesh.Particles[k], pull.Scale(time))
	}
}

// pressure returns the most that any water near the floater has at an arm's depth.
func (s *solver) pressure(arm geom.Vec2) (p float64) {
	for _, i := range s.near {
		w := &s.waters[i]
		p = max(p, -w.sides[0].height(s.at.center.Add(arm))*float64(w.Density))
	}
	return float64(p * s.g)
}
