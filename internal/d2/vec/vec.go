// Package vec is the solver's float32 geometry.
//
// Go may fuse a product into a sum, which changes the last bit on some
// processors and not on others. A conversion forbids that, so every product
// here is written float32(a*b), and code that sticks to these methods is safe.
package vec

import (
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/f32"
)

// V is a point or a vector.
type V struct{ X, Y float32 }

// Add returns v + u.
func (v V) Add(u V) V { return V{v.X + u.X, v.Y + u.Y} }

// Sub returns v - u.
func (v V) Sub(u V) V { return V{v.X - u.X, v.Y - u.Y} }

// Neg returns -v.
func (v V) Neg() V { return V{-v.X, -v.Y} }

// Scale returns s v.
func (v V) Scale(s float32) V { return V{float32(v.X * s), float32(v.Y * s)} }

// Plus returns v + s u.
func (v V) Plus(s float32, u V) V { return V{v.X + float32(s*u.X), v.Y + float32(s*u.Y)} }

// Lerp returns the point a share t of the way from v to u.
func (v V) Lerp(u V, t float32) V { return v.Plus(t, u.Sub(v)) }

// Dot returns v · u.
func (v V) Dot(u V) float32 { return float32(v.X*u.X) + float32(v.Y*u.Y) }

// Cross returns v × u.
func (v V) Cross(u V) float32 { return float32(v.X*u.Y) - float32(v.Y*u.X) }

// Perp returns v turned by a quarter turn.
func (v V) Perp() V { return V{-v.Y, v.X} }

// Len returns the length of v.
func (v V) Len() float32 { return f32.Sqrt(v.Dot(v)) }

// Split returns the direction and length of v, or zeros if v is too short to
// have a direction.
func (v V) Split() (direction V, length float32) {
	if length = v.Len(); length < 1e-12 {
		return V{}, 0
	}
	return v.Scale(1 / length), length
}

// Rot is a rotation.
type Rot struct{ Cos, Sin float32 }

// Identity is no rotation.
var Identity = Rot{Cos: 1}

// Turn returns the rotation by an angle.
func Turn(angle float64) Rot {
	sin, cos := exact.Sincos(angle)
	return Rot{float32(cos), float32(sin)}
}

// Rotate returns v turned by q.
func (q Rot) Rotate(v V) V {
	return V{float32(q.Cos*v.X) - float32(q.Sin*v.Y), float32(q.Sin*v.X) + float32(q.Cos*v.Y)}
}

// Unrotate returns v turned back by q.
func (q Rot) Unrotate(v V) V {
	return V{float32(q.Cos*v.X) + float32(q.Sin*v.Y), float32(q.Cos*v.Y) - float32(q.Sin*v.X)}
}

// Heading returns +x turned by q.
func (q Rot) Heading() V { return V{q.Cos, q.Sin} }

// Pose is a position and a rotation.
type Pose struct {
	P V
	Q Rot
}

// ToWorld returns where a point in the pose's frame is.
func (p Pose) ToWorld(local V) V { return p.P.Add(p.Q.Rotate(local)) }

// ToLocal returns a point in the pose's frame.
func (p Pose) ToLocal(world V) V { return p.Q.Unrotate(world.Sub(p.P)) }

// Inverse returns the world's pose in the frame of p.
func (p Pose) Inverse() Pose { return Pose{p.Q.Unrotate(p.P).Neg(), Rot{p.Q.Cos, -p.Q.Sin}} }

// Sees returns another pose in the frame of p.
func (p Pose) Sees(o Pose) Pose {
	heading := p.Q.Unrotate(o.Q.Heading())
	return Pose{p.ToLocal(o.P), Rot{heading.X, heading.Y}}
}

// Carries is the reverse of Sees: it returns where a pose in the frame of p is.
func (p Pose) Carries(local Pose) Pose {
	heading := p.Q.Rotate(local.Q.Heading())
	return Pose{p.ToWorld(local.P), Rot{heading.X, heading.Y}}
}

// Lerp returns a pose a share t of the way from p to o.
func (p Pose) Lerp(o Pose, t float32) Pose {
	heading, length := p.Q.Heading().Lerp(o.Q.Heading(), t).Split()
	if length == 0 {
		heading = p.Q.Heading().Perp()
	}
	return Pose{p.P.Lerp(o.P, t), Rot{heading.X, heading.Y}}
}
