// Package material says what things are made of: how heavy, bouncy and grippy they
// are, what spin a throw gives them, and how they fly. It has presets for 27 things
// that people throw. Give one to a 3D body or to a toy.
//
// Drag is in proportion to the body's own radius, which is how far it reaches from its
// centre of mass. So a ball of any size, in any unit and under any gravity, falls like a
// scale model of the real one. Curve and lift are exaggerated, so that a toss shows them.
package material

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// AirDensity is in kg/m³.
const AirDensity = 1.2

// Material describes a real thing. The zero Material is none, and any field that
// is left zero has no effect. No number may be negative.
type Material struct {
	// Name is a preset's name in a scene file. It has no effect.
	Name string

	// Mass, in kilograms, and Radius, in metres, are those of the real thing. A body
	// of any size takes this mass. Zero means the body's own.
	Mass, Radius float64

	// Bounce is the share of its speed that a bounce returns, up to 1. Zero follows the world's.
	// It is what a body calls its Restitution.
	Bounce float64
	// WarmBounce, up to 1, is what Bounce becomes as blows warm it. Ten hard ones
	// take it most of the way, and it cools in a minute or so. Zero never warms.
	WarmBounce float64
	// Friction resists sliding. Zero follows the world's.
	Friction float64
	// Rolling resists rolling, with a torque of this times the radius and the load.
	// It is what a body calls its RollingResistance.
	Rolling float64
	// Hook, up to 100, bends its path along the ground by its sidespin, as Curve does in the air.
	Hook float64

	// Spin, up to 100, is how much a throw spins it when it is held off centre. At 1, a ball
	// that is held by its rim turns as fast as if it rolled, and a toy 2.5 times as fast.
	Spin float64
	// Spiral, Twirl and Tumble are spins in rad/s, up to 1,000, that any throw gives it: about
	// its nose, about its up, and end over end. One that spirals keeps its length along its path.
	Spiral, Twirl, Tumble float64

	// Drag, up to 100, is the drag coefficient of a circle of the radius: 0.47 for a smooth ball.
	Drag float64
	// Curve, up to 100, is the strength of the Magnus force, which bends its flight
	// towards spin × velocity: 0.06 for a baseball.
	Curve float64
	// Lift, up to 100, makes it a wing that faces up, which turns a fall into a glide:
	// 0.9 for a flying disc.
	Lift float64
	// Drift, up to 100, makes its flight wander from side to side: 1 for a beach ball.
	Drift float64
	// Vane, up to 100, turns its nose into the air that it meets: 1 for a shuttlecock.
	// With Lift, it also rolls level and trims itself to glide.
	Vane float64
	// Steady, up to 100, lets a spin about its up hold it level and calm its wobble: 1 for a flying disc.
	Steady float64

	// Nose and Up are directions in the body's own frame. Zero means +x and +y.
	Nose, Up geom.Vec3
}

// Froude returns the number Fr = 2m / (ρ cd π r³), which is how many of its own radii
// the thing flies before drag has cut its speed to 1/e. Under gravity g, a body of
// radius r falls no faster than √(Fr g r). With no Mass, Radius or Drag it is infinite.
func (m Material) Froude() float64 {
	if m.Mass == 0 {
		return math.Inf(1)
	}
	return 2 * m.Mass / (AirDensity * m.Drag * math.Pi * m.Radius * m.Radius * m.Radius)
}

// Axes returns Nose and Up with their defaults filled in, and of length 1.
func (m Material) Axes() (nose, up geom.Vec3) {
	nose, up = geom.V3(1, 0, 0), geom.V3(0, 1, 0)
	if m.Nose != (geom.Vec3{}) {
		nose = m.Nose.Unit()
	}
	if m.Up != (geom.Vec3{}) {
		up = m.Up.Unit()
	}
	return nose, up
}
