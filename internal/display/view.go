package display

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
)

// View is where the camera of a 3D scene stands until the user moves it. The sun
// shines over its left shoulder.
type View struct {
	Eye    geom.Vec3
	Target geom.Vec3 // what it looks at and orbits
	Up     geom.Vec3 // against gravity, of any length; zero means +y
	// FieldOfView is the angle from the bottom of the picture to its top, in
	// radians, from 1° to 120°. Zero means 35°. A picture narrower than 3:2 shows
	// more above and below, and loses nothing at the sides.
	FieldOfView float64
}

const (
	degree = math.Pi / 180
	// narrowest is the width over the height of what every picture shows. web/orbit.js has it too.
	narrowest = 1.5
)

// Overlook returns v with its Target in the middle of a box, and its Eye just far
// enough away to see all of it. It keeps the way that v looks, and if v's Eye is
// its Target, looks from the front, a little above and to the right.
func (v View) Overlook(box geom.Box) View {
	const margin = 1.1
	v = v.Settled()
	back := v.Eye.Sub(v.Target).Unit()
	right := cmp.Or(v.Up.Cross(back).Unit(), across(back))
	// Scenes throw things from the eye, so it must have the same bits everywhere.
	lens := geom.Polar(1, v.FieldOfView/2)
	top, slope := back.Cross(right), lens.Y/lens.X/margin

	half, distance := box.Size().Scale(0.5), 0.0
	for i := range 8 {
		corner := geom.V3(half.X*sign(i&1), half.Y*sign(i&2), half.Z*sign(i&4))
		aside := max(math.Abs(corner.Dot(right))/narrowest, math.Abs(corner.Dot(top)))
		distance = max(distance, corner.Dot(back)+aside/slope)
	}
	v.Target = box.Center()
	v.Eye = v.Target.Add(back.Scale(distance))
	return v.Settled()
}

// Settled returns v with its defaults filled in, an Up of length 1, and stand-ins
// for whatever no camera could use.
func (v View) Settled() View {
	if v.Up = v.Up.Unit(); !finite3(v.Up) || v.Up == (geom.Vec3{}) {
		v.Up = geom.Vec3{Y: 1}
	}
	if !(v.FieldOfView > 0) {
		v.FieldOfView = 35 * degree
	}
	v.FieldOfView = min(max(v.FieldOfView, degree), 120*degree)
	if !finite3(v.Target) {
		v.Target = geom.Vec3{}
	}
	if !finite3(v.Eye) || !finite(1/v.Eye.Dist(v.Target)) {
		v.Eye = v.Target.Add(geom.TurnBetween(geom.Vec3{Y: 1}, v.Up).Rotate(geom.V3(6, 5.5, 12)))
	}
	return v
}

// across returns a unit vector at a right angle to the unit vector v.
func across(v geom.Vec3) geom.Vec3 {
	return geom.TurnBetween(geom.Vec3{Y: 1}, v).Rotate(geom.Vec3{X: 1})
}

// sign returns -1 for a bit that is clear, and 1 for one that is set.
func sign(bit int) float64 { return float64(2*min(bit, 1) - 1) }
