package water

import "github.com/jostle/jostle/geom"

// A plank a thousand times lighter than water floats 0.4 mm deep, and falls
// fifty times as far in a substep. Lift that is judged where a thing is would
// fling it away. So it is judged where the thing will be, which is backward Euler,
// and loses energy. With M the mass, q the pose, u the velocity to find,
// u₀ the one that it would have in air, L the lift and D the drag:
//
//	M (u - u₀) = h L(q + h u) - h D (u - current)
//
// Newton's method solves that from u = 0. As a thing rises it loses lift by the
// length of its waterline, which gives the slope K = -∂L/∂q. Most things are heavy
// enough for the first round to do, and are measured only where they are.

const (
	// maxMeasures limits the work for one thing in a substep.
	maxMeasures = 16
	// A round is the last if its error is within this share of the speed, plus
	// this many m/s.
	tolerance, leastError = 0.01, 1e-5
)

// solver finds what water does to one thing in one substep.
type solver struct {
	clipper
	*Store
	*floater

	h float64

	resistance matrix // M + h D
	momentum   motion // M u₀ + h D current
	wetness    wetness

	pulls []geom.Vec2 // scratch, for a soft body's particles
}

// velocity returns u, given u₀, and h² K / M for a rise from where the thing is.
func (s *solver) velocity(free motion) (u motion, bob2 float64) {
	if s.inertia == 0 {
		u.w = free.w
	}
	s.resistance = s.masses()
	s.momentum = s.resistance.times(free)
	s.wetness = dry
	lack, slope := s.measure(u, true)
	bob2 = (slope.along.Y - slope.along.X) / s.mass

	// The slope is off by no more than that of a waterline as wide as the thing.
	doubt := s.stiffness()
	for measures := 1; measures < maxMeasures; {
		step := slope.solve(lack, s.inertia > 0)
		next := u.plus(1, step)
		if doubt*step.top(s.reach) <= float64(tolerance*next.top(s.reach))+leastError {
			return next, bob2
		}
		// The step may leap from dry to drowned, where there is no waterline to
		// lead back by. So it is cut short until it does not overshoot by much.
		before := lack.dot(step)
		for share := 1.0; measures < maxMeasures; {
			next = u.plus(share, step)
			lack, slope = s.measure(next, false)
			measures++
			over := -lack.dot(step)
			if over <= before/2 {
				u = next
				break
			}
			if back := over / slope.times(step).dot(step); back < share {
				share -= back
			} else {
				share /= 2
			}
		}
	}
	return u, bob2
}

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
// and how fast that falls as the velocity grows. The first measure finds the drag too.
func (s *solver) measure(u motion, first bool) (lack motion, slope matrix) {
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
		lack = lack.plus(weight, motion{geom.V(0, wet.area), wet.first.X})
		slope = slope.plus(s.h*weight, matrix{geom.V(0, wet.line[0]), geom.V(0, wet.line[1]), wet.line[2] + max(wet.first.Y, 0)})
	}
	return lack.plus(1, s.momentum).plus(-1, s.resistance.times(u)), slope.plus(1, s.resistance)
}

// addDrag takes in the drag on a wet part: at its centroid, and about it.
func (s *solver) addDrag(water *water, wet *wetted) {
	linear, angular := float64(water.Drag), float64(water.AngularDrag)
	orbit := wet.first.Dot(wet.first) / wet.area
	drag := matrix{}.plus(linear, matrix{geom.V(wet.area, wet.area), wet.first.Perp(), orbit})
	drag.turning += float64(angular * max(wet.second-orbit, 0))

	amount := float64(s.h * float64(water.Density))
	s.resistance = s.resistance.plus(amount, drag)
	s.momentum = s.momentum.plus(amount, drag.times(motion{v: s.upright(water.Current)}))

	if s.wetness = max(s.wetness, still); water.Current.X != 0 || water.Current.Y != 0 {
		s.wetness = flowing
	}
}
