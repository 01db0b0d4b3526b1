package display

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
)

// Sketch is a simulation that a user's program runs. It hears more of the page than a scene does.
type Sketch interface {
	Sim
	// Slide is as for a [Toy].
	Slide(name string, value float64)
	// Hold tells that a key has gone down or come up. [Sim.Key] is called too, and again as it repeats.
	Hold(key string, down bool)
	// Point tells where a pointer is, whatever it is doing: at a point in the plane, or along a ray in space.
	Point(at geom.Vec2, along input.Ray)
}
