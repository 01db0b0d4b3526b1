// Package f32 holds the few functions of a float32 that both worlds need.
package f32

import "math"

// Sqrt returns the square root of x.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Abs returns |x|.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Clamp holds x between lo and hi.
func Clamp(x, lo, hi float32) float32 { return min(max(x, lo), hi) }

// Inverse returns 1 / x, or zero unless x is positive.
func Inverse(x float32) float32 {
	if x > 1e-36 {
		return 1 / x
	}
	return 0
}

// Behind returns the span, along one axis, of all that lies behind a wall at p whose
// normal has the part n along that axis. It is huge, but finite.
func Behind(p, n float32) (lo, hi float32) {
	const far = 1e10
	switch {
	case n > 0:
		return -far, p
	case n < 0:
		return p, far
	}
	return -far, far
}

// Finite returns x, or zero if it has overflowed.
func Finite(x float32) float32 {
	if Abs(x) <= math.MaxFloat32 {
		return x
	}
	return 0
}
