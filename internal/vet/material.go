package vet

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/material"
)

// The most that a material's coefficients may be, and its spins, in rad/s.
const maxCoefficient, maxSpin = 100, 1000

// Material vets a material, and zeroes each field that is bad.
func (c *Check) Material(m *material.Material) {
	m.Mass = c.OrDefault("the material's mass", m.Mass, MinSize, MaxSize, 0)
	m.Radius = c.OrDefault("the material's radius", m.Radius, MinSize, MaxSize, 0)
	m.Bounce = c.Share("the material's bounce", m.Bounce)
	m.WarmBounce = c.Share("the material's warm bounce", m.WarmBounce)
	m.Friction = c.Size("the material's friction", m.Friction)
	m.Rolling = c.Size("the material's rolling", m.Rolling)
	m.Hook = c.Within("the material's hook", m.Hook, 0, maxCoefficient)
	m.Spin = c.Within("the material's spin", m.Spin, 0, maxCoefficient)
	m.Spiral = c.Within("the material's spiral", m.Spiral, 0, maxSpin)
	m.Twirl = c.Within("the material's twirl", m.Twirl, 0, maxSpin)
	m.Tumble = c.Within("the material's tumble", m.Tumble, 0, maxSpin)
	m.Drag = c.Within("the material's drag", m.Drag, 0, maxCoefficient)
	m.Curve = c.Within("the material's curve", m.Curve, 0, maxCoefficient)
	m.Lift = c.Within("the material's lift", m.Lift, 0, maxCoefficient)
	m.Drift = c.Within("the material's drift", m.Drift, 0, maxCoefficient)
	m.Vane = c.Within("the material's vane", m.Vane, 0, maxCoefficient)
	m.Steady = c.Within("the material's steady", m.Steady, 0, maxCoefficient)
	m.Nose = c.direction("the material's nose", m.Nose)
	m.Up = c.direction("the material's up", m.Up)
}

func (c *Check) direction(subject string, v geom.Vec3) geom.Vec3 {
	if Fit(v.X, v.Y, v.Z) {
		return v
	}
	c.Fail(subject, v, FitWanted)
	return geom.Vec3{}
}
