package scenefile

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/document"
)

// Joint joins two bodies, or one to the background.
type Joint[V any] struct {
	Source      *document.Node `json:"-"`
	Name        Name           `json:"name"`
	A           Name           `json:"a"`
	B           Name           `json:"b" need:"yes"`
	At          *V             `json:"at"`
	To          *V             `json:"to"`
	Axis        V              `json:"axis"`
	Stiffness   float64        `json:"stiffness" range:"1e-9..1"`
	Limits      *[2]Amount     `json:"limits"`
	Motor       Motor          `json:"motor"`
	Spring      JointSpring    `json:"spring"`
	BreakForce  float64        `json:"break_force" range:"positive"`
	BreakTorque float64        `json:"break_torque" range:"positive"`
	Collide     bool           `json:"collide"`
	Color       *Color         `json:"color"`
}

// Motor drives a joint.
type Motor struct {
	Speed    Amount  `json:"speed"`
	MaxForce float64 `json:"max_force" range:"positive"`
}

// JointSpring pulls a joint towards a place in its travel.
type JointSpring struct {
	Hertz        float64 `json:"hertz" range:"size" need:"yes"`
	DampingRatio float64 `json:"damping_ratio" range:"size"`
	Rest         Amount  `json:"rest"`
}

// JointType is the word for a kind of joint.
type JointType string

func (t JointType) is(words ...JointType) bool { return slices.Contains(words, t) }

// Bends reports whether the joint's travel is an angle.
func (t JointType) Bends() bool { return t.is("hinge", "weld", "ball") }

// Spins reports whether the joint's motor turns.
func (t JointType) Spins() bool { return t.Bends() || t.is("wheel") }

// check refuses what a type of joint has no use for.
func (j *Joint[V]) check(t JointType) error {
	n := j.Source
	var limits [2]Amount
	if j.Limits != nil {
		limits = *j.Limits
	}
	if limits[0].Value > limits[1].Value {
		return n.Get("limits").Errorf("the lesser limit must come first")
	}
	if t.is("distance") && !n.Has("a") && j.At == nil {
		return n.Errorf("needs a or at, for its other end")
	}
	return cmp.Or(
		n.OnlyIf(t.is("distance"), "a distance joint", "to", "stiffness"),
		n.OnlyIf(!t.is("weld"), "joints that move", "limits", "motor"),
		CheckDegrees(t.Bends(), limits[0], limits[1], j.Spring.Rest),
		CheckDegrees(t.Spins(), j.Motor.Speed),
	)
}
