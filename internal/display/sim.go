package display

import "github.com/jostle/jostle/geom"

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
	// Release lifts a pointer that is down.
	Release(pointer int)

	// Key presses a key. Its name is the browser's in lower case, without
	// "arrow": "a", "7", "enter", "left", "space". The page keeps "space",
	// ".", "r", "[" and "]" for its own controls, and in 3D the arrows, "+",
	// "-" and "0" for the camera, unless the scene lists them in [Heading.Hints].
	Key(name string)
}

// Sim2 is a simulation in the plane.
type Sim2 interface {
	Sim
	// Draw describes the present state in l, which arrives cleared.
	Draw(l *List)

	// CanGrab reports whether a press at a point would take hold of something.
	CanGrab(at geom.Vec2, reach float64) bool
	// Press puts a pointer down: it takes hold of what is within reach of the
	// point, or else is a click there. A finger reaches farther than a mouse.
	Press(pointer int, at geom.Vec2, reach float64)
	// Drag moves a pointer that is down.
	Drag(pointer int, to geom.Vec2)
}

// Sim3 is a simulation in space. The camera belongs to the page, so pointers
// arrive as rays.
type Sim3 interface {
	Sim
	// Draw describes the present state in l, which arrives cleared.
	Draw(l *List3)

	// CanGrab reports whether a press along a ray would take hold of something.
	CanGrab(r Ray) bool
	// Press takes hold of what the ray meets, and reports whether there was
	// anything. If not, the pointer turns the camera, and is neither dragged nor
	// released here.
	Press(pointer int, r Ray) bool
	// Drag moves a pointer that holds something. See [Ray.Abreast].
	Drag(pointer int, r Ray)
	// Click is a press that held nothing and was lifted where it fell.
	Click(r Ray)
}

// Ray is a pointer in space: the line of sight through it.
type Ray struct {
	Origin    geom.Vec3 // the eye
	Direction geom.Vec3 // of length 1
	Forward   geom.Vec3 // the way the camera faces: of length 1, and less than a right angle from Direction
	// Spread is how far from the ray the pointer can catch things, for each unit
	// of distance along it. A finger's is wider than a mouse's.
	Spread float64
}

// At returns the point at a distance along r.
func (r Ray) At(distance float64) geom.Vec3 { return r.Origin.Add(r.Direction.Scale(distance)) }

// Abreast returns where r meets the plane that faces the camera and passes
// through p. A thing held at p and dragged there stays under the pointer.
func (r Ray) Abreast(p geom.Vec3) geom.Vec3 {
	return r.At(max(p.Sub(r.Origin).Dot(r.Forward), 0) / r.Direction.Dot(r.Forward))
}
