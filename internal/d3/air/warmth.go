package air

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

const (
	// halfBlow is the change of velocity, in m/s, that warms a ball halfway.
	halfBlow = 14
	// coolingTime is how long the air takes to leave 1/e of the warmth, in seconds.
	coolingTime = 40
	// bounceStep is the least change of bounce for which contacts are renewed.
	bounceStep = 0.002
)

// warming is the state of a ball that bounces more as it warms.
type warming struct {
	cold, hot float32 // its bounce at a warmth of 0 and 1; if hot is zero it never warms
	warmth    float32
	bounce    float32 // that its parts have now
	before    vec.V   // its velocity as the step began
}

// Warm ends a step. It warms each ball that touches something by the square of its
// change of velocity, as the energy lost in a blow goes.
func (s *Store) Warm(touches func(i int32) bool) {
	for _, i := range s.aloft {
		if f := &s.flyers[i]; f.hot > 0 && touches(i) {
			blow := s.bodies.Velocity[i].V.Sub(f.before)
			f.warmth += (1 - f.warmth) * blow.Dot(blow) / (blow.Dot(blow) + halfBlow*halfBlow)
		}
	}
}

// Cool starts a step for a body, asleep or not. It returns the bounce that its parts
// have, and the one that they should.
func (s *Store) Cool(i int32) (from, to float32) {
	f := &s.flyers[i]
	if from = f.bounce; f.warmth == 0 {
		return from, from
	}
	f.warmth /= 1 + s.bodies.Dt/coolingTime
	if f.warmth < 1e-9 {
		f.warmth = 0
	}
	if to = f.cold + float32(f.warmth*(f.hot-f.cold)); f32.Abs(to-from) > bounceStep {
		f.bounce = to
	}
	return from, f.bounce
}
