package water

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/afloat"
)

// solver finds what water does to one thing in one substep, as package afloat describes.
type solver struct {
	clipper
	*Store
	*floater

	h float64

	resistance matrix // M + h D
	momentum   motion // M u₀ + h D current
	// At the last measure:
	slope   matrix
	heave   float64 // h² K, for a rise
	wetness afloat.Wetness

	bead  bead
	pulls []geom.Vec3 // scratch, for a jelly's particles
}

func (s *Store) solver(chunk int) *solver {
	if s.solvers[chunk] == nil {
		s.solvers[chunk] = &solver{Store: s}
		s.solvers[chunk].bead.solver = s.solvers[chunk]
	}
	return s.solvers[chunk]
}

// fleet is a store as its kicks see it.
type fleet Store

func (f *fleet) Floater(chunk, n int) afloat.Floater[motion] {
	s := (*Store)(f).solver(chunk)
	s.floater, s.h = &f.floaters[n], float64(f.bodies.H)
	if s.volume > 0 {
		return &s.bead
	}
	return s
}

func (s *solver) Warm(kick motion, wet bool) {
	s.locate(s.floater)
	if s.Push(kick); s.mesh != nil && wet {
		s.squeeze()
	}
}

func (s *solver) Motion() motion {
	if s.mesh != nil {
		return s.fit(func(k int) geom.Vec3 { return widen(s.bodies.Velocity[s.mesh.Particles[k]].V) })
	}
	return motion{widen(s.bodies.Velocity[s.body].V), widen(s.bodies.Spin[s.body].W)}
}

func (s *solver) Push(by motion) {
	if s.mesh != nil {
		for k, arm := range s.arms {
			s.pushParticle(s.mesh.Particles[k], by.at(arm))
		}
		return
	}
	v, spin := &s.bodies.Velocity[s.body], &s.bodies.Spin[s.body]
	v.V, spin.W = v.V.Add(narrow(by.v)), spin.W.Add(narrow(by.w))
}

func (s *solver) Velocity(free motion) (u motion, bob2 float64, wetness afloat.Wetness) {
	if !s.turns() {
		u.w = free.w
	}
	s.resistance = matrix{along: scaling(s.mass), turning: s.inertia}
	s.momentum = s.resistance.times(free)
	s.wetness = afloat.Dry
	lack := s.measure(u, true)
	bob2 = s.heave / s.mass
	return afloat.Solve(afloat.Balance[motion](s), u, lack, s.stiffness(), s.reach), bob2, s.wetness
}

func (s *solver) Lack(u motion) motion       { return s.measure(u, false) }
func (s *solver) Step(lack motion) motion    { return s.slope.solve(lack, s.turns()) }
func (s *solver) Impulse(step motion) motion { return s.slope.times(step) }

// stiffness bounds h² K / M, the square of the angle that the thing's fastest bobbing
// could go through in a substep. No waterline is wider than the thing.
func (s *solver) stiffness() float64 {
	square := s.reach * s.reach
	return s.h * s.h * s.g * s.density * math.Pi * square * (1/s.mass + float64(square*s.invInertia.trace()/4))
}

// measure returns the impulse by which a velocity falls short of the equation,
// and notes how fast that falls as the velocity grows. The first measure finds the drag too.
func (s *solver) measure(u motion, first bool) (lack motion) {
	at, up := s.at.moved(u, s.h), s.up
	s.slope, s.heave = matrix{}, 0
	for _, i := range s.near {
		water := &s.waters[i]
		wet := s.wet(&s.hull, at, water.sides, up)
		if !(wet.bulk.size > 0) {
			continue
		}
		if first {
			s.addDrag(water, &wet.bulk)
		}
		// Lift from above the centre steadies a thing. Lift from below tips it,
		// which is left out so that the slope always leads downhill.
		weight, vertical := float64(s.h*s.g*float64(water.Density)), outer(up, up)
		turning := wet.line.second.plus(max(wet.bulk.first.Dot(up), 0), vertical.inertia())
		lack = lack.Plus(weight, motion{up.Scale(wet.bulk.size), wet.bulk.first.Cross(up)})
		s.slope.add(s.h*weight, &matrix{tensor{}.plus(wet.line.size, vertical), outer(up, wet.line.first), turning})
		s.heave += float64(s.h * weight * wet.line.size)
	}
	s.slope.add(1, &s.resistance)
	return lack.Plus(1, s.momentum).Plus(-1, s.resistance.times(u))
}

// addDrag takes in the drag on a wet part: at its centroid, and about it.
func (s *solver) addDrag(water *water, wet *moments) {
	orbit := outer(wet.first, wet.first.Scale(1/wet.size))
	linear, amount := matrix{scaling(wet.size), crossing(wet.first), orbit.inertia()}, s.h*float64(water.Density)
	s.resistance.add(amount*float64(water.Drag), &linear)
	s.resistance.turning = s.resistance.turning.plus(amount*float64(water.AngularDrag), wet.second.plus(-1, orbit).inertia())
	s.momentum = s.momentum.Plus(amount*float64(water.Drag), linear.times(motion{v: widen(water.Current)}))
	s.wetness = max(s.wetness, water.wetness())
}
