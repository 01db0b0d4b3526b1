package toy

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/enum"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/splat"
)

// BodyName is the name of a toy's first part: all of it that is not a piece.
const BodyName = "body"

// Def describes a toy. It needs only Splats or a Mesh.
type Def struct {
	// Splats are what the body looks like. They must not change afterwards.
	Splats splat.Cloud
	// Mesh is dressed in splats, which join those.
	Mesh geom.Mesh
	// Solid is what the body collides as. Left out, it is the hull of what the pieces leave of it.
	Solid phys3d.Shape
	// Material is that of the whole toy, whose parts share its mass. Left out, the toy
	// weighs 0.6 kg, and the air slows it by 0.6 a second.
	Material material.Material

	// Fixed keeps the body where it is, as a board or a stand, so that only pieces move.
	Fixed bool
	// Upright makes the toy right itself, as a roly-poly does.
	Upright bool
	// Softness, from 0 to 1, is how much the toy squashes as it lands: 1 for jelly,
	// 0.55 for a bouncy ball, 0.15 for a strawberry.
	Softness float64
	// Stretch is how far the body's splats follow a finger before the toy comes along, in
	// radii, up to 2. Zero means that it is rigid. A capture cannot be stretched.
	Stretch float64
	// Reach is how far to each side of its middle the toy has room to go, in radii, from
	// 1 to 50. The walls are a tenth farther. Zero means 2, or 1.3 for a Fixed toy.
	Reach float64

	// Pieces are the parts that move by themselves: up to 63.
	Pieces []Piece
	// Layers turn groups of welded pieces, as in a puzzle cube: up to 64.
	Layers []Layer
	// Ropes and Cloths are the parts that bend: up to 64 in all.
	Ropes  []RopeDef
	Cloths []ClothDef
	// Wind blows on those, with gusts. It is a velocity of up to 50 radii a second.
	// An Upright part holds its attitude in it even in the air, so that a kite flies.
	Wind geom.Vec3

	// Controls are numbers that a user or a program sets, for Drive to read.
	Controls []Control
	// Drive poses parts. It is called before each step, and once by [New].
	Drive func(Driver)

	// OnMisuse is told of an unknown name or a bad value, once for each kind of mistake
	// in each method. Nil logs a warning with log/slog.
	OnMisuse func(error)
}

// Piece is a named part of a toy. It is made of its Splats and Mesh, or if it has
// neither, of what its Region takes from the body.
type Piece struct {
	// Name is for [Toy.Part], and for others to name as a Parent or a tie.
	Name string
	// Region reports whether a splat of the body, by its centre, is part of the piece. Where
	// regions overlap, the earlier piece has it. If the piece has splats of its own, they
	// stand in for those. The Contains method of a [phys3d.Shape] is a region.
	Region func(center geom.Vec3) bool

	// Splats, Mesh, Solid and Upright are as for the body, in the place where the piece is at home.
	Splats  splat.Cloud
	Mesh    geom.Mesh
	Solid   phys3d.Shape
	Upright bool
	// Material, mass included, takes the place of the toy's.
	Material material.Material
	// Hover, unless zero, has a hand carry the piece level, as over a board: this many radii
	// above where it was taken, up to 2. Put down, it is lowered.
	Hover float64

	// Parent names the earlier piece that this one is on. Empty means the body.
	Parent string
	Joint  JointDef
}

// JointKind says how a piece is held by its parent.
type JointKind int

// The kinds of joint. A Hinge, a Slider or a Dial is one number, its travel, from which
// the piece is posed exactly.
const (
	// Loose is none: the piece stays put until it is picked up or knocked.
	Loose JointKind = iota
	// Weld holds it fast, so that only the toy's Drive moves it.
	Weld
	// Hinge lets it swing between two stops, from which it rebounds with a fifth of its speed.
	Hinge
	// Slider lets it slide between two stops, and it stays where it is left.
	Slider
	// Dial lets it turn without end, and it coasts after a flick. Gravity does not turn it.
	Dial
	// Socket holds it until it is picked up or knocked. Once it has been 0.45 radii
	// away, it snaps back in from within 0.3.
	Socket
	// Break lets it tilt a little when it is pulled, and snap off at a pull of 0.35 radii.
	Break
)

// String returns the kind's name in lower case.
func (k JointKind) String() string { return enum.Name(k, "loose weld hinge slider dial socket break") }

// JointDef describes how a piece is held by its parent. The zero JointDef leaves it loose.
type JointDef struct {
	Kind JointKind
	// At is a point of a hinge's or a dial's axis. Left out, it is the middle of the piece. But a Hinge
	// with no Axis either is a lid, hinged at the back (-z) of its underside; and a Break, which
	// tilts about this point, has it where the piece meets its parent.
	At OptionalPoint
	// Axis is what travel is along, or anticlockwise about. Zero means +y for a dial or a slider,
	// and for a hinge, the level axis through At about which the piece rises.
	Axis geom.Vec3
	// Limits are the stops of a hinge or a slider, in radians or the toy's units. Travel is 0
	// where the piece was made. Zero means from 0 to the piece's length for a slider, and
	// to 90 degrees for a hinge, which if gravity shuts it at all then falls shut even from there.
	Limits phys3d.Limits
	// Start is the travel at home, within the limits. A hinge with no Spring is propped there until it is moved.
	Start float64
	// Spring pulls the travel to its Rest.
	Spring phys3d.JointSpring
	// Friction is in multiples of the piece's weight, which for a hinge or a dial acts at
	// its own size from the axis. Left out, it is 3 for a slider with no Spring, and otherwise 0.
	Friction phys3d.Optional
	// Drag is the rate at which motion dies away, per second. Left out, it is 0.8 for a
	// dial, and otherwise 0.
	Drag phys3d.Optional
	// Detents is the number of places in each turn of a dial where it clicks and comes to rest, up to 360.
	Detents int
	// Stick keeps a slider at its Start until it is pulled by this many radii.
	Stick float64
	// ComesOut lets a slider that is pulled past its upper limit come out as a loose piece.
	ComesOut bool
}

// Control is a number that a toy's Drive reads, smoothed.
type Control struct {
	// Name is for [Toy.Control] and [Toy.SetControl].
	Name string
	// Min and Max bound it. Both zero means from 0 to 1.
	Min, Max float64
	// Value is what it is at home, brought within those.
	Value float64
	// Rate is how fast it follows what it is set to, per second, with no overshoot. Zero means 14.
	Rate float64
}
