// Package geom is the plain geometry that Jostle's packages share: vectors,
// rotations, rectangles, boxes, polygons, outlines and meshes in float64.
//
// Every result has the same bits on every platform. Angles are in radians, and
// turn +x towards +y: anticlockwise when y is up, clockwise when y is down.
package geom

import (
	"math"

	"github.com/jostle/jostle/internal/exact"
)

// Vec2 is a point or a vector in the plane.
type Vec2 struct{ X, Y float64 }

// V returns the vector (x, y).
func V(x, y float64) Vec2 { return Vec2{x, y} }

// Polar returns the vector of the given length at the given angle from +x.
// Unlike math.Sin and math.Cos, it is safe in a scene that must be reproducible.
func Polar(length, angle float64) Vec2 {
	sin, cos := exact.Sincos(angle)
	return Vec2{cos, sin}.Scale(length)
}

// Add returns v + u.
func (v Vec2) Add(u Vec2) Vec2 { return Vec2{v.X + u.X, v.Y + u.Y} }

// Sub returns v - u.
func (v Vec2) Sub(u Vec2) Vec2 { return Vec2{v.X - u.X, v.Y - u.Y} }

// Scale returns v times s.
func (v Vec2) Scale(s float64) Vec2 { return Vec2{float64(v.X * s), float64(v.Y * s)} }

// Dot returns the dot product of v and u.
func (v Vec2) Dot(u Vec2) float64 { return float64(v.X*u.X) + float64(v.Y*u.Y) }

// Cross returns the z component of the cross product of v and u.
func (v Vec2) Cross(u Vec2) float64 { return float64(v.X*u.Y) - float64(v.Y*u.X) }

// Len returns the length of v.
func (v Vec2) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance from v to u.
func (v Vec2) Dist(u Vec2) float64 { return v.Sub(u).Len() }

// Unit returns v with length 1, or zero if v is zero.
func (v Vec2) Unit() Vec2 {
	length := v.Len()
	if length == 0 {
		return Vec2{}
	}
	return Vec2{v.X / length, v.Y / length}
}

// Perp returns v turned by a quarter turn.
func (v Vec2) Perp() Vec2 { return Vec2{-v.Y, v.X} }

// Angle returns the angle from +x to v, from -π to π.
func (v Vec2) Angle() float64 { return exact.Atan2(v.Y, v.X) }

// Rotate returns v turned about the origin.
func (v Vec2) Rotate(angle float64) Vec2 {
	sin, cos := exact.Sincos(angle)
	return v.Scale(cos).Add(v.Perp().Scale(sin))
}

// Lerp returns the point a share t of the way from v to u.
func (v Vec2) Lerp(u Vec2, t float64) Vec2 { return v.Add(u.Sub(v).Scale(t)) }

// ClosestOnSegment returns the point of the segment from a to b that is nearest p.
func ClosestOnSegment(p, a, b Vec2) Vec2 {
	along := b.Sub(a)
	if along == (Vec2{}) {
		return a
	}
	return a.Lerp(b, min(max(p.Sub(a).Dot(along)/along.Dot(along), 0), 1))
}

// DistToSegment returns the distance from p to the segment from a to b.
func DistToSegment(p, a, b Vec2) float64 { return p.Dist(ClosestOnSegment(p, a, b)) }
