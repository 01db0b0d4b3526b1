package afloat

import (
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/worker"
)

// sleepSpeed takes the place of the world's for a wet thing, which could drift a
// long way at that speed, and would stop at the top of a bob.
const sleepSpeed = 0.01

// Wetness says what kind of water a thing is in.
type Wetness uint8

// The kinds, of which the later counts.
const (
	Dry Wetness = iota
	Still
	Flowing
)

// kick is the velocity that water gave a thing in a substep. Like a constraint's
// impulse it is applied again before the next, and then corrected. Otherwise a
// rope that holds down a buoy would feel less than its lift.
//
// A load reaches the water only through the thing that it is on, so the lift lags
// behind it by bob² substeps. A spring that lags by more than one feeds its own
// swing. So a very light thing keeps less of its kick, and is solved twice.
type kick[M Motion[M]] struct {
	motion  M
	wetness Wetness
	bob2    float64 // the square of the angle that its bobbing goes through in a substep
	of      slot.ID
	step    uint64
}

// Floater is a thing that may get wet, as its world sees it.
type Floater[M any] interface {
	// Warm brings it up to date for a substep, and applies its last kick.
	Warm(kick M, wet bool)
	Motion() M
	// Velocity returns what water makes of the motion that it would have in air, and
	// h² K / M for a rise from where it is.
	Velocity(free M) (u M, bob2 float64, wetness Wetness)
	Push(by M)
}

// Fleet is a world's floaters.
type Fleet[M any] interface {
	// Floater returns one, for a worker's chunk to use until it asks for the next.
	Floater(chunk, n int) Floater[M]
}

// Kicks takes the floaters, which are listed afresh in each step, through its substeps.
type Kicks[M Motion[M]] struct {
	fleet   Fleet[M]     `snap:"-"`
	workers *worker.Pool `snap:"-"`
	bodies  []int32      // by floater
	kicks   []kick[M]    // by body
	step    uint64
	stage   stage
}

// NewKicks returns the kicks of a fleet.
func NewKicks[M Motion[M]](fleet Fleet[M], workers *worker.Pool) Kicks[M] {
	return Kicks[M]{fleet: fleet, workers: workers}
}

// Begin starts a step with no floaters.
func (s *Kicks[M]) Begin() { s.bodies, s.step = s.bodies[:0], s.step+1 }

// Recall lists the next floater, by its body. Its kick starts at zero unless it was a
// floater in the last step, whose substeps were 1 / warmth as long.
func (s *Kicks[M]) Recall(id slot.ID, warmth float32) {
	s.bodies = append(s.bodies, id.Index)
	slot.Reach(&s.kicks, id.Index)
	k := &s.kicks[id.Index]
	if k.of != id || k.step != s.step-1 {
		*k = kick[M]{of: id}
	}
	k.motion, k.step = k.motion.Times(float64(warmth)), s.step
}

// A stage is a job for each floater.
type stage uint8

const (
	warming stage = iota
	solving
	relaxing
)

// Warm applies the last substep's kicks.
func (s *Kicks[M]) Warm() { s.run(warming, 64) }

// Solve applies lift and drag.
func (s *Kicks[M]) Solve() { s.run(solving, 16) }

// Relax solves the very light things again, for the move that they have just made.
func (s *Kicks[M]) Relax() { s.run(relaxing, 1024) }

func (s *Kicks[M]) run(now stage, grain int) {
	s.stage = now
	s.workers.Do((*job[M])(s), len(s.bodies), grain)
}

type job[M Motion[M]] Kicks[M]

func (j *job[M]) Run(chunk, from, to int) {
	for n := from; n < to; n++ {
		switch k := &j.kicks[j.bodies[n]]; {
		case j.stage == warming:
			k.motion = k.motion.Times(4 / (4 + float64(k.bob2*k.bob2)))
			j.fleet.Floater(chunk, n).Warm(k.motion, k.wetness != Dry)
		case j.stage == solving || k.bob2 > 0.1:
			f := j.fleet.Floater(chunk, n)
			now := f.Motion()
			u, bob2, wetness := f.Velocity(now.Plus(-1, k.motion))
			change := u.Plus(-1, now)
			k.motion, k.bob2, k.wetness = k.motion.Plus(1, change), bob2, wetness
			f.Push(change)
		}
	}
}

// Adrift reports whether a floater of some reach must stay awake: it is in a current,
// or wet and moving.
func (s *Kicks[M]) Adrift(n int, reach float64) bool {
	wetness := s.kicks[s.bodies[n]].wetness
	return wetness == Flowing || wetness == Still && s.fleet.Floater(0, n).Motion().Top(reach) > sleepSpeed
}
