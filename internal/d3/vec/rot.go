package vec

import (
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/f32"
)

// Rot is a rotation, as a quaternion of length 1. To turn many vectors, make a
// [Mat] of it.
type Rot struct {
	V V
	W float32
}

// Identity is no rotation.
var Identity = Rot{W: 1}

// Turn returns the rotation about a vector, by its length.
func Turn(by V) Rot {
	axis, angle := by.Split()
	sin, cos := exact.Sincos(float64(angle) / 2)
	return Rot{axis.Scale(float32(sin)), float32(cos)}
}

// Rotate returns v turned by q.
func (q Rot) Rotate(v V) V {
	t := q.V.Cross(v.Add(v))
	return v.Plus(q.W, t).Add(q.V.Cross(t))
}

// Unrotate returns v turned back by q.
func (q Rot) Unrotate(v V) V { return q.Inverse().Rotate(v) }

// Inverse returns the rotation that undoes q.
func (q Rot) Inverse() Rot { return Rot{q.V.Neg(), q.W} }

// Mul returns the rotation that is r followed by q.
func (q Rot) Mul(r Rot) Rot {
	return Rot{q.V.Cross(r.V).Plus(q.W, r.V).Plus(r.W, q.V), float32(q.W*r.W) - q.V.Dot(r.V)}
}

// Dot returns the cosine of half of the angle from q to r, or its negative.
func (q Rot) Dot(r Rot) float32 { return q.V.Dot(r.V) + float32(q.W*r.W) }

// Unit returns q with length 1.
func (q Rot) Unit() Rot {
	scale := 1 / f32.Sqrt(q.Dot(q))
	return Rot{q.V.Scale(scale), float32(q.W * scale)}
}

// Chord returns the farthest that the turn from q to r takes a point at a
// distance of 1.
func (q Rot) Chord(r Rot) float32 { return float32(2 * r.Mul(q.Inverse()).V.Len()) }

// Lerp returns a rotation about a share t of the short way from q to r.
func (q Rot) Lerp(r Rot, t float32) Rot {
	if q.Dot(r) < 0 {
		r = Rot{r.V.Neg(), -r.W}
	}
	return Rot{q.V.Lerp(r.V, t), q.W + float32(t*(r.W-q.W))}.Unit()
}

// Mat is a rotation, as the three axes turned.
type Mat struct{ X, Y, Z V }

// Mat returns q as a matrix.
func (q Rot) Mat() Mat {
	twice := q.V.Add(q.V)
	square, w := q.V.Times(twice), twice.Scale(q.W)
	xy, xz, yz := float32(q.V.X*twice.Y), float32(q.V.X*twice.Z), float32(q.V.Y*twice.Z)
	return Mat{
		V{1 - square.Y - square.Z, xy + w.Z, xz - w.Y},
		V{xy - w.Z, 1 - square.X - square.Z, yz + w.X},
		V{xz + w.Y, yz - w.X, 1 - square.X - square.Y},
	}
}

// Rotate returns v turned by m.
func (m *Mat) Rotate(v V) V { return m.X.Scale(v.X).Plus(v.Y, m.Y).Plus(v.Z, m.Z) }

// Unrotate returns v turned back by m.
func (m *Mat) Unrotate(v V) V { return V{m.X.Dot(v), m.Y.Dot(v), m.Z.Dot(v)} }

// Sym is a symmetric matrix, such as an inverse inertia.
type Sym struct {
	Diagonal V
	Off      V // yz, zx and xy
}

// Stretch returns the matrix that scales each axis of m by one of three numbers.
func (m *Mat) Stretch(by V) Sym {
	var s Sym
	for _, axis := range [...]struct {
		V
		scale float32
	}{{m.X, by.X}, {m.Y, by.Y}, {m.Z, by.Z}} {
		s.Diagonal = s.Diagonal.Plus(axis.scale, axis.Times(axis.V))
		s.Off = s.Off.Plus(axis.scale, V{axis.Y, axis.Z, axis.X}.Times(V{axis.Z, axis.X, axis.Y}))
	}
	return s
}

// Apply returns the product of s and v.
func (s Sym) Apply(v V) V {
	d, o := s.Diagonal, s.Off
	return V{V{d.X, o.Z, o.Y}.Dot(v), V{o.Z, d.Y, o.X}.Dot(v), V{o.Y, o.X, d.Z}.Dot(v)}
}
