package field

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/fields"
	"github.com/jostle/jostle/internal/rules"
)

// Sample works out what the fields do to each body in a substep that starts a
// time into the step. Only for a rule other than Euler's does it read free: by
// slot, whether nothing holds the body.
//
// The kernels add gravity and move each body by Euler's rule. So that a body in
// free flight can use another, it is given the difference.
func (s *Store) Sample(rule rules.Integrator, free []bool, time float32) {
	if s.kicks = s.kicks[:0]; s.Slots.Len() == 0 && rule == rules.Euler {
		return
	}
	b := s.bodies
	for lane, i := range b.Movers.Owners {
		v, move := &b.Velocity[i], &b.Move[i]
		f := flight{Store: s, body: i, start: b.Pose[i].P.Add(move.D), time: time}
		var kick vec.V
		switch {
		case v.InvMass == 0:
		case rule == rules.Euler || !free[i]:
			kick = f.at(vec.V{}, v.V, 0).Scale(b.H)
		default:
			block, k := b.Movers.At(int32(lane))
			f.steady = block.Kick.Get(k).Scale(b.InvH)
			mean, last := fields.Integrate(rule, f.at, v.V, b.H)
			kick, move.D = last.Sub(v.V).Sub(block.Kick.Get(k)), move.D.Plus(b.H, mean.Sub(last))
		}
		s.kicks = append(s.kicks, kick)
	}
}

// Apply adds what Sample found to the velocities.
func (s *Store) Apply() {
	for lane, kick := range s.kicks {
		v := &s.bodies.Velocity[s.bodies.Movers.Owners[lane]]
		v.V = v.V.Add(kick)
	}
}
