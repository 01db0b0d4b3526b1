package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
)

// Joint2 is a joint in the plane.
type Joint2 struct {
	Type JointKind2 `json:"type" need:"yes"`
	Joint[geom.Vec2]
}

// JointKind2 is the kind of a joint, in the order of the world's own constants.
type JointKind2 int

// Words implements [document.Choice].
func (JointKind2) Words() []string { return []string{"hinge", "distance", "weld", "slider", "wheel"} }

// Word returns the word for k.
func (k JointKind2) Word() JointType { return JointType(k.Words()[k]) }

// Check refuses what this type of joint has no use for.
func (j *Joint2) Check() error {
	t := j.Type.Word()
	return cmp.Or(j.check(t), j.Source.OnlyIf(t.is("slider", "wheel"), "a slider or a wheel", "axis"))
}
