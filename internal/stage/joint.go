package stage

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/phys"
)

// A Joint is either world's handle to one.
type Joint interface {
	SetLimits(phys.Limits)
	SetMotor(phys.Motor)
	SetSpring(phys.JointSpring)
}

// JointState is what a stage keeps of a joint.
type JointState struct {
	// These are as they are now.
	Limits phys.Limits
	Motor  phys.Motor
	Spring phys.JointSpring
	Color  display.Color

	kind  scenefile.JointType
	joint Joint
}

// NewJointState reads an entry, and calls add to make the joint with what it has read.
func NewJointState[V any](spec *scenefile.Joint[V], kind scenefile.JointType, add func(JointState) Joint) JointState {
	j := JointState{
		Spring: SpringOf(spec.Spring),
		Color:  ColorOr(spec.Color, display.Chalk),
		kind:   kind,
	}
	if spec.Limits != nil {
		j.Limits = binding(phys.Limits{Min: spec.Limits[0].Value, Max: spec.Limits[1].Value})
	}
	if spec.Source.Has("motor") {
		j.Motor = running(phys.Motor{Speed: spec.Motor.Speed.Value, MaxForce: spec.Motor.MaxForce})
	}
	j.joint = add(j)
	return j
}

// SpringOf returns a joint's spring as a world takes it.
func SpringOf(spec scenefile.JointSpring) phys.JointSpring {
	return phys.JointSpring{Hertz: spec.Hertz, DampingRatio: spec.DampingRatio, Rest: spec.Rest.Value}
}

// A Joining is the two bodies of a joint, of which a zero one is the background, and where they join.
type Joining[V, Body any] struct {
	A, B   Body
	At, To V
}

// Join finds what a joint joins.
func Join[Body interface {
	comparable
	Position() V
}, V Vector[V]](c *Core[V], spec *scenefile.Joint[V], kind scenefile.JointType) (j Joining[V, Body], err error) {
	find := func(name scenefile.Name) (b Body) {
		if name.Text == "" || name.Text == "world" || err != nil {
			return b
		}
		var found Solid[V]
		if found, err = FindOne[Solid[V]](&c.Names, name, "a body"); err != nil {
			return b
		}
		return found.Handle().(Body)
	}
	switch j.A, j.B = find(spec.A), find(spec.B); {
	case err != nil:
	case j.A == j.B:
		err = spec.B.Source.Errorf("a joint needs two different bodies")
	case kind == "distance":
		j.At, j.To = *cmp.Or(spec.At, new(j.A.Position())), *cmp.Or(spec.To, new(j.B.Position()))
	default:
		j.At = *cmp.Or(spec.At, new(j.B.Position()))
	}
	return j, err
}

// binding makes limits of zero to zero hold a joint still.
func binding(l phys.Limits) phys.Limits { return cmp.Or(l, phys.Limits{Max: NearlyZero}) }

// running makes a motor with no speed and no limit hold a joint still.
func running(m phys.Motor) phys.Motor { return cmp.Or(m, phys.Motor{MaxForce: math.Inf(1)}) }

// Handle implements [Thing].
func (j *JointState) Handle() any { return j.joint }

// Settings implements [Thing]. It has the limits and the spring only if the file gave them, since half
// of either means nothing.
func (j *JointState) Settings() []Setting {
	var all []Setting
	if j.kind != "weld" {
		set := func(float64) { j.joint.SetMotor(running(j.Motor)) }
		all = append(all,
			Kept("motor.speed", document.Any, &j.Motor.Speed, set).InRadians(j.kind.Spins()),
			Kept("motor.max_force", document.Positive, &j.Motor.MaxForce, set))
	}
	if j.Limits != (phys.Limits{}) {
		set := func(float64) {
			j.joint.SetLimits(binding(phys.Limits{Min: j.Limits.Min, Max: max(j.Limits.Min, j.Limits.Max)}))
		}
		all = append(all,
			Kept("limits.min", document.Any, &j.Limits.Min, set).InRadians(j.kind.Bends()),
			Kept("limits.max", document.Any, &j.Limits.Max, set).InRadians(j.kind.Bends()))
	}
	if j.Spring != (phys.JointSpring{}) {
		set := func(float64) { j.joint.SetSpring(j.Spring) }
		all = append(all,
			Kept("spring.hertz", document.Size, &j.Spring.Hertz, set),
			Kept("spring.damping_ratio", document.Size, &j.Spring.DampingRatio, set),
			Kept("spring.rest", document.Any, &j.Spring.Rest, set).InRadians(j.kind.Bends()))
	}
	return all
}

// PinState is that of a pin in a saved scene, which is drawn as a joint so that films show it too.
func PinState() JointState { return JointState{Color: display.Chalk} }
