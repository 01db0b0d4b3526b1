package pairs

import "math"

// Lengths are in metres.
const (
	// Margin is the gap within which parts get a contact. It covers what forces
	// add to a step's predicted motion.
	Margin = 0.02
	// TouchGap is the gap within which parts count as touching.
	TouchGap = 0.005
	// Allowance is what a part's tight box adds to its sweep: half of the margin,
	// and as much as it may stray before the Predict kernel has it fitted again.
	Allowance = Margin/2 + 0.002
	// Baggy is how much wider than its tight box a part's box in the grid may be left.
	Baggy = 0.25
	// EaseSpeed is how fast things that were made overlapping part, in m/s.
	EaseSpeed = 1.2
	// OneWayCos makes a one-way part solid within 60 degrees of its solid side.
	OneWayCos = 0.5
)

// Padding returns what is added to a tight box with a longest side, to file it.
func Padding(side float32) float32 { return min(0.05, float32(side/8)) }

// Stride returns how far another part can sink into one of an inner radius with
// the way out still plain, and so how far the two can move in a step without a sweep.
func Stride(inner float32) float32 {
	if inner > 0 {
		return max(float32(inner/2), 0.002)
	}
	return math.MaxFloat32
}
