// Package lab is the apparatus with which both worlds are tested.
package lab

import (
	"fmt"
	"iter"
	"math"
	"testing"
)

// Stepper is either world.
type Stepper interface{ Step(dt float64) }

// ForEach runs a subtest for each value, named by the format.
func ForEach[T any](t *testing.T, format string, values []T, test func(t *testing.T, value T)) {
	for _, value := range values {
		t.Run(fmt.Sprintf(format, value), func(t *testing.T) { test(t, value) })
	}
}

// StepsAt takes so many seconds of steps, and yields after each the seconds so far.
func StepsAt(w Stepper, rate, seconds float64) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		for i := range int(math.Round(seconds * rate)) {
			if w.Step(1 / rate); !yield(float64(i+1) / rate) {
				return
			}
		}
	}
}

// Steps is StepsAt 60 a second.
func Steps(w Stepper, seconds float64) iter.Seq[float64] { return StepsAt(w, 60, seconds) }

// RunAt takes so many seconds of steps.
func RunAt(w Stepper, rate, seconds float64) {
	for range int(math.Round(seconds * rate)) {
		w.Step(1 / rate)
	}
}

// Run is RunAt 60 a second.
func Run(w Stepper, seconds float64) { RunAt(w, 60, seconds) }

// Peak runs the world, and returns the most that a reading was after any step.
func Peak(w Stepper, seconds float64, read func() float64) float64 {
	most := math.Inf(-1)
	for range Steps(w, seconds) {
		most = max(most, read())
	}
	return most
}

// Period runs the world, and returns the mean time between a reading's rises
// through zero. It is NaN for a reading that does not swing.
func Period(w Stepper, seconds float64, read func() float64) float64 {
	var rises []float64
	before := read()
	for now := range Steps(w, seconds) {
		after := read()
		if before < 0 && after >= 0 {
			rises = append(rises, now-1.0/60*after/(after-before))
		}
		before = after
	}
	if len(rises) < 2 {
		return math.NaN()
	}
	return (rises[len(rises)-1] - rises[0]) / float64(len(rises)-1)
}

// Count returns the length of a sequence.
func Count[T any](things iter.Seq[T]) (n int) {
	for range things {
		n++
	}
	return n
}

// Must returns the value, or panics with the error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
