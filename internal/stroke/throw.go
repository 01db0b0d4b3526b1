package stroke

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/material"
)

// FastestSpin is the most spin that a toy is thrown with, in radians a second.
const FastestSpin = 14

// FastestThrow returns the most speed that a toy of some kilograms is thrown with,
// in its radii a second. A mass of zero is that of a toy with no material.
func FastestThrow(mass float64) float64 {
	const usualSpeed, usualMass = 4, 0.6
	if mass <= 0 {
		return usualSpeed
	}
	return usualSpeed * min(max(exact.Pow(usualMass/mass, 0.2), 0.45), 1.25)
}

// Limit returns v, shortened to a length if it is longer.
func Limit(v geom.Vec3, most float64) geom.Vec3 {
	if length := v.Len(); length > most {
		return v.Scale(most / length)
	}
	return v
}

// Arm returns how far from a thing's centre a ray took hold of it, as the eye sees
// it: zero for a press in the middle of a ball, though that is on its near side.
func Arm(r input.Ray, point, center geom.Vec3) geom.Vec3 {
	arm := point.Sub(center)
	return arm.Sub(r.Direction.Scale(arm.Dot(r.Direction)))
}

// Spin returns the angular velocity of a thing that is thrown by an [Arm]: backspin
// if it was held below its centre, and sidespin if to one side. With a share of 1
// (a material's Spin), a ball held by its rim turns as fast as if it rolled.
func Spin(arm, velocity geom.Vec3, radius, share float64) geom.Vec3 {
	return Limit(arm, radius).Cross(velocity).Scale(share / (radius * radius))
}

// Flourish returns the spin that any throw gives a thing of some material, wherever
// it is held: a spiral about its nose, a twirl about its up, which goes the way of
// the spin from the grip, and a tumble backwards, end over end. The world's up has length 1.
func Flourish(m *material.Material, turned geom.Rotation, velocity, gripSpin, up geom.Vec3) geom.Vec3 {
	if velocity == (geom.Vec3{}) {
		return geom.Vec3{}
	}
	along := func(axis, way geom.Vec3, rate float64) geom.Vec3 {
		if axis = turned.Rotate(axis); axis.Dot(way) < 0 {
			rate = -rate
		}
		return axis.Scale(rate)
	}
	nose, top := m.Axes()
	return along(nose, velocity, m.Spiral).Add(along(top, gripSpin, m.Twirl)).Add(velocity.Cross(up).Unit().Scale(m.Tumble))
}
