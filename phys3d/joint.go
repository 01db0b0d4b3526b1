package phys3d

import (
	"cmp"
	"iter"
	"math"

	"github.com/jostle/jostle/internal/d3/joint"
	"github.com/jostle/jostle/internal/enum"
	"github.com/jostle/jostle/internal/joinery"
	"github.com/jostle/jostle/internal/links"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/vet"
)

// JointKind says how a joint lets body b move against body a. That freedom is
// the joint's travel, which limits, a motor and a spring act on. Travel counts
// from the pose in which the joint was made.
type JointKind int

// The kinds of joint.
const (
	// Hinge lets b turn about an axis. Travel is an angle, which counts whole turns.
	Hinge JointKind = iota
	// Distance keeps two points apart, as a rod does. Given limits, a motor or
	// a spring, it lets the distance change instead. Travel is that change.
	Distance
	// Weld holds b fast. Given a spring, it bends and twists. Travel is the twist.
	Weld
	// Slider lets b move along an axis without turning. Travel is a length.
	Slider
	// Wheel lets b move along an axis and turn about an axle. Travel is a length,
	// but the motor turns the wheel. With no spring of its own it has one of 4 Hz.
	Wheel
	// Ball lets b turn any way about a point: it twists about the axis, and swings
	// away from it. Travel is the twist, which counts whole turns only if it has
	// limits. A spring pulls the swing straight too, and a motor resists the swing
	// with up to its MaxForce about each axis.
	Ball
)

// String returns the kind's name in lower case.
func (k JointKind) String() string { return enum.Name(k, "hinge distance weld slider wheel ball") }

// JointDef describes a joint. The zero JointDef is a free hinge at the origin.
type JointDef struct {
	// Kind says what freedom it leaves. Zero is Hinge.
	Kind JointKind
	// At is the point of the world where the bodies are joined. A distance
	// joint runs from At, on a, to To, on b.
	At, To Vec3
	// Axis is the direction in the world that the travel is along, or anticlockwise
	// about. It turns with a. Zero means +z for a hinge, +x for a slider, against
	// gravity for a wheel, and from At to b's centre of mass for a ball or a weld.
	Axis Vec3
	// Axle is the direction that a wheel turns about. Zero means +z.
	Axle Vec3
	// Stiffness runs from 0 to 1. Below 1 it makes a distance joint a spring, as
	// [SpringDef.Stiffness] does, in place of Spring.Hertz. Zero means 1.
	Stiffness float64

	// Limits, Motor and Spring act on the travel. Zero means none.
	Limits Limits
	Motor  Motor
	Spring JointSpring

	// Cone is the most that a ball swings from its axis, in radians up to π. Zero
	// means no limit. With Limits or a Spring, it never swings past 150 degrees.
	Cone float64

	// BreakForce and BreakTorque, unless zero, are the loads past which the
	// joint breaks, in kg·units/s² and kg·units²/s², as a mean over one step.
	BreakForce, BreakTorque float64
	// Collide lets the two bodies collide with each other.
	Collide bool
	// UserData is yours.
	UserData any
}

// Joint is a handle to a joint.
type Joint struct{ handle }

// AddJoint joins b to a. The zero Body joins the other to the background. If
// a body is stale, or they are the same, the handle is stale.
func (w *World) AddJoint(a, b Body, def JointDef) Joint {
	c := w.edit("World.AddJoint", true)
	ia, ib := c.slot(w, "body a", a.handle), c.slot(w, "body b", b.handle)
	if !c.Failed && ia == ib {
		c.Fail("body b", "the same as body a", "two bodies")
	}
	vet.UpTo(&c.Check, "kind", def.Kind, Ball)
	c.vector("At", def.At)
	if c.vector("To", def.To); c.Failed {
		return Joint{handle{w: w}}
	}

	w.complete(&c, &def, b)
	d := w.draft(c, joinery.Terms{Kind: joinery.Kind(def.Kind), Collide: def.Collide})
	d.SetLimits(def.Limits)
	d.SetCone(def.Cone)
	d.SetMotor(def.Motor)
	d.SetSpring(def.Spring)
	d.SetStrength(def.BreakForce, def.BreakTorque)
	i := w.sim.AddJoint(joint.Def{
		A:     w.anchorAt(ia, w.in(def.At)),
		B:     w.anchorAt(ib, w.in(def.To)),
		Track: narrow(def.Axis),
		Axle:  narrow(def.Axle),
		Terms: d.Terms,
	})
	slot.Put(&w.jointData, i, def.UserData)
	return Joint{handle{w, w.sim.Joints.Slots.ID(i)}}
}

// complete fills in what the definition of a joint to b leaves out.
func (w *World) complete(c *check, def *JointDef, b Body) {
	var axis Vec3
	switch def.Kind {
	case Hinge:
		axis = V(0, 0, 1)
	case Distance:
		if stiffness := c.OrDefault("stiffness", def.Stiffness, minSize, 1, 1); stiffness < 1 {
			def.Spring.Hertz = links.Hertz(stiffness)
		}
	case Wheel:
		axis, def.Spring = cmp.Or(w.config.Gravity.Scale(-1), V(0, 1, 0)), cmp.Or(def.Spring, joinery.Suspension)
	case Ball, Weld:
		// A joint at the very centre would take its axis from rounding.
		if arm := b.Center().Sub(def.At); arm.Len() > 1e-5*(w.config.UnitsPerMeter+def.At.Len()) {
			axis = arm
		}
	}
	def.Axis = cmp.Or(c.vector("axis", def.Axis).Unit(), axis.Unit(), V(1, 0, 0))
	if def.Axle = cmp.Or(c.vector("axle", def.Axle).Unit(), V(0, 0, 1)); def.Kind != Wheel {
		def.Axle = def.Axis
	}
	if def.Kind != Distance {
		def.To = def.At
	}
}

func (w *World) draft(c check, terms joinery.Terms) joinery.Draft {
	return joinery.Draft{Check: c.Check, Terms: terms, UnitsPerMeter: w.config.UnitsPerMeter}
}

// Joints lists the joints. Any may be added or removed meanwhile.
func (w *World) Joints() iter.Seq[Joint] { return handles(w, &w.sim.Joints.Slots, Joint.Valid) }

// Valid reports whether the joint is in its world.
func (j Joint) Valid() bool { return j.w != nil && j.w.sim.Joints.Slots.Holds(j.id) }

// Remove takes the joint out of its world.
func (j Joint) Remove() {
	if c := j.w.edit("Joint.Remove", j.Valid()); !c.Failed {
		j.w.sim.RemoveJoint(j.id.Index)
		j.w.jointData[j.id.Index] = nil
	}
}

// Kind returns the kind of joint.
func (j Joint) Kind() JointKind {
	if !j.w.live("Joint.Kind", j.Valid()) {
		return 0
	}
	return JointKind(j.w.sim.Joints.Terms(j.id.Index).Kind)
}

// Ends returns the joint's point on each body.
func (j Joint) Ends() (a, b Anchor) {
	if !j.w.live("Joint.Ends", j.Valid()) {
		return a, b
	}
	from, to := j.w.sim.Joints.Ends(j.id.Index)
	return j.w.outAnchor(from), j.w.outAnchor(to)
}

// Travel returns how far the joint has moved since it was made: an angle or a
// length, as its [JointKind] says.
func (j Joint) Travel() float64 {
	if !j.w.live("Joint.Travel", j.Valid()) {
		return 0
	}
	travel := j.w.sim.Joints.Travel(j.id.Index)
	if joinery.Kind(j.Kind()).Turns() {
		return travel
	}
	return travel * j.w.config.UnitsPerMeter
}

// Swing returns the angle by which b has swung from the joint's axis, from 0 to π.
func (j Joint) Swing() float64 {
	if !j.w.live("Joint.Swing", j.Valid()) {
		return 0
	}
	return j.w.sim.Joints.Swing(j.id.Index)
}

// Force returns the force that the joint put on b at the end of the last step,
// in kg·units/s².
func (j Joint) Force() Vec3 {
	if !j.w.live("Joint.Force", j.Valid()) {
		return Vec3{}
	}
	return j.w.out(j.w.sim.Joints.Load(j.id.Index).Force)
}

// Torque returns the torque that the joint put on b, about the joint, at the
// end of the last step, in kg·units²/s².
func (j Joint) Torque() Vec3 {
	if !j.w.live("Joint.Torque", j.Valid()) {
		return Vec3{}
	}
	return j.w.out(j.w.sim.Joints.Load(j.id.Index).Torque).Scale(j.w.config.UnitsPerMeter)
}

// terms returns the joint's, which are zero for a stale handle.
func (j Joint) terms(call string) joinery.Draft {
	if !j.w.live(call, j.Valid()) {
		return joinery.Draft{}
	}
	return j.w.draft(check{}, j.w.sim.Joints.Terms(j.id.Index))
}

// Limits returns [JointDef.Limits].
func (j Joint) Limits() Limits { return j.terms("Joint.Limits").PublicLimits() }

// SetLimits sets [JointDef.Limits].
func (j Joint) SetLimits(limits Limits) {
	j.tune("Joint.SetLimits", func(d joinery.Draft) joinery.Draft { d.SetLimits(limits); return d })
}

// Cone returns [JointDef.Cone].
func (j Joint) Cone() float64 { return min(float64(j.terms("Joint.Cone").Cone), math.Pi) }

// SetCone sets [JointDef.Cone].
func (j Joint) SetCone(angle float64) {
	j.tune("Joint.SetCone", func(d joinery.Draft) joinery.Draft { d.SetCone(angle); return d })
}

// Motor returns [JointDef.Motor].
func (j Joint) Motor() Motor { return j.terms("Joint.Motor").PublicMotor() }

// SetMotor sets [JointDef.Motor].
func (j Joint) SetMotor(motor Motor) {
	j.tune("Joint.SetMotor", func(d joinery.Draft) joinery.Draft { d.SetMotor(motor); return d })
}

// Spring returns [JointDef.Spring], with what a Stiffness or a wheel has filled in.
func (j Joint) Spring() JointSpring { return j.terms("Joint.Spring").PublicSpring() }

// SetSpring sets [JointDef.Spring].
func (j Joint) SetSpring(spring JointSpring) {
	j.tune("Joint.SetSpring", func(d joinery.Draft) joinery.Draft { d.SetSpring(spring); return d })
}

// tune passes values, since pointers would escape to the heap on every call.
func (j Joint) tune(call string, change func(joinery.Draft) joinery.Draft) {
	if c := j.w.edit(call, j.Valid()); !c.Failed {
		if d := change(j.w.draft(c, j.w.sim.Joints.Terms(j.id.Index))); !d.Failed {
			j.w.sim.TuneJoint(j.id.Index, d.Terms)
		}
	}
}

// UserData returns the value kept with the joint.
func (j Joint) UserData() any {
	if !j.w.live("Joint.UserData", j.Valid()) {
		return nil
	}
	return j.w.jointData[j.id.Index]
}

// SetUserData keeps a value with the joint.
func (j Joint) SetUserData(data any) {
	if j.w.live("Joint.SetUserData", j.Valid()) {
		j.w.jointData[j.id.Index] = data
	}
}
