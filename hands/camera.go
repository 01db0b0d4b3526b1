package hands

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
)

// Camera is a view of space in perspective. It turns pointers into rays, and
// points into pixels.
type Camera struct {
	Eye    geom.Vec3
	Target geom.Vec3 // seen in the middle of the picture; if it is the Eye, the camera faces -z
	Up     geom.Vec3 // of any length; zero means +y
	// FieldOfView is the angle from the bottom of the picture to its top, in radians,
	// less than π. Zero means 35°.
	FieldOfView float64
	// Size is the picture's width and height in pixels. Zero means 900 by 600.
	Size geom.Vec2
}

// Ray returns the line of sight through a pointer, as wide as its device reaches.
func (c Camera) Ray(p Pointer) Ray {
	l := c.lens()
	off := p.Pixel.Sub(l.middle).Scale(l.pixel)
	direction := l.forward.Add(l.right.Scale(off.X)).Add(l.down.Scale(off.Y)).Unit()
	return Ray{Origin: c.Eye, Direction: direction, Forward: l.forward, Spread: p.Device.Reach() * l.pixel}
}

// Pixel returns where a point is seen, and false if it is not in front of the eye.
func (c Camera) Pixel(point geom.Vec3) (geom.Vec2, bool) {
	l, sight := c.lens(), point.Sub(c.Eye)
	depth := sight.Dot(l.forward)
	if !(depth > 0) {
		return geom.Vec2{}, false
	}
	return l.middle.Add(geom.V(sight.Dot(l.right), sight.Dot(l.down)).Scale(1 / (depth * l.pixel))), true
}

// A lens is a camera with its defaults filled in and its axes worked out.
type lens struct {
	forward, right, down geom.Vec3
	middle               geom.Vec2
	pixel                float64 // the size of one, at a depth of 1
}

func (c Camera) lens() lens {
	size := cmp.Or(c.Size, geom.V(900, 600))
	edge := geom.Polar(1, cmp.Or(c.FieldOfView, 35*math.Pi/180)/2)
	forward := cmp.Or(c.Target.Sub(c.Eye).Unit(), geom.Vec3{Z: -1})
	right := cmp.Or(
		forward.Cross(cmp.Or(c.Up, geom.Vec3{Y: 1})).Unit(),
		geom.TurnBetween(geom.Vec3{Z: -1}, forward).Rotate(geom.Vec3{X: 1}), // when it looks straight up or down
	)
	return lens{forward, right, forward.Cross(right), size.Scale(0.5), 2 * edge.Y / (edge.X * size.Y)}
}
