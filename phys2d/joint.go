package phys2d

import (
	"cmp"
	"iter"
	"math"

	"github.com/jostle/jostle/internal/d2/joint"
	"github.com/jostle/jostle/internal/d2/spring"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/vet"
)

// JointKind says how a joint lets body b move against body a. That freedom is
// the joint's travel, which limits, a motor and a spring act on. Travel counts
// from the pose in which the joint was made.
type JointKind int

// The kinds of joint.
const (
	// Hinge lets b turn about a point. Travel is an angle.
	Hinge JointKind = iota
	// Distance keeps two points apart, as a rod does. Given limits, a motor or
	// a spring, it lets the distance change instead. Travel is that change.
	Distance
	// Weld holds b fast. Given a spring, it bends. Travel is an angle.
	Weld
	// Slider lets b move along an axis without turning. Travel is a length.
	Slider
	// Wheel lets b move along an axis and turn. Travel is a length, but the
	// motor turns the wheel. With no spring of its own it has one of 4 Hz.
	Wheel
)

// JointDef describes a joint.
type JointDef struct {
	Kind JointKind
	// At is the point of the world where the bodies are joined. A distance
	// joint runs from At, on a, to To, on b.
	At, To Vec2
	// Axis is the direction in which a slider or a wheel moves. It turns with
	// a. Zero means +x for a slider, and against gravity for a wheel.
	Axis Vec2
	// Stiffness below 1 makes a distance joint a spring, as
	// [SpringDef.Stiffness] does, in place of Spring.Hertz. Zero means 1.
	Stiffness float64

	Limits Limits
	Motor  Motor
	Spring JointSpring

	// BreakForce and BreakTorque, unless zero, are the loads past which the
	// joint breaks, in kg·units/s² and kg·units²/s², as a mean over one step.
	BreakForce, BreakTorque float64
	// Collide lets the two bodies collide with each other.
	Collide bool
	// UserData is yours.
	UserData any
}

// Limits are the least and most travel of a joint. Either may be infinite.
// The zero Limits are none.
type Limits struct{ Min, Max float64 }

// Motor drives a joint. The zero Motor is none.
type Motor struct {
	// Speed is in rad/s for a motor that turns, and otherwise in units/s.
	Speed float64
	// MaxForce is the most torque or force that it uses. Zero means no limit.
	// With no Speed, it is the friction of the joint.
	MaxForce float64
}

// JointSpring pulls a joint towards a place in its travel. The zero JointSpring
// is none.
type JointSpring struct {
	// Hertz is how fast the two bodies swing on it.
	Hertz float64
	// DampingRatio is 0 to swing for ever, and 1 to settle without swinging.
	DampingRatio float64
	// Rest is the travel at which it does not pull.
	Rest float64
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
	vet.UpTo(&c.Check, "kind", def.Kind, Wheel)
	c.vector("At", def.At)
	if c.vector("To", def.To); c.Failed {
		return Joint{handle{w: w}}
	}

	def.Axis = c.vector("axis", def.Axis).Unit()
	switch def.Kind {
	case Distance:
		if stiffness := c.OrDefault("stiffness", def.Stiffness, minSize, 1, 1); stiffness < 1 {
			def.Spring.Hertz = spring.Hertz(stiffness)
		}
	case Wheel:
		def.Axis = cmp.Or(def.Axis, w.config.Gravity.Scale(-1).Unit(), V(0, 1))
		def.Spring = cmp.Or(def.Spring, JointSpring{Hertz: 4, DampingRatio: 0.7})
		fallthrough
	default:
		def.To = def.At
	}
	i := w.sim.AddJoint(joint.Def{
		Kind:        joint.Kind(def.Kind),
		A:           w.anchorAt(ia, w.in(def.At)),
		B:           w.anchorAt(ib, w.in(def.To)),
		Axis:        w.sim.Bodies.Pose[ia].Q.Unrotate(narrow(cmp.Or(def.Axis, V(1, 0)))),
		Limits:      c.limits(def.Kind, def.Limits),
		Motor:       c.motor(def.Kind, def.Motor),
		Spring:      c.jointSpring(def.Kind, def.Spring),
		BreakForce:  w.inLength(c.Limit("break force", def.BreakForce)),
		BreakTorque: w.inArea(c.Limit("break torque", def.BreakTorque)),
		Collide:     def.Collide,
	})
	slot.Put(&w.jointData, i, def.UserData)
	return Joint{handle{w, w.sim.Joints.Slots.ID(i)}}
}

// travel converts a travel to the solver's units.
func (w *World) travel(kind JointKind, x float64) float32 {
	if kind == Hinge || kind == Weld {
		return float32(x)
	}
	return w.inLength(x)
}

func (c *check) limits(kind JointKind, l Limits) joint.Limits {
	if !(l.Min <= l.Max) || l.Min > maxSize || l.Max < -maxSize {
		c.Fail("the pair of limits", l, "Min no more than Max")
		return joint.Limits{}
	}
	return joint.Limits{Min: c.world.travel(kind, max(l.Min, -maxSize)), Max: c.world.travel(kind, min(l.Max, maxSize))}
}

func (c *check) motor(kind JointKind, m Motor) joint.Motor {
	speed, force := c.Number("motor speed", m.Speed), c.Limit("motor force", m.MaxForce)
	if speed != 0 && force == 0 {
		force = math.Inf(1)
	}
	if kind == Distance || kind == Slider {
		return joint.Motor{Speed: c.world.inLength(speed), MaxForce: c.world.inLength(force)}
	}
	return joint.Motor{Speed: float32(speed), MaxForce: c.world.inArea(force)}
}

func (c *check) jointSpring(kind JointKind, s JointSpring) joint.Spring {
	return joint.Spring{
		Hertz:        float32(c.Size("hertz", s.Hertz)),
		DampingRatio: float32(c.Size("damping ratio", s.DampingRatio)),
		Rest:         c.world.travel(kind, c.Number("spring rest", s.Rest)),
	}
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
	return JointKind(j.w.sim.Joints.Def(j.id.Index).Kind)
}

// Ends returns the joint's point on each body.
func (j Joint) Ends() (a, b Anchor) {
	if !j.w.live("Joint.Ends", j.Valid()) {
		return a, b
	}
	def := j.w.sim.Joints.Def(j.id.Index)
	return j.w.outAnchor(def.A), j.w.outAnchor(def.B)
}

// Travel returns how far the joint has moved since it was made: an angle or a
// length, as its [JointKind] says.
func (j Joint) Travel() float64 {
	if !j.w.live("Joint.Travel", j.Valid()) {
		return 0
	}
	travel := j.w.sim.Joints.Travel(j.id.Index)
	if kind := j.Kind(); kind == Hinge || kind == Weld {
		return float64(travel)
	}
	return j.w.outLength(travel)
}

// Force returns the force that the joint put on b at the end of the last step,
// in kg·units/s².
func (j Joint) Force() Vec2 {
	if !j.w.live("Joint.Force", j.Valid()) {
		return Vec2{}
	}
	force, _ := j.w.sim.Joints.Load(j.id.Index)
	return j.w.out(force)
}

// Torque returns the torque that the joint put on b, about the joint, at the
// end of the last step, in kg·units²/s².
func (j Joint) Torque() float64 {
	if !j.w.live("Joint.Torque", j.Valid()) {
		return 0
	}
	_, torque := j.w.sim.Joints.Load(j.id.Index)
	return j.w.outArea(torque)
}

// SetLimits sets [JointDef.Limits].
func (j Joint) SetLimits(limits Limits) {
	j.tune("Joint.SetLimits", func(c check, d joint.Def) (check, joint.Def) {
		d.Limits = c.limits(j.Kind(), limits)
		return c, d
	})
}

// SetMotor sets [JointDef.Motor].
func (j Joint) SetMotor(motor Motor) {
	j.tune("Joint.SetMotor", func(c check, d joint.Def) (check, joint.Def) {
		d.Motor = c.motor(j.Kind(), motor)
		return c, d
	})
}

// SetSpring sets [JointDef.Spring].
func (j Joint) SetSpring(spring JointSpring) {
	j.tune("Joint.SetSpring", func(c check, d joint.Def) (check, joint.Def) {
		d.Spring = c.jointSpring(j.Kind(), spring)
		return c, d
	})
}

// tune passes values, since pointers would escape to the heap on every call.
func (j Joint) tune(call string, change func(check, joint.Def) (check, joint.Def)) {
	if c := j.w.edit(call, j.Valid()); !c.Failed {
		if c, def := change(c, j.w.sim.Joints.Def(j.id.Index)); !c.Failed {
			j.w.sim.TuneJoint(j.id.Index, def)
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
