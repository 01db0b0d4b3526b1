package body

import "github.com/jostle/jostle/internal/d3/vec"

// Brush is a place where a solid spring touches a body, or soon may. Contacts
// find them, and ropes bend round them.
type Brush struct {
	Spring int32
	Along  float32 // the share of the way from the spring's end A to its end B
	Body   int32
	// The spring's middle line rests on a sphere about a spot on the body's core.
	Offset vec.V // of the spot, from the body's centre
	Radius float32
	Normal vec.V // from the spring to the body
}
