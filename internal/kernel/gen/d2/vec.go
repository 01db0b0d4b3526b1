package d2

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Vec is a vector in each lane.
type Vec struct{ X, Y F }

var origin = Vec{Zero, Zero}

func (v Vec) add(u Vec) Vec { return Vec{v.X.Add(u.X), v.Y.Add(u.Y)} }
func (v Vec) sub(u Vec) Vec { return Vec{v.X.Sub(u.X), v.Y.Sub(u.Y)} }
func (v Vec) scale(s F) Vec { return Vec{v.X.Mul(s), v.Y.Mul(s)} }
func (v Vec) dot(u Vec) F   { return v.X.Mul(u.X).Add(v.Y.Mul(u.Y)) }
func (v Vec) cross(u Vec) F { return v.X.Mul(u.Y).Sub(v.Y.Mul(u.X)) }
func (v Vec) perp() Vec     { return Vec{v.Y.Neg(), v.X} }
func (v Vec) length() F     { return v.dot(v).Sqrt() }

// taxicab is a cheap bound on the length.
func (v Vec) taxicab() F { return v.X.Abs().Add(v.Y.Abs()) }

// split returns the direction and length of v. A v too short to have a
// direction gets the fallback.
func (v Vec) split(fallback Vec) (direction Vec, length F) {
	length = v.length()
	return selectVec(length.More(C(1e-9)), v.scale(One.Div(length)), fallback), length
}

func selectVec(m Mask, a, b Vec) Vec { return Vec{Select(m, a.X, b.X), Select(m, a.Y, b.Y)} }

// Rot is a rotation.
type Rot struct{ Cos, Sin F }

// turn returns the rotation by an angle.
func turn(angle F) Rot {
	sin, cos := rule.HalfAngle(angle)
	product := sin.Mul(cos)
	return Rot{cos.Square().Sub(sin.Square()), product.Add(product)}
}

func (q Rot) rotate(v Vec) Vec {
	return Vec{q.Cos.Mul(v.X).Sub(q.Sin.Mul(v.Y)), q.Sin.Mul(v.X).Add(q.Cos.Mul(v.Y))}
}

func (q Rot) unrotate(v Vec) Vec { return Vec{Vec{q.Cos, q.Sin}.dot(v), Vec{q.Cos, q.Sin}.cross(v)} }

// Pose is where a body's centre of mass is, and how the body is turned.
type Pose struct {
	P Vec
	Q Rot
}

// drift bounds how far apart two poses put a point within reach of the centre.
func (p Pose) drift(o Pose, reach F) F {
	return p.P.sub(o.P).taxicab().Add(Vec{p.Q.Cos.Sub(o.Q.Cos), p.Q.Sin.Sub(o.Q.Sin)}.taxicab().Mul(reach))
}

func selectPose(m Mask, a, b Pose) Pose {
	return Pose{selectVec(m, a.P, b.P), Rot{Select(m, a.Q.Cos, b.Q.Cos), Select(m, a.Q.Sin, b.Q.Sin)}}
}
