package scenefile

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// A Solid is a convex shape in its place.
type Solid struct {
	Source *document.Node `json:"-"`
	Convex3
	At       geom.Vec3 `json:"at"`
	Rotation Rotation  `json:"rotation"`
}

// Check wants one shape.
func (s *Solid) Check() error { return cmp.Or(s.Source.OneOf(convexKeys3...), s.check(s.Source)) }

// ToyRegion is all that is in any of its zones.
type ToyRegion = Some[Zone]

// A Zone is the points that meet all of its conditions.
type Zone struct {
	Solid
	Min    *geom.Vec3 `json:"min"`
	Max    *geom.Vec3 `json:"max"`
	Above  *float64   `json:"above"`
	Below  *float64   `json:"below"`
	Except ToyRegion  `json:"except"`
}

// HasShape reports whether its Solid is one of the conditions.
func (z *Zone) HasShape() bool { return slices.ContainsFunc(convexKeys3, z.Source.Has) }

// Bounds returns the box that its min, max, above and below leave.
func (z *Zone) Bounds() geom.Box {
	box := geom.Box{}.Grow(math.MaxFloat64)
	if z.Min != nil {
		box = geom.Box{Min: *z.Min, Max: *z.Max}
	}
	box.Min.Y, box.Max.Y = max(box.Min.Y, *cmp.Or(z.Above, &box.Min.Y)), min(box.Max.Y, *cmp.Or(z.Below, &box.Max.Y))
	return box
}

// Check wants a condition, and one that something can meet.
func (z *Zone) Check() error {
	n := z.Source
	switch {
	case len(n.Items) == 0:
		return n.Errorf("needs a shape, min and max, above, below or except")
	case z.Above != nil && z.Below != nil && *z.Above >= *z.Below:
		return n.Get("below").Errorf("must be higher than above")
	case z.Min != nil || z.Max != nil:
		if err := (&Region[geom.Vec3]{n, *cmp.Or(z.Min, new(geom.Vec3)), *cmp.Or(z.Max, new(geom.Vec3))}).Check(); err != nil {
			return err
		}
	}
	return cmp.Or(n.AtMostOneOf(convexKeys3...), n.OnlyIf(z.HasShape(), "a shape", "at", "rotation"), z.check(n))
}
