package displaytest

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
)

// Down returns a pointer as it is pressed.
func Down(id int) input.Pointer { return input.Pointer{ID: id} }

// Far returns that pointer a second later, and far enough away to lift anything.
func Far(id int) input.Pointer { return input.Pointer{ID: id, Time: 1, Pixel: geom.V(100, 0)} }
