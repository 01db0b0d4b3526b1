// Package exact has the transcendental functions that a simulation may call.
//
// Those in package math differ in their last bits between platforms, because
// some are assembly and the rest let the compiler fuse a multiply into an add.
// These use only operations that IEEE 754 defines exactly, and round every
// product, so they give the same bits everywhere. They are plain series, good
// to about 1e-15.
package exact

import "math"

// Sincos returns the sine and cosine of x radians.
func Sincos(x float64) (sin, cos float64) {
	// A quarter turn in two parts. The first is short, so that multiplying it
	// by a count of quarters is exact.
	const (
		coarse = 0x1.921fb5p+0
		fine   = math.Pi/2 - coarse
	)
	if math.Abs(x) > 1e8 {
		x = math.Mod(x, 2*math.Pi)
	}
	quarters := math.Round(x / (math.Pi / 2))
	r := x - float64(quarters*coarse) - float64(quarters*fine)

	sin, cos = 1, 1
	for n := 18.0; n > 0; n -= 2 {
		sin = 1 - float64(sin*r*r/(n*(n+1)))
		cos = 1 - float64(cos*r*r/(n*(n-1)))
	}
	sin = float64(sin * r)

	switch math.Mod(quarters, 4) {
	case 1, -3:
		return cos, -sin
	case 2, -2:
		return -sin, -cos
	case 3, -1:
		return -cos, sin
	}
	return sin, cos
}

// Sin returns the sine of x radians.
func Sin(x float64) float64 {
	sin, _ := Sincos(x)
	return sin
}

// Atan2 returns the angle of the vector (x, y), from -π to π, and zero for the
// zero vector.
func Atan2(y, x float64) float64 {
	var angle float64
	switch ax, ay := math.Abs(x), math.Abs(y); {
	case ay == 0:
	case ay > ax:
		angle = math.Pi/2 - atan(ax/ay)
	default:
		angle = atan(ay / ax)
	}
	if x < 0 {
		angle = math.Pi - angle
	}
	if y < 0 {
		return -angle
	}
	return angle
}

// atan takes t from 0 to 1. It halves the angle twice to hasten the series.
func atan(t float64) float64 {
	for range 2 {
		t /= 1 + math.Sqrt(1+float64(t*t))
	}
	return float64(4 * oddSeries(t, -float64(t*t)))
}

// oddSeries returns t (1 + q/3 + q²/5 + ...), which is atan t when q is -t²
// and atanh t when q is t².
func oddSeries(t, q float64) float64 {
	sum := 0.0
	for n := 25.0; n > 0; n -= 2 {
		sum = 1/n + float64(sum*q)
	}
	return float64(t * sum)
}

// Exp returns e to the power x.
func Exp(x float64) float64 {
	x = min(max(x, -800), 800) // beyond, the result is 0 or +Inf anyway
	doublings := math.Round(x / math.Ln2)
	r := x - float64(doublings*math.Ln2)
	sum := 1.0
	for n := 14.0; n > 0; n-- {
		sum = 1 + float64(sum*r/n)
	}
	return math.Ldexp(sum, int(doublings))
}

// Log returns the natural logarithm of a positive, finite x.
func Log(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = float64(2*fraction), exponent-1
	}
	t := (fraction - 1) / (fraction + 1)
	return float64(2*oddSeries(t, float64(t*t))) + float64(float64(exponent)*math.Ln2)
}

// Pow returns x to the power y, for x of zero or more.
func Pow(x, y float64) float64 {
	if x == 0 && y != 0 {
		return 0
	}
	return Exp(float64(y * Log(x)))
}
