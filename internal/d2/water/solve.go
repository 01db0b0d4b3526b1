package water

import (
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
	slope      matrix // at the last measure
	wetness    afloat.Wetness

	pulls []geom.Vec2 // scratch, for a soft body's particles
}

// fleet is a store as its kicks see it.
type fleet Store

func (f *fleet) Floater(chunk, n int) afloat.Floater[motion] {
	s := &f.solvers[chunk]
	s.Store, s.floater, s.h = (*Store)(f), &f.floaters[n], float64(f.bodies.H)
	return s
}

func (s *solver) Warm(kick motion, wet bool) {
	s.locate(s.floater)
	if s.Push(kick); s.mesh != nil && wet {
		s.squeeze()
	}
}

func (s *solver) Motion() motion { return s.motionOf(s.floater) }
func (s *solver) Push(by motion) { s.push(s.floater, by) }

func (s *solver) Velocity(free motion) (u motion, bob2 float64, wetness afloat.Wetness) {
	if s.inertia == 0 {
		u.w = free.w
	}
	s.resistance = s.masses()
	s.momentum = s.resistance.times(free)
	s.wetness = afloat.Dry
	lack := s.measure(u, true)
	bob2 = (s.slope.along.Y - s.slope.along.X) / s.mass
	return afloat.Solve(afloat.Balance[motion](s), u, lack, s.stiffness(), s.reach), bob2, s.wetness
}

func (s *solver) Lack(u motion) motion       { return s.measure(u, false) }
func (s *solver) Step(lack motion) motion    { return s.slope.solve(lack, s.inertia > 0) }
func (s *solver) Impulse(step motion) motion { return s.slope.times(step) }

// stiffness bounds h² K / M, the square of the angle that the thing's fastest
// bobbing could go through in a substep.
func (s *solver) stiffness() float64 {
	mobility := 1 / s.mass
	if s.inertia > 0 {
		mobility += s.reach * s.reach / s.inertia
	}
	return s.h * s.h * s.g * s.density * (s.reach + s.reach) * mobility
}

// measure returns the impulse by which a velocity falls short of the equation,
// and notes how fast that falls as the velocity grows. The first measure finds the drag too.
func (s *solver) measure(u motion, first bool) (lack motion) {
	var slope matrix
	at := s.at.moved(u.v.Scale(s.h), float64(s.h*u.w))
	for _, i := range s.near {
		water := &s.waters[i]
		wet := s.wet(s.hull, at, water.sides)
		if !(wet.area > 0) {
			continue
		}
		if first {
			s.addDrag(water, &wet)
		}
		// Lift from above the centre steadies a thing. Lift from below tips it,
		// which is left out so that the slope always leads downhill.
		weight := float64(s.h * s.g * float64(water.Density))
		lack = lack.Plus(weight, motion{geom.V(0, wet.area), wet.first.X})
		slope = slope.plus(s.h*weight, matrix{geom.V(0, wet.line[0]), geom.V(0, wet.line[1]), wet.line[2] + max(wet.first.Y, 0)})
	}
	s.slope = slope.plus(1, s.resistance)
	return lack.Plus(1, s.momentum).Plus(-1, s.resistance.times(u))
}

// addDrag takes in the drag on a wet part: at its centroid, and about it.
func (s *solver) addDrag(water *water, wet *wetted) {
	linear, angular := float64(water.Drag), float64(water.AngularDrag)
	orbit := wet.first.Dot(wet.first) / wet.area
	drag := matrix{}.plus(linear, matrix{geom.V(wet.area, wet.area), wet.first.Perp(), orbit})
	drag.turning += float64(angular * max(wet.second-orbit, 0))

	amount := float64(s.h * float64(water.Density))
	s.resistance = s.resistance.plus(amount, drag)
	s.momentum = s.momentum.Plus(amount, drag.times(motion{v: s.upright(water.Current)}))

	if s.wetness = max(s.wetness, afloat.Still); water.Current.X != 0 || water.Current.Y != 0 {
		s.wetness = afloat.Flowing
	}
}
