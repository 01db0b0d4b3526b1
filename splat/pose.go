package splat

import "github.com/jostle/jostle/geom"

const (
	// MaxParts is the most parts that a [Model] has.
	MaxParts = 64
	// MaxNodes is the most nodes that a [Model] has.
	MaxNodes = 4096
	// MaxPulls is the most pulls that a [Pose] has.
	MaxPulls = 4
)

// Pose says where all the splats of a [Model] are, in a few numbers that a shader
// can take. A splat is moved by the Pulls, then by its part or else its nodes, and
// last by the Squash. The zero Pose leaves every splat where it was made.
type Pose struct {
	Parts  []PartPose // a part with none is at rest
	Nodes  []Node     // likewise
	Pulls  []Pull
	Squash Squash
}

// PartPose is three vectors of four numbers, which move a point p to
//
//	Pivot + Rotation (p - Pivot) (1 + Scale) + Offset
//
// The zero PartPose moves nothing.
type PartPose struct {
	Rotation geom.Rotation
	Pivot    geom.Vec3
	Scale    float64 // what it grows by: 0 keeps its size, 1 doubles it, and -1 is the least
	Offset   geom.Vec3
	// Fade takes from the part's opacity: at 0 it is all there, and at 1 it is not seen.
	Fade float64
}

// Move returns where a point of the part goes.
func (p PartPose) Move(point geom.Vec3) geom.Vec3 {
	return p.Pivot.Add(p.Rotation.Rotate(point.Sub(p.Pivot)).Scale(1 + p.Scale)).Add(p.Offset)
}

// Then returns the pose that is p followed by q, about p's pivot.
func (p PartPose) Then(q PartPose) PartPose {
	return PartPose{
		Rotation: p.Rotation.Then(q.Rotation),
		Pivot:    p.Pivot,
		Scale:    p.Scale + q.Scale + float64(p.Scale*q.Scale),
		Offset:   q.Move(p.Pivot.Add(p.Offset)).Sub(p.Pivot),
		Fade:     p.Fade + q.Fade - float64(p.Fade*q.Fade),
	}
}

// Node is a point of a rope or a cloth, which carries the splats near it.
type Node struct {
	Position geom.Vec3
	// Rotation is how far it has turned since the model was made.
	Rotation geom.Rotation
}

// Pull drags the splats near a point, which stretch so as to leave no gap. One at a
// distance d from At moves by By (1 - d²/Reach²)³, and one past Reach stays.
// All three are in the model at rest.
type Pull struct {
	At, By geom.Vec3
	Reach  float64 // in the model's units; zero pulls nothing
}

// Squash flattens a whole pose along y and bulges it to the sides. A point's height
// above About is multiplied by 1 - Flatten, and its distance to the side by 1 + Bulge.
type Squash struct {
	Flatten, Bulge float64 // shares; zero changes nothing, and Flatten is less than 1
	About          geom.Vec3
}
