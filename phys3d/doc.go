// Package phys3d is Jostle's three-dimensional world: rigid bodies, joints,
// particles, springs, ropes, cloth, jelly and water, all pushing on each other. It
// uses the names of package phys2d wherever they have a meaning. Defaults differ in one way:
// a body, rigid or soft, is as dense as water, where in the plane a square metre of a rigid one
// weighs 1 kg and so does a whole soft one.
//
// Make a [World], add things to it, and call [World.Advance] once a frame. The
// same calls give the same bits on every machine, whatever the number of workers.
//
// # Units
//
// Time is in seconds, mass in kilograms and angles in radians. The axes are
// right-handed. Length is in the world's own unit: a metre, unless
// [Config.UnitsPerMeter] says otherwise. Speeds, forces and torques follow from
// those. No axis is special, so up is the opposite of gravity.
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
// [Body], [SoftBody], [Rope], [Cloth], [Particle], [Spring], [Joint], [Grab], [Field] and
// [Water] are small values that can be copied, compared and used as map keys. Once its
// thing is removed a handle is stale: Valid reports false, it reads as zero, and it
// changes nothing. Where a Body is asked for or given, the zero Body is the fixed
// background, walls included.
//
// # Misuse
//
// Nothing here panics on a stale handle, a NaN, an infinity or a size past 1e9.
// A setter keeps the old value, a force does nothing, and a definition falls
// back on the field's default. [Config.OnMisuse] hears of it.
//
// A World and its handles are for one goroutine at a time.
package phys3d
