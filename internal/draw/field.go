package draw

import (
	"math"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/vector"
)

// Glow shows an attractor or a repulsor.
func Glow[V any](l Pen[V], at V, radius float64, color display.Color) {
	const halos = 8
	radius = max(radius, float64(4*l.Unit()))
	for i := halos; i > 0; i-- {
		l.Dot(at, radius*(1+float64(i*i)/40), color.Fade(0.035))
	}
	l.Dot(at, radius, color)
}

// Wind shows a wind as streaks in an area, which it has blown so far.
func Wind[V vector.Vector[V]](l Pen[V], area vector.Span[V], velocity, blown V, streaks int, color display.Color) {
	const exposure = 0.06 // seconds
	tail := velocity.Scale(-exposure)
	for i := range streaks {
		head, inward := Drifted(i, area, blown)
		l.Line(head, head.Add(tail), 1.5*l.Unit(), color.Fade(0.22*inward))
	}
}

// Drifted returns where the ith speck in an area is once it has been carried so
// far, and a share that falls to zero at the edges, where it wraps round.
func Drifted[V vector.Vector[V]](i int, area vector.Span[V], carried V) (at V, inward float64) {
	// Multiples of these, less their whole parts, cover a square or a cube evenly.
	strides := [...]float64{0.7548776662466927, 0.5698402909980532, math.Sqrt2 - 1}
	at, inward = area.Max.Sub(area.Min), 0.1
	for k, size := range vector.Axes(&at) {
		x := float64(float64(i)*strides[k]) + *vector.Axes(&carried)[k] / *size
		x -= math.Floor(x)
		*size, inward = float64(x**size), min(inward, x, 1-x)
	}
	return area.Min.Add(at), inward / 0.1
}
