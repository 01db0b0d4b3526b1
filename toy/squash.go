package toy

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/splat"
)

// squash is how far a toy is flattened: a damped spring, which a landing strikes. It
// changes only the looks.
type squash struct{ flatten, speed float64 }

const (
	squashRate  = 2 * math.Pi * 4 // rad/s
	squashDecay = 5.5             // per second

	// A jelly that lands at hardLanding, as from two radii up, is flattened by about deepest.
	hardLanding, deepest = 10, 0.38
	// A tap squashes as a landing at this speed does.
	poke = 3
)

// strike squashes a toy of some softness, at a speed in radii a second.
func (s *squash) strike(softness, speed float64) {
	const undamped = 1.35 // what the first swing would reach with no decay, over what it does
	s.speed = max(s.speed, softness*min(speed/hardLanding, 1.2)*deepest*undamped*squashRate)
}

// step is exact: the swing turns by the rate, and shrinks by the decay.
func (s *squash) step() {
	if math.Abs(s.flatten)+math.Abs(s.speed)/squashRate < 1e-3 {
		*s = squash{}
		return
	}
	swing := geom.V(s.speed/squashRate, s.flatten).Rotate(squashRate * dt).Scale(exact.Exp(-squashDecay * dt))
	s.speed, s.flatten = float64(swing.X*squashRate), clamp(swing.Y, -0.5, 0.5)
}

// squashPose flattens the toy onto its lowest point, and keeps its volume.
func (t *Toy) squashPose() splat.Squash {
	if t.squash.flatten == 0 {
		return splat.Squash{}
	}
	box := t.bounds
	if t.built {
		box = t.parts[0].boundsNow()
	}
	under := box.Center()
	under.Y = box.Min.Y
	return splat.Squash{Flatten: t.squash.flatten, Bulge: 1/math.Sqrt(1-t.squash.flatten) - 1, About: under}
}
