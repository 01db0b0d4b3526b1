package stroke

import "github.com/jostle/jostle/hands/input"

// The two taps of a double tap are this close.
const (
	doubleTime                   = 0.35 // s
	doublePixels, doubleByFinger = 16, 30
)

// Taps tells a double tap from two taps. The zero Taps has seen none.
type Taps struct {
	first   input.Pointer
	waiting bool
}

// Count takes the gesture that a pointer was released with, and returns it, but
// with DoubleTap for a Tap that came soon after another and in the same place.
func (t *Taps) Count(p input.Pointer, g input.Gesture) input.Gesture {
	near, gap := float64(doublePixels), p.Time-t.first.Time
	if p.Device == input.Finger {
		near = doubleByFinger
	}
	if g == input.Tap && t.waiting && gap >= 0 && gap < doubleTime && p.Pixel.Dist(t.first.Pixel) < near {
		g = input.DoubleTap
	}
	*t = Taps{p, g == input.Tap}
	return g
}
