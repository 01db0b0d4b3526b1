package geom

import (
	"math"

	"github.com/jostle/jostle/internal/exact"
)

// Rotation is a turn in space, held as a quaternion of length 1. The zero
// Rotation is no turn too.
type Rotation struct{ X, Y, Z, W float64 }

// Turn returns the rotation by an angle about an axis: anticlockwise, seen with
// the axis pointing at you. About a zero axis it is no turn.
func Turn(axis Vec3, angle float64) Rotation {
	if axis = axis.Unit(); axis == (Vec3{}) {
		return Rotation{W: 1}
	}
	sin, cos := exact.Sincos(angle / 2)
	return quaternion(axis.Scale(sin), cos)
}

// TurnBetween returns the least rotation that takes one direction to another.
func TurnBetween(from, to Vec3) Rotation {
	from, to = from.Unit(), to.Unit()
	if middle := from.Add(to); middle.Len() > 1e-8 || from == to {
		return quaternion(from.Cross(middle), from.Dot(middle)).Unit()
	}
	other := Vec3{Y: 1}
	if math.Abs(from.Y) > 0.9 {
		other = Vec3{X: 1}
	}
	return quaternion(from.Cross(other), 0).Unit()
}

func quaternion(v Vec3, w float64) Rotation { return Rotation{v.X, v.Y, v.Z, w} }

func (r Rotation) vector() Vec3 { return Vec3{r.X, r.Y, r.Z} }

// Unit returns r with length 1. It makes a Rotation of any four numbers.
func (r Rotation) Unit() Rotation {
	length := math.Sqrt(r.vector().Dot(r.vector()) + float64(r.W*r.W))
	if length == 0 {
		return Rotation{W: 1}
	}
	return Rotation{r.X / length, r.Y / length, r.Z / length, r.W / length}
}

// Rotate returns v turned about the origin.
func (r Rotation) Rotate(v Vec3) Vec3 {
	t := r.vector().Cross(v).Scale(2)
	return v.Add(t.Scale(r.W)).Add(r.vector().Cross(t))
}

// Inverse returns the rotation that undoes r.
func (r Rotation) Inverse() Rotation { return Rotation{-r.X, -r.Y, -r.Z, r.W} }

// Then returns the rotation that is r followed by s.
func (r Rotation) Then(s Rotation) Rotation {
	r, s = r.Unit(), s.Unit()
	u, v := s.vector(), r.vector()
	return quaternion(v.Scale(s.W).Add(u.Scale(r.W)).Add(u.Cross(v)), float64(s.W*r.W)-u.Dot(v))
}

// AxisAngle is the reverse of [Turn]. The angle is from 0 to π, and the axis has
// length 1, or is zero if there is no turn.
func (r Rotation) AxisAngle() (axis Vec3, angle float64) {
	r = r.Unit()
	return r.vector().Unit().Scale(math.Copysign(1, r.W)), 2 * exact.Atan2(r.vector().Len(), math.Abs(r.W))
}
