package body

import "github.com/jostle/jostle/internal/d2/vec"

// Brush is a place where a solid spring touches a body, or soon may. Contacts
// find them, and ropes bend round them.
type Brush struct {
	Spring int32
	Along  float32 // the share of the way from the spring's end A to its end B
	Body   int32
	Offset vec.V // from the body's centre to where the spring's middle would rest
	Normal vec.V // from the spring to the body
}
