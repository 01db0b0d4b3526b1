package toy

import "github.com/jostle/jostle/geom"

// OptionalPoint is a point that may be left out, where the origin is a real place.
// Its own zero value is left out.
type OptionalPoint struct {
	point geom.Vec3
	set   bool
}

// SomePoint returns an OptionalPoint that holds point.
func SomePoint(point geom.Vec3) OptionalPoint { return OptionalPoint{point, true} }

// Get returns the point, and whether there is one.
func (o OptionalPoint) Get() (geom.Vec3, bool) { return o.point, o.set }

// Or returns the point, or fallback if there is none.
func (o OptionalPoint) Or(fallback geom.Vec3) geom.Vec3 {
	if o.set {
		return o.point
	}
	return fallback
}
