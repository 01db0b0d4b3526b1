package phys3d

import "github.com/jostle/jostle/geom"

// Vec3 is a point or a vector.
type Vec3 = geom.Vec3

// V returns the vector (x, y, z).
func V(x, y, z float64) Vec3 { return geom.V3(x, y, z) }

// Rotation is a turn in space, as a quaternion. The zero Rotation is no turn.
type Rotation = geom.Rotation

// Turn returns the rotation by an angle about an axis: anticlockwise, seen with
// the axis pointing at you.
func Turn(axis Vec3, angle float64) Rotation { return geom.Turn(axis, angle) }

// Pose is a position and a rotation.
type Pose struct {
	Position Vec3
	Rotation Rotation
}

// ToWorld returns where a point of the posed thing is in the world.
func (p Pose) ToWorld(local Vec3) Vec3 { return p.Position.Add(p.Rotation.Rotate(local)) }

// ToLocal returns where a point of the world is on the posed thing.
func (p Pose) ToLocal(world Vec3) Vec3 { return p.Rotation.Inverse().Rotate(world.Sub(p.Position)) }
