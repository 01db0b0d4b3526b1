package display

import "github.com/jostle/jostle/geom"

// Rate is how many times [Sim.Step] is called per second of simulated time.
const Rate = 60

// Sim is a running simulation, as the player and the film maker see it. Its
// methods are called from one goroutine at a time, with finite numbers in world
// coordinates.
type Sim interface {
	// Step advances time by one tick of 1/Rate seconds.
	Step()
	// Draw describes the present state in l, which arrives cleared.
	Draw(l *List)
	// Reset returns to the first instant, with nothing held.
	Reset()

	// CanGrab reports whether a press at a point would take hold of something.
	CanGrab(at geom.Vec2, reach float64) bool
	// Press puts a pointer down: it takes hold of what is within reach of the
	// point, or else is a click there. A finger reaches farther than a mouse.
	Press(pointer int, at geom.Vec2, reach float64)
	// Drag moves a pointer that is down.
	Drag(pointer int, to geom.Vec2)
	// Release lifts a pointer that is down.
	Release(pointer int)

	// Key presses a key. Its name is the browser's in lower case, without
	// "arrow": "a", "7", "enter", "left", "space". The page keeps "space",
	// ".", "r", "[" and "]" for its own controls, unless the scene lists them
	// in [List.Hints].
	Key(name string)
}
