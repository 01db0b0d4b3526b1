package scenefile

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
)

// Joint3 is a joint in space.
type Joint3 struct {
	Type JointKind3 `json:"type" need:"yes"`
	Joint[geom.Vec3]
	Axle geom.Vec3 `json:"axle"`
	Cone *Angle    `json:"cone"`
}

// JointKind3 is the kind of a joint, in the order of the world's own constants.
type JointKind3 int

// Words implements [document.Choice].
func (JointKind3) Words() []string { return append(JointKind2(0).Words(), "ball") }

// Word returns the word for k.
func (k JointKind3) Word() JointType { return JointType(k.Words()[k]) }

// Check refuses what this type of joint has no use for.
func (j *Joint3) Check() error {
	n, t := j.Source, j.Type.Word()
	if j.Cone != nil && (*j.Cone < 0 || *j.Cone > math.Pi) {
		return n.Get("cone").Want("an angle from 0 to 180deg")
	}
	return cmp.Or(
		j.check(t),
		n.OnlyIf(!t.is("distance"), "joints other than a distance joint", "axis"),
		n.OnlyIf(t.is("wheel"), "a wheel", "axle"),
		n.OnlyIf(t.is("ball"), "a ball joint", "cone"),
	)
}
