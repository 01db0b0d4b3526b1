package scenefile

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// ToyJoint is how a piece is held by its parent. It may be written as its type.
type ToyJoint struct {
	Source   *document.Node `json:"-"`
	Type     ToyJointKind   `json:"type" need:"yes"`
	At       *geom.Vec3     `json:"at"`
	Axis     geom.Vec3      `json:"axis"`
	Limits   *[2]Amount     `json:"limits"`
	Start    Amount         `json:"start"`
	Spring   JointSpring    `json:"spring"`
	Friction *float64       `json:"friction" range:"0..1000"`
	Drag     *float64       `json:"drag" range:"0..60"`
	Detents  int            `json:"detents" range:"1..360"`
	Stick    float64        `json:"stick" range:"0..10"`
	ComesOut bool           `json:"comes_out"`
}

// ToyJointKind is the kind of a piece's joint, in the order of package toy's constants.
type ToyJointKind int

// Words implements [document.Choice].
func (ToyJointKind) Words() []string {
	return []string{"loose", "weld", "hinge", "slider", "dial", "socket", "break"}
}

// Word returns the word for k.
func (k ToyJointKind) Word() JointType { return JointType(k.Words()[k]) }

// Turns reports whether the joint's travel is an angle.
func (k ToyJointKind) Turns() bool { return k.Word().is("hinge", "dial") }

// Travels reports whether the joint is one number.
func (k ToyJointKind) Travels() bool { return k.Turns() || k.Word().is("slider") }

// Decode implements [document.Decoder].
func (j *ToyJoint) Decode(n *document.Node) error {
	type inFull ToyJoint
	if j.Source = n; !n.IsMapping() {
		return n.Decode(&j.Type)
	}
	if err := n.Decode((*inFull)(j)); err != nil {
		return err
	}
	t, limits := j.Type.Word(), cmp.Or(j.Limits, new([2]Amount))
	within, stiff := document.Range{Min: limits[0].Value, Max: limits[1].Value}, document.Range{Max: 100}
	if j.Limits == nil {
		within.Max = math.Pi / 2 // as a hinge has it
	}
	switch {
	case j.Limits != nil && limits[0].Value >= limits[1].Value:
		return n.Get("limits").Errorf("the lesser limit must come first")
	case (j.Limits != nil || t.is("hinge")) && n.Has("start") && !within.Holds(j.Start.Value):
		return n.Get("start").Want(within.String())
	case j.Spring.Hertz > stiff.Max:
		return n.Get("spring").Get("hertz").Want(stiff.String())
	case j.Spring.DampingRatio > stiff.Max:
		return n.Get("spring").Get("damping_ratio").Want(stiff.String())
	case n.Has("axis") && j.Axis == geom.Vec3{}:
		return n.Get("axis").Errorf("has no direction")
	}
	return cmp.Or(
		n.OnlyIf(j.Type.Travels(), "a hinge, a slider or a dial", "axis", "start", "spring", "friction", "drag"),
		n.OnlyIf(t.is("hinge", "dial", "break"), "a hinge, a dial or a break", "at"),
		n.OnlyIf(t.is("hinge", "slider"), "a hinge or a slider", "limits"),
		n.OnlyIf(t.is("dial"), "a dial", "detents"),
		n.OnlyIf(t.is("slider"), "a slider", "stick", "comes_out"),
		CheckDegrees(j.Type.Turns(), limits[0], limits[1], j.Start, j.Spring.Rest),
	)
}
