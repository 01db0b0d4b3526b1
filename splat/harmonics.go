package splat

import (
	"math"

	"github.com/jostle/jostle/geom"
)

const (
	maxDegree    = 4
	maxHarmonics = (maxDegree+1)*(maxDegree+1) - 1

	// constantHarmonic is the one of degree 0, which is the same in all directions.
	constantHarmonic = 0.5 / math.SqrtPi
)

// harmonicsOf returns how many harmonics there are of degree 1 up to a degree.
func harmonicsOf(degree int) int { return degree * (degree + 2) }

// wholeDegrees reports whether n harmonics are all those up to some degree.
func wholeDegrees(n int) bool { return n == 0 || n == 3 || n == 8 || n == 15 || n == 24 }

// colorOf returns the colour that a coefficient of the constant harmonic stands for.
func colorOf(dc float64) float32 { return float32(0.5 + float64(constantHarmonic*dc)) }

// harmonicsAt returns the value of each harmonic in a direction. They are the real
// spherical harmonics with the Condon-Shortley sign, each degree l from m = -l to l:
//
//	Y(l, ±m) = √2 P(l, m, z) {Re, Im} (x + iy)^m, and without the √2 for m = 0
//
// where P is the normalised Legendre function over its sines, found by recurrence in l.
func harmonicsAt(way geom.Vec3) (values [maxHarmonics]float64) {
	first, re, im := constantHarmonic, 1.0, 0.0
	for m := range maxDegree + 1 {
		before, p, last := 0.0, first, 1.0
		for l := m; l <= maxDegree; l++ {
			if l > m {
				a := math.Sqrt(float64(4*l*l-1) / float64(l*l-m*m))
				before, p, last = p, a*(float64(way.Z*p)-before/last), a
			}
			if middle := l*l + l - 1; m > 0 {
				values[middle+m], values[middle-m] = math.Sqrt2*p*re, math.Sqrt2*p*im
			} else if l > 0 {
				values[middle] = p
			}
		}
		first *= -math.Sqrt(float64(2*m+3) / float64(2*m+2))
		re, im = float64(re*way.X)-float64(im*way.Y), float64(re*way.Y)+float64(im*way.X)
	}
	return values
}

// share is how much of one harmonic becomes another.
type share struct {
	from, to int
	weight   float32
}

// harmonicShares returns how the first n harmonics mix when their splat is turned or
// mirrored. A share is the integral over the sphere of one harmonic times another,
// turned. Five Gauss-Legendre rings of nine points give that exactly, up to degree 4.
func harmonicShares(turn linear, n int) (shares []share) {
	const around = 2*maxDegree + 1
	rings := [...]struct{ z, weight float64 }{
		{-0.906179845938664, 0.236926885056189}, {-0.538469310105683, 0.478628670499366}, {0, 128.0 / 225},
		{0.538469310105683, 0.478628670499366}, {0.906179845938664, 0.236926885056189},
	}
	var sums [maxHarmonics][maxHarmonics]float64
	for _, ring := range rings {
		for k := range around {
			side := geom.Polar(math.Sqrt(1-float64(ring.z*ring.z)), 2*math.Pi/around*float64(k))
			way := geom.V3(side.X, side.Y, ring.z)
			before, after := harmonicsAt(way), harmonicsAt(turn.apply(way))
			for i := range n * n {
				sums[i/n][i%n] += float64(2 * math.Pi / around * ring.weight * before[i/n] * after[i%n])
			}
		}
	}
	for i := range n * n {
		if weight := sums[i/n][i%n]; math.Abs(weight) > 1e-7 {
			shares = append(shares, share{i / n, i % n, float32(weight)})
		}
	}
	return shares
}

// turnHarmonics changes them in place, so that what was seen along a direction is seen
// along the one that it is turned to.
func (c Cloud) turnHarmonics(turn linear) {
	n := c.coefficients()
	if n == 0 || turn == unchanged {
		return
	}
	shares := harmonicShares(turn, min(n, maxHarmonics))
	for i := range c.Splats {
		var turned [maxHarmonics][3]float32
		own := c.Harmonics[i*n:][:n]
		for _, s := range shares {
			for k, value := range own[s.from] {
				turned[s.to][k] += float32(s.weight * value)
			}
		}
		copy(own, turned[:])
	}
}
