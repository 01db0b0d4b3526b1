package field

import "github.com/jostle/jostle/internal/d2/vec"

// Integrator is a rule for a substep of free flight.
type Integrator uint8

// The integrators.
const (
	Euler Integrator = iota
	Verlet
	Midpoint
	RK4
)

// Apply adds a substep of the fields to the velocities, a time into the step.
//
// The kernels go on to add gravity and move each body by Euler's rule. So that
// bodies in free flight can use another, theirs are set back by the difference.
// Only then is free read: by slot, whether nothing holds the body.
func (s *Store) Apply(rule Integrator, free []bool, time float32) {
	if s.Slots.Len() == 0 && rule == Euler {
		return
	}
	b := s.bodies
	for lane, i := range b.Movers.Owners {
		v, move := &b.Velocity[i], &b.Move[i]
		if v.InvMass == 0 {
			continue
		}
		f := flight{Store: s, body: i, start: b.Pose[i].P.Add(move.D), time: time}
		if rule == Euler || !free[i] {
			v.V = v.V.Plus(b.H, f.at(vec.V{}, v.V, 0))
			continue
		}
		block, k := b.Movers.At(int32(lane))
		kick := block.Kick.Get(k)
		f.steady = kick.Scale(b.InvH)
		mean, last := f.integrate(rule, v.V, b.H)
		v.V, move.D = last.Sub(kick), move.D.Plus(b.H, mean.Sub(last))
	}
}

// integrate returns the mean velocity over a substep, and the last.
func (f *flight) integrate(rule Integrator, v1 vec.V, h float32) (mean, last vec.V) {
	half := float32(h / 2)
	a1 := f.at(vec.V{}, v1, 0)
	v2 := v1.Plus(half, a1)
	if rule == Verlet {
		return v2, v2.Plus(half, f.at(v2.Scale(h), v1.Plus(h, a1), h))
	}
	a2 := f.at(v1.Scale(half), v2, half)
	if rule == Midpoint {
		return v2, v1.Plus(h, a2)
	}
	v3 := v1.Plus(half, a2)
	a3 := f.at(v2.Scale(half), v3, half)
	a4 := f.at(v3.Scale(h), v1.Plus(h, a3), h)
	return v1.Plus(h/6, a1.Add(a2).Add(a3)), v1.Plus(h/6, a1.Add(a4).Plus(2, a2.Add(a3)))
}
