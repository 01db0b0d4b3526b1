package water

import "github.com/jostle/jostle/geom"

// motion is a velocity and a spin, or a force and a torque.
type motion struct{ v, w geom.Vec3 }

// Plus returns m + s n.
func (m motion) Plus(s float64, n motion) motion {
	return motion{m.v.Add(n.v.Scale(s)), m.w.Add(n.w.Scale(s))}
}

func (m motion) Times(s float64) motion { return motion{m.v.Scale(s), m.w.Scale(s)} }
func (m motion) Dot(n motion) float64   { return m.v.Dot(n.v) + m.w.Dot(n.w) }

// Top bounds the speed of the points within a reach.
func (m motion) Top(reach float64) float64 { return m.v.Len() + float64(m.w.Len()*reach) }

// at returns the velocity of the point at an arm.
func (m motion) at(arm geom.Vec3) geom.Vec3 { return m.v.Add(m.w.Cross(arm)) }

// tensor is a matrix of three rows.
type tensor struct{ x, y, z geom.Vec3 }

// scaling returns the matrix that multiplies by a number.
func scaling(s float64) tensor { return tensor{geom.Vec3{X: s}, geom.Vec3{Y: s}, geom.Vec3{Z: s}} }

// outer returns u vᵀ.
func outer(u, v geom.Vec3) tensor { return tensor{v.Scale(u.X), v.Scale(u.Y), v.Scale(u.Z)} }

// crossing returns the matrix that takes w to w × v.
func crossing(v geom.Vec3) tensor {
	return tensor{geom.V3(0, v.Z, -v.Y), geom.V3(-v.Z, 0, v.X), geom.V3(v.Y, -v.X, 0)}
}

// plus returns t + s u.
func (t tensor) plus(s float64, u tensor) tensor {
	return tensor{t.x.Add(u.x.Scale(s)), t.y.Add(u.y.Scale(s)), t.z.Add(u.z.Scale(s))}
}

func (t tensor) times(v geom.Vec3) geom.Vec3 { return geom.V3(t.x.Dot(v), t.y.Dot(v), t.z.Dot(v)) }

// mul returns t u.
func (t tensor) mul(u tensor) tensor {
	columns := u.transpose()
	return tensor{columns.times(t.x), columns.times(t.y), columns.times(t.z)}
}

func (t tensor) transpose() tensor {
	return tensor{geom.V3(t.x.X, t.y.X, t.z.X), geom.V3(t.x.Y, t.y.Y, t.z.Y), geom.V3(t.x.Z, t.y.Z, t.z.Z)}
}

func (t tensor) trace() float64 { return t.x.X + t.y.Y + t.z.Z }

// inertia returns that of a thing whose integral of p pᵀ is t.
func (t tensor) inertia() tensor { return scaling(t.trace()).plus(-1, t) }

// inverse returns that of a symmetric matrix, or zero unless its determinant is
// clearly positive.
func (t tensor) inverse() tensor {
	cofactors := tensor{t.y.Cross(t.z), t.z.Cross(t.x), t.x.Cross(t.y)}
	if determinant := t.x.Dot(cofactors.x); determinant > 1e-13*t.x.X*t.y.Y*t.z.Z && determinant > 0 {
		return tensor{}.plus(1/determinant, cofactors)
	}
	return tensor{}
}

// matrix takes a motion to a force. It is symmetric:
//
//	⎡ along    mixed   ⎤
//	⎣ mixedᵀ   turning ⎦
type matrix struct{ along, mixed, turning tensor }

// add adds s b.
func (a *matrix) add(s float64, b *matrix) {
	*a = matrix{a.along.plus(s, b.along), a.mixed.plus(s, b.mixed), a.turning.plus(s, b.turning)}
}

func (a *matrix) times(m motion) motion {
	return motion{a.along.times(m.v).Add(a.mixed.times(m.w)), a.mixed.transpose().times(m.v).Add(a.turning.times(m.w))}
}

// solve returns the motion that a takes to a force, or if it cannot turn, the one
// with no spin that matches all but the torque.
func (a *matrix) solve(f motion, turns bool) (m motion) {
	over := a.along.inverse()
	if turns {
		lever := a.mixed.transpose().mul(over)
		m.w = a.turning.plus(-1, lever.mul(a.mixed)).inverse().times(f.w.Sub(lever.times(f.v)))
	}
	m.v = over.times(f.v.Sub(a.mixed.times(m.w)))
	return m
}
