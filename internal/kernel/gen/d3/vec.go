package d3

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Vec is a vector in each lane.
type Vec struct{ X, Y, Z F }

var origin = Vec{Zero, Zero, Zero}

func (v Vec) each(f func(F) F) Vec { return Vec{f(v.X), f(v.Y), f(v.Z)} }

func (v Vec) add(u Vec) Vec   { return Vec{v.X.Add(u.X), v.Y.Add(u.Y), v.Z.Add(u.Z)} }
func (v Vec) sub(u Vec) Vec   { return Vec{v.X.Sub(u.X), v.Y.Sub(u.Y), v.Z.Sub(u.Z)} }
func (v Vec) times(u Vec) Vec { return Vec{v.X.Mul(u.X), v.Y.Mul(u.Y), v.Z.Mul(u.Z)} }
func (v Vec) neg() Vec        { return v.each(F.Neg) }
func (v Vec) scale(s F) Vec   { return v.each(s.Mul) }
func (v Vec) sum() F          { return v.X.Add(v.Y).Add(v.Z) }
func (v Vec) dot(u Vec) F     { return v.times(u).sum() }
func (v Vec) length() F       { return v.dot(v).Sqrt() }

// plus returns v + s u.
func (v Vec) plus(s F, u Vec) Vec { return v.add(u.scale(s)) }

func (v Vec) cross(u Vec) Vec {
	return Vec{v.Y.Mul(u.Z).Sub(v.Z.Mul(u.Y)), v.Z.Mul(u.X).Sub(v.X.Mul(u.Z)), v.X.Mul(u.Y).Sub(v.Y.Mul(u.X))}
}

// taxicab is a cheap bound on the length.
func (v Vec) taxicab() F { return v.each(F.Abs).sum() }

// split returns the direction and length of v. A v too short to have a
// direction gets the fallback.
func (v Vec) split(fallback Vec) (direction Vec, length F) {
	length = v.length()
	return selectVec(length.More(C(1e-9)), v.scale(One.Div(length)), fallback), length
}

// within shortens v to a length, if it is longer.
func (v Vec) within(most F) Vec {
	length := v.length()
	return v.scale(Select(length.More(most), most.Div(length), One))
}

// limit holds each of v's numbers to a size.
func (v Vec) limit(most float32) Vec {
	return v.each(func(x F) F { return x.Min(C(most)).Max(C(-most)) })
}

// perp returns some direction at right angles to the direction v.
func (v Vec) perp() Vec {
	across := selectVec(v.X.Abs().More(C(0.6)), Vec{v.Y, v.X.Neg(), Zero}, Vec{Zero, v.Z, v.Y.Neg()})
	return across.scale(across.length().Inverse())
}

func selectVec(m Mask, a, b Vec) Vec {
	return Vec{Select(m, a.X, b.X), Select(m, a.Y, b.Y), Select(m, a.Z, b.Z)}
}

// Sym is a symmetric matrix.
type Sym struct {
	Diagonal Vec
	Off      Vec // yz, zx and xy
}

var nothing = Sym{origin, origin}

func (s Sym) add(t Sym) Sym { return Sym{s.Diagonal.add(t.Diagonal), s.Off.add(t.Off)} }

func (s Sym) apply(v Vec) Vec {
	d, o := s.Diagonal, s.Off
	return Vec{Vec{d.X, o.Z, o.Y}.dot(v), Vec{o.Z, d.Y, o.X}.dot(v), Vec{o.Y, o.X, d.Z}.dot(v)}
}

// greatest bounds how much s can lengthen a vector, by Gershgorin's theorem.
func (s Sym) greatest() F {
	rows := Sym{s.Diagonal, s.Off.each(F.Abs)}.apply(Vec{One, One, One})
	return rows.X.Max(rows.Y).Max(rows.Z)
}
