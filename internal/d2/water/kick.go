package water

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/slot"
)

// sleepSpeed takes the place of the world's for a wet thing, which could drift a
// long way at that speed, and would stop at the top of a bob.
const sleepSpeed = 0.01

// kick is the velocity that water gave a thing in a substep. Like a constraint's
// impulse it is applied again before the next, and then corrected. Otherwise a
// rope that holds down a buoy would feel less than its lift.
//
// A load reaches the water only through the thing that it is on, so the lift lags
// behind it by bob² substeps. A spring that lags by more than one feeds its own
// swing. So a very light thing keeps less of its kick, and is solved twice.
type kick struct {
	motion
	bob2 float64 // the square of the angle that its bobbing goes through in a substep
	of   slot.ID
	step uint64
}

// recall readies a body's kick for a step. It starts at zero unless the body was
// a floater in the last.
func (s *Store) recall(i int32) {
	slot.Reach(&s.kicks, i)
	k, id := &s.kicks[i], s.bodies.Slots.ID(i)
	if k.of != id || k.step != s.step-1 {
		*k = kick{of: id}
	}
	k.motion, k.step = k.times(float64(s.bodies.Warmth)), s.step
}

// Warm applies the last substep's kicks.
func (s *Store) Warm() {
	for i := range s.floaters {
		f := &s.floaters[i]
		k := &s.kicks[f.body]
		k.motion = k.times(4 / (4 + float64(k.bob2*k.bob2)))
		s.push(f.body, k.motion)
	}
}

// Solve applies lift and drag.
func (s *Store) Solve() {
	s.relaxing = false
	s.bodies.Workers.Do((*solving)(s), len(s.floaters), 32)
}

// Relax solves the very light things again, for the move that they have just made.
func (s *Store) Relax() {
	s.relaxing = true
	s.bodies.Workers.Do((*solving)(s), len(s.floaters), 1024)
}

type solving Store

func (job *solving) Run(chunk, from, to int) {
	s := &job.solvers[chunk]
	s.Store, s.h = (*Store)(job), float64(job.bodies.H)
	for i := from; i < to; i++ {
		if s.floater = &s.floaters[i]; !s.relaxing || s.kicks[s.body].bob2 > 0.1 {
			s.solveRigid()
		}
	}
}

func (s *solver) solveRigid() {
	b, i := s.bodies, s.body
	if move := &b.Move[i]; !s.relaxing {
		s.at = s.poseOf(i).moved(s.upright(move.D), float64(move.Turn))
	}
	v := &b.Velocity[i]
	s.mass, s.inertia = 1/float64(v.InvMass), float64(vec.Inverse(b.Spin[i].InvInertia))
	s.push(i, s.correction(motion{s.upright(v.V), float64(v.W)}))
}

// correction takes the floater's velocity with its kick in it, and returns how
// much the kick has to change.
func (s *solver) correction(now motion) motion {
	k := &s.kicks[s.body]
	u, bob2 := s.velocity(now.plus(-1, k.motion))
	change := u.plus(-1, now)
	k.motion, k.bob2 = k.plus(1, change), bob2
	return change
}

func (s *Store) push(i int32, by motion) {
	v := &s.bodies.Velocity[i]
	v.V, v.W = v.V.Add(s.worldly(by.v)), v.W+float32(by.w)
}

// Finish keeps awake what is adrift or in a current.
func (s *Store) Finish() {
	for i := range s.floaters {
		f := &s.floaters[i]
		v := &s.bodies.Velocity[f.body]
		speed := motion{widen(v.V), float64(v.W)}.top(f.reach)
		if f.wetness == flowing || f.wetness == still && speed > sleepSpeed {
			s.bodies.Flight[f.body].Calm = 0
		}
	}
}
