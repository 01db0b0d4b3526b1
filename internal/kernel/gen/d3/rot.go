package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Rot is a rotation, as a quaternion of length 1.
type Rot struct {
	V Vec
	W F
}

// sweep is the turn that a spin makes in a time: the quaternion (Share spin, Cos).
type sweep struct{ rate, share, cos F }

func sweepOf(spin Vec, time F) sweep {
	rate := spin.length()
	sin, cos := rule.HalfAngle(rate.Mul(time))
	return sweep{rate, Select(rate.More(C(1e-12)), sin.Div(rate), Zero), cos}
}

func (s sweep) about(spin Vec) Rot { return Rot{spin.scale(s.share), s.cos} }

func (q Rot) rotate(v Vec) Vec {
	t := q.V.cross(v.add(v))
	return v.plus(q.W, t).add(q.V.cross(t))
}

func (q Rot) inverse() Rot { return Rot{q.V.neg(), q.W} }

// mul returns the rotation that is r followed by q.
func (q Rot) mul(r Rot) Rot {
	return Rot{q.V.cross(r.V).plus(q.W, r.V).plus(r.W, q.V), q.W.Mul(r.W).Sub(q.V.dot(r.V))}
}

func (q Rot) unit() Rot {
	scale := q.V.dot(q.V).Add(q.W.Square()).Sqrt().Inverse()
	return Rot{q.V.scale(scale), q.W.Mul(scale)}
}

// chord returns the farthest that the turn from q to r takes a point at a distance of 1.
func (q Rot) chord(r Rot) F {
	sin := q.V.cross(r.V).plus(q.W, r.V).sub(q.V.scale(r.W)).length()
	return sin.Add(sin)
}

func selectRot(m Mask, a, b Rot) Rot { return Rot{selectVec(m, a.V, b.V), Select(m, a.W, b.W)} }

// mat is a rotation, as the three axes turned. It is cheaper for two vectors or more.
type mat struct{ x, y, z Vec }

func (q Rot) mat() mat {
	twice := q.V.add(q.V)
	square, w := q.V.times(twice), twice.scale(q.W)
	xy, xz, yz := q.V.X.Mul(twice.Y), q.V.X.Mul(twice.Z), q.V.Y.Mul(twice.Z)
	return mat{
		Vec{One.Sub(square.Y).Sub(square.Z), xy.Add(w.Z), xz.Sub(w.Y)},
		Vec{xy.Sub(w.Z), One.Sub(square.X).Sub(square.Z), yz.Add(w.X)},
		Vec{xz.Add(w.Y), yz.Sub(w.X), One.Sub(square.X).Sub(square.Y)},
	}
}

func (m mat) rotate(v Vec) Vec   { return m.x.scale(v.X).plus(v.Y, m.y).plus(v.Z, m.z) }
func (m mat) unrotate(v Vec) Vec { return Vec{m.x.dot(v), m.y.dot(v), m.z.dot(v)} }

// stretch returns the matrix that scales each axis of m by one of three numbers.
func (m mat) stretch(by Vec) Sym {
	outer := func(axis Vec, s F) Sym {
		scaled := axis.scale(s)
		return Sym{scaled.times(axis), Vec{scaled.Y.Mul(axis.Z), scaled.Z.Mul(axis.X), scaled.X.Mul(axis.Y)}}
	}
	return outer(m.x, by.X).add(outer(m.y, by.Y)).add(outer(m.z, by.Z))
}

// Pose is where a body's centre of mass is, and how the body is turned.
type Pose struct {
	P Vec
	Q Rot
}

// drift bounds how far apart two poses put a point within reach of the centre.
func (p Pose) drift(o Pose, reach F) F { return p.P.sub(o.P).length().Add(p.Q.chord(o.Q).Mul(reach)) }

func selectPose(m Mask, a, b Pose) Pose { return Pose{selectVec(m, a.P, b.P), selectRot(m, a.Q, b.Q)} }
