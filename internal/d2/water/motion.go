package water

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// motion is a velocity and a spin in the upright frame, or a force and a torque.
type motion struct {
	v geom.Vec2
	w float64
}

// Plus returns m + s n.
func (m motion) Plus(s float64, n motion) motion {
	return motion{m.v.Add(n.v.Scale(s)), m.w + float64(s*n.w)}
}

func (m motion) Times(s float64) motion { return motion{m.v.Scale(s), float64(m.w * s)} }

func (m motion) Dot(n motion) float64 { return m.v.Dot(n.v) + float64(m.w*n.w) }

// at returns the velocity of the point at an arm.
func (m motion) at(arm geom.Vec2) geom.Vec2 { return m.v.Add(arm.Perp().Scale(m.w)) }

// Top bounds the speed of the points within a reach.
func (m motion) Top(reach float64) float64 { return m.v.Len() + float64(math.Abs(m.w)*reach) }

// matrix takes a motion to a force. It is symmetric, and x and y do not mix:
//
//	⎡ along.X     0      mixed.X ⎤
//	⎢    0     along.Y   mixed.Y ⎥
//	⎣ mixed.X  mixed.Y   turning ⎦
type matrix struct {
	along, mixed geom.Vec2
	turning      float64
}

// plus returns a + s b.
func (a matrix) plus(s float64, b matrix) matrix {
	return matrix{a.along.Add(b.along.Scale(s)), a.mixed.Add(b.mixed.Scale(s)), a.turning + float64(s*b.turning)}
}

func (a matrix) times(m motion) motion {
	own := geom.V(float64(a.along.X*m.v.X), float64(a.along.Y*m.v.Y))
	return motion{own.Add(a.mixed.Scale(m.w)), a.mixed.Dot(m.v) + float64(a.turning*m.w)}
}

// solve returns the motion that a takes to a force, or if it cannot turn, the one
// with no spin that matches all but the torque.
func (a matrix) solve(f motion, turns bool) (m motion) {
	over := func(v geom.Vec2) geom.Vec2 { return geom.V(v.X/a.along.X, v.Y/a.along.Y) }
	lever := over(a.mixed)
	if left := a.turning - lever.Dot(a.mixed); turns && left > 0 {
		m.w = (f.w - lever.Dot(f.v)) / left
	}
	m.v = over(f.v).Sub(lever.Scale(m.w))
	return m
}
