// Package vector lets code serve both dimensions, where speed does not matter.
package vector

import "github.com/jostle/jostle/geom"

// Vector is the type of a world's points, with the arithmetic that both kinds have.
type Vector[V any] interface {
	geom.Vec2 | geom.Vec3
	Add(V) V
	Sub(V) V
	Scale(float64) V
	Lerp(V, float64) V
	Dist(V) float64
	Len() float64
}

// Axes returns the parts of a vector.
func Axes[V Vector[V]](v *V) []*float64 {
	if flat, ok := any(v).(*geom.Vec2); ok {
		return []*float64{&flat.X, &flat.Y}
	}
	solid := any(v).(*geom.Vec3)
	return []*float64{&solid.X, &solid.Y, &solid.Z}
}

// Span is the form of both [geom.Rect] and [geom.Box].
type Span[V any] = struct{ Min, Max V }

// Box is [geom.Rect] or [geom.Box].
type Box[V any] interface {
	~Span[V]
	Empty() bool
}
