// Package input holds the plain data that pointers are described in. Use it
// through package hands, which has the same names. It is apart so that code
// which only passes pointers along need not link a world.
package input

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/enum"
)

// Pointer is one report from a mouse, a pen or a finger.
type Pointer struct {
	// ID tells apart the pointers that are down at once. It may be any number.
	ID     int
	Device Device
	// Time is when it happened, in seconds by any clock. A throw's speed comes from
	// these times, so give the event's own if it has one.
	Time float64
	// Pixel is where it is on the screen, from the top left corner, in pixels of the
	// size that CSS has: about 100 to the inch on a desk.
	Pixel geom.Vec2
}

// Device is a kind of pointer.
type Device uint8

// The devices.
const (
	Mouse Device = iota
	Pen
	Finger
)

// String returns the device's name in lower case.
func (d Device) String() string { return enum.Name(d, "mouse pen finger") }

// Reach returns how near a pointer must come to catch something, in pixels.
func (d Device) Reach() float64 {
	if d == Finger {
		return 20
	}
	return 6
}

// Ray is a pointer in space: the line of sight through it.
type Ray struct {
	Origin    geom.Vec3 // the eye
	Direction geom.Vec3 // of length 1
	// Forward is the way the camera faces: of length 1, and less than a right angle
	// from Direction. Zero means Direction.
	Forward geom.Vec3
	// Spread is how far from the ray the pointer can catch things, for each unit
	// of distance along it. At zero it catches only what it strikes.
	Spread float64
}

// At returns the point at a distance along r.
func (r Ray) At(distance float64) geom.Vec3 { return r.Origin.Add(r.Direction.Scale(distance)) }

// Abreast returns where r meets the plane that faces the camera and passes
// through p. A thing held at p and dragged there stays under the pointer.
func (r Ray) Abreast(p geom.Vec3) geom.Vec3 {
	if r.Forward == (geom.Vec3{}) {
		r.Forward = r.Direction
	}
	return r.At(max(p.Sub(r.Origin).Dot(r.Forward), 0) / r.Direction.Dot(r.Forward))
}

// Gesture is what a pointer did, from its press to its release.
type Gesture uint8

// The gestures.
const (
	// None is for a pointer that held nothing.
	None Gesture = iota
	// Tap is a press that strayed less than 7 pixels. It never throws.
	Tap
	// DoubleTap is a tap within 0.35 s and 16 pixels of the one before, or 30 for a finger.
	DoubleTap
	// Nudge is a drag of less than 24 pixels on a whole object, which pushes it but does not lift it.
	Nudge
	// PutDown is a drag that was too short or, at its end, too slow to be a throw.
	PutDown
	// Throw is a drag of 24 pixels or more that ended at 0.4 of the object's radius a second, or faster.
	Throw
)

// String returns the gesture's name in lower case.
func (g Gesture) String() string {
	names := [...]string{"none", "tap", "double tap", "nudge", "put down", "throw"}
	if int(g) >= len(names) {
		return fmt.Sprintf("Gesture(%d)", g)
	}
	return names[g]
}
