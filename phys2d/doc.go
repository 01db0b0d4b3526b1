// Package phys2d is Jostle's two-dimensional world: rigid bodies, joints,
// particles, springs, ropes, cloth, soft bodies and water, all pushing on each other.
//
// Make a [World], add things to it, and call [World.Advance] once a frame. The
// same calls give the same bits on every machine, whatever the number of workers.
//
// # Units
//
// Time is in seconds, mass in kilograms and angles in radians, which turn +x
// towards +y. Length is in the world's own unit: a metre, unless
// [Config.UnitsPerMeter] says otherwise. Speeds, forces and torques follow from
// those. No axis is special, so y may point up or down.
//
// Unless its comment says otherwise, a point or a length is in those units, and a direction
// may have any length. A size, a mass, a rate or a coefficient runs from 0 to 1e9, and a
// coordinate, a velocity or an angle as far either way. A size that cannot be zero, or a mass, is 1e-9 or more.
//
// Numbers are kept as float32, so what is read back may differ in its seventh digit from what was set.
//
// # Definitions
//
// A thing is made from a struct, whose fields have defaults. Name those that you give, since
// later releases may add more. Where zero is a real value the field is an [Optional], set with [Some].
//
// # Handles
//
// [Body], [SoftBody], [Rope], [Cloth], [Lattice], [Particle], [Spring], [Joint], [Grab], [Field]
// and [Water] are small values that can be copied, compared and used as map keys. Once its thing is
// removed a handle is stale: Valid reports false, it reads as zero, and it changes
// nothing. Where a Body is asked for or given, the zero Body is the fixed
// background, walls included.
//
// # Misuse
//
// Nothing here panics on a stale handle, a NaN, an infinity or a size past 1e9.
// A setter keeps the old value, a force does nothing, and a definition falls
// back on the field's default. [Config.OnMisuse] hears of it.
//
// A World and its handles are for one goroutine at a time.
package phys2d

import "github.com/jostle/jostle/geom"

// Vec2 is a point or a vector.
type Vec2 = geom.Vec2

// V returns the vector (x, y).
func V(x, y float64) Vec2 { return geom.V(x, y) }

// Pose is a position and an angle.
type Pose struct {
	Position Vec2
	Angle    float64 // in radians
}

// ToWorld returns where a point of the posed thing is in the world.
func (p Pose) ToWorld(local Vec2) Vec2 { return p.Position.Add(local.Rotate(p.Angle)) }

// ToLocal returns where a point of the world is on the posed thing.
func (p Pose) ToLocal(world Vec2) Vec2 { return world.Sub(p.Position).Rotate(-p.Angle) }
