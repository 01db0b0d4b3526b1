package displaytest

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/splat"
)

// Blob returns a splat of a capture, with standard deviations along axes that are turned.
func Blob(at, sigma geom.Vec3, turn geom.Rotation, color [3]float32, opacity float32) splat.Splat {
	narrow := func(v geom.Vec3) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
	q := turn.Unit()
	return splat.Splat{
		Position: narrow(at), Scale: narrow(sigma), Color: color, Opacity: opacity,
		Rotation: [4]float32{float32(q.X), float32(q.Y), float32(q.Z), float32(q.W)},
	}
}

// Flake returns an opaque flake that meets its neighbours at a spacing.
func Flake(at, normal geom.Vec3, spacing float64, color [3]float32, finish splat.Finish) splat.Splat {
	s := Blob(at, geom.V3(0.7, 0.7, 0.02).Scale(spacing), geom.TurnBetween(geom.Vec3{Z: 1}, normal), color, 1)
	s.Finish = finish
	return s
}

// Ball returns a sphere of n flakes.
func Ball(center geom.Vec3, radius float64, n int, color [3]float32, finish splat.Finish) []splat.Splat {
	flakes, spacing := make([]splat.Splat, n), radius*math.Sqrt(4*math.Pi/float64(n))
	for i := range flakes {
		y := 1 - (2*float64(i)+1)/float64(n)
		round := geom.Polar(math.Sqrt(1-y*y), float64(i)*2*math.Pi/math.Phi)
		out := geom.V3(round.X, y, round.Y)
		flakes[i] = Flake(center.Add(out.Scale(radius)), out, spacing, color, finish)
	}
	return flakes
}
