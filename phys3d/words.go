package phys3d

import "github.com/jostle/jostle/phys"

// Optional is a number that may be left out, for settings where zero is a real
// value. Its own zero value is left out.
type Optional = phys.Optional

// Some returns an Optional that holds value.
func Some(value float64) Optional { return phys.Some(value) }

// Filter decides what collides with what. The zero Filter collides with everything.
// [phys.Filter] describes its Layers, Ignore and Group.
type Filter = phys.Filter

// Kind says what moves a body.
type Kind = phys.Kind

// The kinds of body.
const (
	Dynamic   = phys.Dynamic   // forces and collisions move it
	Static    = phys.Static    // it stays where it is put
	Kinematic = phys.Kinematic // it keeps the velocity it is given, and pushes dynamic things aside
)

// Integrator is a rule for moving things that touch nothing and are tied to nothing.
type Integrator = phys.Integrator

// The integrators.
const (
	Euler    = phys.Euler    // semi-implicit; first order, and orbits stay closed
	Verlet   = phys.Verlet   // second order, and orbits stay closed
	Midpoint = phys.Midpoint // second order
	RK4      = phys.RK4      // fourth order
)

// Response is a model of collision.
type Response = phys.Response

// The response models.
const (
	Accurate = phys.Accurate // with friction and spin
	Simple   = phys.Simple   // out along the normal and reflected; cheaper
)

// Limits are the least and most travel of a joint. The zero Limits are none.
// [phys.Limits] describes Min and Max.
type Limits = phys.Limits

// Motor drives a joint, or gives it friction. The zero Motor is none.
// [phys.Motor] describes its Speed and MaxForce.
type Motor = phys.Motor

// JointSpring pulls a joint towards a place in its travel. The zero JointSpring is none.
// [phys.JointSpring] describes its Hertz, DampingRatio and Rest.
type JointSpring = phys.JointSpring

// SpringDef describes a spring. The zero SpringDef is a rigid stick that keeps
// its ends as far apart as they are now. [phys.SpringDef] describes its Length,
// Stiffness, K, Damping, Slack, SnapStrain, Solid and UserData.
type SpringDef = phys.SpringDef

// Pins names parts of a cloth to pin. Join them with |. Zero is none.
type Pins = phys.Pins

// The parts of a cloth.
const (
	FirstRow    = phys.FirstRow
	LastRow     = phys.LastRow
	FirstColumn = phys.FirstColumn
	LastColumn  = phys.LastColumn
	Corners     = phys.Corners // all four
	Sides       = phys.Sides   // all four
)
