package cloth

import (
	"math"

	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel/k3"
)

const (
	// The most beats in a second, and in a substep.
	maxRate, maxBeats = 3840, 64
	// lull is the number of steps for which beats must be spare before some are dropped.
	lull = 10
)

// tempo counts beats. Cloth that stiffens as it stretches is given more while it is
// loaded, so it costs little until then, and holds hundreds of times its weight.
type tempo struct {
	beats int     // in each substep; zero while all sleep
	rush  float32 // the beats a second that loads have called for
	spare int     // for how many steps fewer would have done
}

// count sets the beats for a step, given how many a second the cloths need with no load.
func (s *Store) count(rate float32) {
	b := s.bodies
	s.beats = int(math.Ceil(float64(f32.Clamp(float32(0.999*min(max(rate, s.rush), maxRate)*b.H), 1, maxBeats))))
	b.Beat.InvH, b.Beat.Part = float32(b.InvH*float32(s.beats)), 1/float32(s.beats)
}

// Finish follows a step. It appends the threads that are past snapping to dst.
func (s *Store) Finish(dst []int32) []int32 {
	if s.beats == 0 {
		return dst
	}
	s.stitch(k3.FinishStitches)
	firms, brittle := false, false
	for i := range s.Slots.All() {
		if c := s.sheets[i]; c.seated {
			firms, brittle = firms || c.Firm > 0, brittle || c.brittle
		}
	}
	if !firms && !brittle {
		s.rush = 0
		return dst
	}
	s.threads.Apply(&s.bodies.Workers, &s.bodies.State, k3.TestThreads)
	taut, busy := false, false
	for lanes := range s.threads.All() {
		for block := range lanes.Blocks {
			t := &lanes.Blocks[block]
			taut, busy = taut || lanes.AnyFlagged(block, t.Taut), busy || lanes.AnyFlagged(block, t.Busy)
			for _, spring := range lanes.Flagged(block, t.Snapped) {
				dst = append(dst, spring)
			}
		}
	}
	switch rate := s.bodies.Beat.InvH; {
	case !firms:
		s.rush = 0
	case taut:
		s.rush, s.spare = float32(1.5*rate), 0
	case busy:
		s.spare = 0
	default:
		if s.spare++; s.spare == lull {
			s.rush, s.spare = float32(0.65*rate), 0
		}
	}
	return dst
}
