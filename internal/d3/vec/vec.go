// Package vec is the 3D solver's float32 geometry.
//
// Go may fuse a product into a sum, which changes the last bit on some
// processors and not on others. A conversion forbids that, so every product
// here is written float32(a*b), and code that sticks to these methods is safe.
package vec

import "github.com/jostle/jostle/internal/f32"

// V is a point or a vector.
type V struct{ X, Y, Z float32 }

// Add returns v + u.
func (v V) Add(u V) V { return V{v.X + u.X, v.Y + u.Y, v.Z + u.Z} }

// Sub returns v - u.
func (v V) Sub(u V) V { return V{v.X - u.X, v.Y - u.Y, v.Z - u.Z} }

// Neg returns -v.
func (v V) Neg() V { return V{-v.X, -v.Y, -v.Z} }

// Scale returns s v.
func (v V) Scale(s float32) V { return V{float32(v.X * s), float32(v.Y * s), float32(v.Z * s)} }

// Times multiplies v by u, axis by axis.
func (v V) Times(u V) V { return V{float32(v.X * u.X), float32(v.Y * u.Y), float32(v.Z * u.Z)} }

// Plus returns v + s u.
func (v V) Plus(s float32, u V) V {
	return V{v.X + float32(s*u.X), v.Y + float32(s*u.Y), v.Z + float32(s*u.Z)}
}

// Lerp returns the point a share t of the way from v to u.
func (v V) Lerp(u V, t float32) V { return v.Plus(t, u.Sub(v)) }

// Dot returns v · u.
func (v V) Dot(u V) float32 { return float32(v.X*u.X) + float32(v.Y*u.Y) + float32(v.Z*u.Z) }

// Cross returns v × u.
func (v V) Cross(u V) V {
	return V{float32(v.Y*u.Z) - float32(v.Z*u.Y), float32(v.Z*u.X) - float32(v.X*u.Z), float32(v.X*u.Y) - float32(v.Y*u.X)}
}

// Abs drops the sign of each of v's numbers.
func (v V) Abs() V { return V{f32.Abs(v.X), f32.Abs(v.Y), f32.Abs(v.Z)} }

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

// Perp returns some direction at right angles to the direction v.
func (v V) Perp() V {
	across := V{0, v.Z, -v.Y}
	if f32.Abs(v.X) > 0.6 {
		across = V{v.Y, -v.X, 0}
	}
	across, _ = across.Split()
	return across
}
