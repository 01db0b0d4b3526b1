// Package clock turns the frames of a display into steps of one length.
package clock

import "math"

// Step is that length, in seconds.
const Step = 1.0 / 60

// Clock keeps a world's time. The zero Clock is at its start.
type Clock struct {
	Time float64 // simulated so far
	// Behind is the share of the last step by which smooth poses are behind its end.
	Behind float64
	unused float64 // time given and not yet stepped, in steps
}

// Frame takes in the seconds that have elapsed, and returns the steps to take.
func (c *Clock) Frame(elapsed float64) int {
	// A frame a hair short of a step, as time.Second/60 is, still makes one.
	const hair = 1e-4
	c.unused += elapsed / Step
	steps := math.Floor(c.unused + hair)
	c.unused = max(c.unused-steps, 0)
	c.Behind = 1 - c.unused
	return int(steps)
}
