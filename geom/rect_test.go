package geom_test

import (
	"testing"

	"github.com/jostle/jostle/geom"
)

func TestRectangles(t *testing.T) {
	r := geom.R(4, 1, 0, 3)
	for call, test := range map[string]struct{ got, want any }{
		"R sorts its corners":    {r, geom.Rect{Min: geom.V(0, 1), Max: geom.V(4, 3)}},
		"Size":                   {r.Size(), geom.V(4, 2)},
		"Center":                 {r.Center(), geom.V(2, 2)},
		"Empty":                  {r.Empty(), false},
		"Empty, of a line":       {geom.R(0, 0, 5, 0).Empty(), true},
		"Contains its edge":      {r.Contains(geom.V(4, 2)), true},
		"Contains a point above": {r.Contains(geom.V(2, 3.5)), false},
		"Overlaps at a corner":   {r.Overlaps(geom.R(4, 3, 9, 9)), true},
		"Overlaps in a cross":    {r.Overlaps(geom.R(1, -9, 2, 9)), true},
		"Overlaps one beside it": {r.Overlaps(geom.R(-2, 1, -1, 3)), false},
		"Union":                  {r.Union(geom.R(-1, 2, 1, 7)), geom.R(-1, 1, 4, 7)},
		"Grow":                   {r.Grow(1), geom.R(-1, 0, 5, 4)},
	} {
		if test.got != test.want {
			t.Errorf("%s: got %v, want %v", call, test.got, test.want)
		}
	}
}
