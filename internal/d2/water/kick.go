package water

import "github.com/jostle/jostle/internal/slot"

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
	wetness wetness
	bob2    float64 // the square of the angle that its bobbing goes through in a substep
	of      slot.ID
	step    uint64
}

type wetness uint8

const (
	dry wetness = iota
	still
	flowing
)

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

// A stage is a job for each floater.
type stage uint8

const (
	warming stage = iota
	solving
	relaxing
)

// Warm applies the last substep's kicks.
func (s *Store) Warm() { s.run(warming, 64) }

// Solve applies lift and drag.
func (s *Store) Solve() { s.run(solving, 16) }

// Relax solves the very light things again, for the move that they have just made.
func (s *Store) Relax() { s.run(relaxing, 1024) }

func (s *Store) run(now stage, grain int) {
	s.stage = now
	s.bodies.Workers.Do((*job)(s), len(s.floaters), grain)
}

type job Store

func (j *job) Run(chunk, from, to int) {
	s := &j.solvers[chunk]
	s.Store, s.h = (*Store)(j), float64(j.bodies.H)
	for i := from; i < to; i++ {
		s.floater = &s.floaters[i]
		switch k := &s.kicks[s.body]; {
		case s.stage == warming:
			s.locate(s.floater)
			k.motion = k.times(4 / (4 + float64(k.bob2*k.bob2)))
			s.push(s.floater, k.motion)
			if s.mesh != nil && k.wetness != dry {
				s.squeeze()
			}
		case s.stage == solving || k.bob2 > 0.1:
			now := s.motionOf(s.floater)
			u, bob2 := s.velocity(now.plus(-1, k.motion))
			change := u.plus(-1, now)
			k.motion, k.bob2, k.wetness = k.plus(1, change), bob2, s.wetness
			s.push(s.floater, change)
		}
	}
}

// Finish keeps awake what is adrift or in a current.
func (s *Store) Finish() {
	for i := range s.floaters {
		f := &s.floaters[i]
		if wetness := s.kicks[f.body].wetness; wetness == flowing || wetness == still && s.motionOf(f).top(f.reach) > sleepSpeed {
			s.bodies.Flight[f.body].Calm = 0
		}
	}
}
