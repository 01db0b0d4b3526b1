// Package stroke reads gestures from the path of a pointer. It knows no world:
// packages hands and toy decide what each gesture does. A path in the plane has
// a z of zero.
package stroke

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
)

const (
	// DragPixels is how far a press travels before it is a drag.
	DragPixels = 7
	// NudgePixels is how far a drag travels before it lifts a whole object, or can throw anything.
	NudgePixels = 24
	// SlowestThrow is the speed under which a thing is put down, in its radii a second.
	SlowestThrow = 0.4
)

// Stroke is one pointer, from its press to its release.
type Stroke struct {
	start  geom.Vec2
	last   input.Pointer
	travel float64
	path   path
}

// Begin returns the stroke of a pointer that is pressed on a point of the world.
func Begin(p input.Pointer, at geom.Vec3) Stroke {
	s := Stroke{start: p.Pixel, last: p}
	s.path.add(p.Time, at)
	return s
}

// Move records that the pointer has come to a point of the world. It ignores
// what is not [Sound], and takes a time that runs backwards as standing still.
func (s *Stroke) Move(p input.Pointer, at geom.Vec3) {
	if !Sound(p, at) {
		return
	}
	p.Time = max(p.Time, s.last.Time)
	s.last, s.travel = p, max(s.travel, p.Pixel.Dist(s.start))
	s.path.add(p.Time, at)
}

// End is Move, for the release. Devices report a release a moment after the last
// move and in the same place, however fast the hand was going, so that is not
// taken for a stop.
func (s *Stroke) End(p input.Pointer, at geom.Vec3) {
	const moment = 0.04 // s: a little over the time between reports at 30 Hz
	if p.Pixel != s.last.Pixel || p.Time-s.last.Time > moment {
		s.Move(p, at)
	}
}

// Sound reports whether a pointer and its place in the world are all finite numbers.
func Sound(p input.Pointer, at geom.Vec3) bool {
	return math.Abs(p.Time)+p.Pixel.Len()+at.Len() <= math.MaxFloat64
}

// At returns where in the world the pointer last was.
func (s *Stroke) At() geom.Vec3 { return s.path.back(0).at }

// Travel returns the farthest that the pointer has been from its press, in pixels.
func (s *Stroke) Travel() float64 { return s.travel }

// Dragging reports whether the stroke has gone too far to be a tap.
func (s *Stroke) Dragging() bool { return s.travel >= DragPixels }

// Lifts reports whether the stroke has gone far enough to lift what it holds: a
// whole object, or else a piece, a joint or a soft part.
func (s *Stroke) Lifts(whole bool) bool { return s.travel >= NudgePixels || !whole && s.Dragging() }

// Velocity returns the slope of a line fitted to the last [FitTime] of the path.
func (s *Stroke) Velocity() geom.Vec3 { return s.path.slope() }

// Gesture names a stroke that has ended, on a thing of some radius. It never says
// DoubleTap: pass its answer through [Taps.Count].
func (s *Stroke) Gesture(whole bool, radius float64) input.Gesture {
	switch {
	case !s.Dragging():
		return input.Tap
	case !s.Lifts(whole):
		return input.Nudge
	case s.travel < NudgePixels || s.Velocity().Len() < SlowestThrow*radius:
		return input.PutDown
	}
	return input.Throw
}
