package hands

import "github.com/jostle/jostle/hands/input"

type (
	// Pointer is one report from a mouse, a pen or a finger: its ID, Device, Time and Pixel.
	Pointer = input.Pointer
	// Device is a kind of pointer.
	Device = input.Device
	// Ray is a pointer in space: the line of sight through it. See [Camera.Ray].
	Ray = input.Ray
	// Gesture is what a pointer did, from its press to its release.
	Gesture = input.Gesture
)

// The devices.
const (
	Mouse  = input.Mouse
	Pen    = input.Pen
	Finger = input.Finger
)

// The gestures, which [input.Gesture] defines.
const (
	None      = input.None
	Tap       = input.Tap
	DoubleTap = input.DoubleTap
	Nudge     = input.Nudge
	PutDown   = input.PutDown
	Throw     = input.Throw
)
