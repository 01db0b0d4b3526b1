package display

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
)

// Rate is how many times [Sim.Step] is called per second of simulated time.
const Rate = 60

// Sim is a running simulation, as the player and the film maker see it. It must
// also be a [Sim2] or a [Sim3]. Its methods are called from one goroutine at a
// time, with finite numbers in world coordinates.
type Sim interface {
	// Step advances time by one tick of 1/Rate seconds.
	Step()
	// Reset returns to the first instant, with nothing held.
	Reset()
	// Cancel lets go of what a pointer holds, with no gesture.
	Cancel(pointer int)

	// Key presses a key. Its name is the browser's in lower case, without
	// "arrow": "a", "7", "enter", "left", "space". The page keeps "space",
	// ".", "r", "[" and "]" for its own controls, and in 3D "h", the arrows,
	// "+", "-" and "0", unless the scene lists them in [Heading.Hints].
	Key(name string)
}

// Sim2 is a simulation in the plane.
type Sim2 interface {
	Sim
	// Draw describes the present state in l, which arrives cleared.
	Draw(l *List)

	// CanGrab reports whether a press at a point would take hold of something.
	CanGrab(at geom.Vec2, reach float64) bool
	// Press takes hold of what is within reach of the point, and reports whether there
	// was anything. If not, it is a click there, and is neither dragged nor released.
	Press(p input.Pointer, at geom.Vec2, reach float64) bool
	// Drag moves a pointer that holds something.
	Drag(p input.Pointer, to geom.Vec2)
	// Release lifts it.
	Release(p input.Pointer, at geom.Vec2) input.Gesture
}

// Sim3 is a simulation in space. The camera belongs to the page, so pointers
// arrive as rays.
type Sim3 interface {
	Sim
	// Draw describes the present state in l, which arrives cleared.
	Draw(l *List3)

	// CanGrab reports whether a press along a ray would take hold of something.
	CanGrab(r input.Ray) bool
	// Press takes hold of what the ray meets, and reports whether there was
	// anything. If not, the pointer turns the camera, and is neither dragged nor
	// released here.
	Press(p input.Pointer, r input.Ray) bool
	// Drag moves a pointer that holds something.
	Drag(p input.Pointer, r input.Ray)
	// Release lifts it. If it returns [input.DoubleTap], the page resets its view.
	Release(p input.Pointer, r input.Ray) input.Gesture
	// Click is a press that held nothing and was lifted where it fell.
	Click(r input.Ray)
}

// Toy is a simulation that has [Heading.Sliders], and a home for everything in it.
type Toy interface {
	Sim
	// Slide moves a slider to a value. The name may be of none, and the value out of range.
	Slide(name string, value float64)
	// Tap is offered each click before [Sim3.Click], and returns None unless it is on the toy.
	// Only the toy knows whether two taps that are close on the screen are on one thing.
	Tap(p input.Pointer, r input.Ray) input.Gesture
	// GoHome sends everything back to where it started. Nothing is held when it is called.
	GoHome()
}

// A Rewinder is a simulation that can go back to how it was.
type Rewinder interface {
	// Mark returns a function that brings back this moment, any number of times until
	// the next [Sim.Reset], and about how many bytes that holds on to.
	Mark() (back func(), bytes int)
}
