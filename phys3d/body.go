package phys3d

import (
	"cmp"
	"iter"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/contact"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/material"
)

// defaultDensity is that of water, in kg/m³.
const defaultDensity = 1000

// BodyDef describes a rigid body. The zero BodyDef is a dynamic body at rest at
// the origin.
type BodyDef struct {
	// Kind says what moves it. Zero is Dynamic.
	Kind Kind
	// Position and Rotation place the shape's origin.
	Position Vec3
	Rotation Rotation
	// Velocity is that of the centre of mass, in units/s.
	Velocity Vec3
	// AngularVelocity is the axis of spin in the world, as long as its rate in rad/s.
	AngularVelocity Vec3

	// Material gives the body its mass, bounce, friction and rolling resistance, wherever
	// the fields below leave them out, and has the air act on it. Zero means none.
	Material material.Material

	// Density is in kilograms per cubic metre, whatever the world's unit.
	// Zero means 1000, as of water.
	Density float64
	// Mass, in kilograms, takes the place of what the densities add up to.
	// Zero leaves that, or gives 1 kg to a shape with no volume.
	Mass float64

	// Friction resists sliding. A pair takes the geometric mean of theirs.
	// Left out, it follows the world's.
	Friction Optional
	// StaticFriction resists starting to slide. Left out, it is Friction.
	StaticFriction Optional
	// Restitution is the share of its speed that a bounce returns, from 0 to 1.
	// A pair takes the larger. Left out, it follows the world's.
	Restitution Optional
	// RollingResistance slows a round shape as it rolls or spins, with a torque of
	// this times its radius times the force that presses it down: about 0.01
	// for a tyre on a road. A pair takes the larger.
	RollingResistance float64

	// Damping and AngularDamping are rates, per second, at which velocity and
	// spin die away, on top of the world's drag.
	Damping, AngularDamping float64
	// GravityScale multiplies the world's gravity. Left out, it is 1.
	GravityScale Optional
	// FixedRotation keeps collisions and torques from turning the body.
	FixedRotation bool

	// Asleep starts the body asleep, and so at rest. NeverSleep keeps it awake.
	Asleep, NeverSleep bool

	// Filter chooses what it collides with.
	Filter Filter
	// Sensor makes a body that reports touches and blocks nothing.
	Sensor bool
	// OneWay, unless zero, is the direction in the body's own frame of the one
	// side that is solid. A ledge to jump through from below has "up".
	OneWay Vec3

	// UserData is yours.
	UserData any
}

// Body is a handle to a rigid body.
type Body struct{ handle }

// bodyExtra is what a world keeps of a body or a particle beside the solver.
type bodyExtra struct {
	shape    Shape
	sensor   bool
	data     any
	material *material.Material `snap:"const"` // nil for none
}

// AddBody adds a rigid body. If the shape is bad, the handle is stale.
func (w *World) AddBody(shape Shape, def BodyDef) Body {
	c := w.edit("World.AddBody", true)
	if c.usable(shape); c.Failed {
		return Body{handle{w: w}}
	}

	if !c.mayBe(shape, def.Kind) {
		def.Kind = Static
	}
	c.Material(&def.Material)
	def = def.filledIn()
	settings := PartDef{
		Density: def.Density, Friction: def.Friction, StaticFriction: def.StaticFriction,
		Restitution: def.Restitution, RollingResistance: Some(def.RollingResistance),
		Filter: def.Filter, Sensor: def.Sensor, OneWay: def.OneWay,
	}
	c.part(&settings)
	settings.Density = cmp.Or(settings.Density, defaultDensity)
	moments := w.weigh(shape, settings)
	if mass := c.OrDefault("mass", def.Mass, minMass, maxSize, 0); mass > 0 {
		moments.Mass, moments.Moments = mass, moments.Moments.Scale(mass/max(moments.Mass, 1e-30))
	}

	i := w.sim.AddBody(body.Def{
		Kind:           roster.Kind(vet.UpTo(&c.Check, "kind", def.Kind, Kinematic)),
		Pose:           w.inPose(c.pose(Pose{def.Position, def.Rotation})),
		Velocity:       w.in(c.vector("velocity", def.Velocity)),
		Spin:           narrow(c.vector("angular velocity", def.AngularVelocity)),
		Mass:           float32(moments.Mass),
		Spread:         body.Spread{Center: w.in(moments.Center), Moments: w.inAreas(moments.Moments), Axes: narrowRot(moments.Axes.Unit())},
		Damping:        float32(c.Size("damping", def.Damping)),
		AngularDamping: float32(c.Size("angular damping", def.AngularDamping)),
		GravityScale:   float32(c.Optional("gravity scale", def.GravityScale, -maxSize, maxSize).Or(1)),
		FixedRotation:  def.FixedRotation,
		Asleep:         def.Asleep,
		NeverSleep:     def.NeverSleep,
	})
	for _, p := range shape.parts {
		own := p.def.or(settings)
		w.sim.Contacts.AddPart(i, w.solid(p, moments.Center), contact.Surface{Surface: own.surface(), OneWay: narrow(own.OneWay.Unit())})
	}
	w.sim.Arrive(i)
	slot.Put(&w.bodies, i, bodyExtra{shape: shape, sensor: def.Sensor, data: def.UserData})
	w.makeOf(i, def.Material)
	return w.body(i)
}

// body returns the handle of the body in a slot.
func (w *World) body(i int32) Body { return w.bodyOf(w.sim.Bodies.Slots.ID(i)) }

func (w *World) bodyOf(id slot.ID) Body {
	if id.Index == roster.Ground {
		return Body{}
	}
	return Body{handle{w, id}}
}

// Bodies lists the rigid bodies. Any may be added or removed meanwhile.
func (w *World) Bodies() iter.Seq[Body] {
	return handles(w, &w.sim.Bodies.Slots, func(b Body) bool {
		return b.id.Index != roster.Ground && !b.info().Particle
	})
}

// AppendPoses appends the [Body.SmoothPose] of each body to dst, in the order
// of [World.Bodies].
func (w *World) AppendPoses(dst []Pose) []Pose {
	for b := range w.Bodies() {
		dst = append(dst, b.SmoothPose())
	}
	return dst
}

// Valid reports whether the body is in its world.
func (b Body) Valid() bool { return b.isBody() }

// Remove takes the body out of its world, with its joints, springs and grabs.
// What rested on it wakes.
func (b Body) Remove() { b.removeBody("Body.Remove") }

// Shape returns the shape that the body was made with.
func (b Body) Shape() Shape {
	if !b.w.live("Body.Shape", b.Valid()) {
		return Shape{}
	}
	return b.w.bodies[b.id.Index].shape
}

// Sensor reports whether the body was made with [BodyDef.Sensor].
func (b Body) Sensor() bool {
	return b.w.live("Body.Sensor", b.Valid()) && b.w.bodies[b.id.Index].sensor
}

// Kind returns what moves the body.
func (b Body) Kind() Kind {
	if !b.w.live("Body.Kind", b.Valid()) {
		return 0
	}
	return Kind(b.info().Kind)
}

// SetKind changes what moves the body. A body made static stops.
func (b Body) SetKind(kind Kind) {
	c := b.w.edit("Body.SetKind", b.Valid())
	if vet.UpTo(&c.Check, "kind", kind, Kinematic); !c.Failed && c.mayBe(b.Shape(), kind) {
		b.w.sim.SetKind(b.id.Index, roster.Kind(kind))
	}
}

// Mass returns the mass in kilograms that the body has when it is dynamic.
func (b Body) Mass() float64 { return b.mass("Body.Mass") }

// SetMass sets the mass in kilograms. The inertia changes in proportion.
func (b Body) SetMass(mass float64) { b.setMass("Body.SetMass", mass) }

// Inertia returns the principal moments of inertia about the centre of mass, in
// kg·units², and the rotation from their axes to the body's own frame.
func (b Body) Inertia() (moments Vec3, axes Rotation) {
	if !b.w.live("Body.Inertia", b.Valid()) {
		return moments, axes
	}
	build := &b.w.sim.Bodies.Build[b.id.Index]
	return b.w.out(build.Moments).Scale(b.w.config.UnitsPerMeter), widenRot(build.Axes)
}

// Friction returns [BodyDef.Friction], which is left out while the body follows the world's.
// Where parts differ, here and for Restitution and Filter, it is that of the last.
func (b Body) Friction() Optional { return optional(b.surface("Body.Friction").Friction) }

// SetFriction gives every part of the body its own [BodyDef.Friction].
func (b Body) SetFriction(friction float64) {
	c := b.w.edit("Body.SetFriction", b.Valid())
	if c.Size("friction", friction); !c.Failed {
		b.w.sim.Resurface(b.id.Index, func(s *pairs.Surface) { s.Friction = float32(friction) })
	}
}

// Restitution returns [BodyDef.Restitution], which is left out while the body follows the world's.
func (b Body) Restitution() Optional {
	return optional(b.surface("Body.Restitution").Restitution)
}

// SetRestitution gives every part of the body its own [BodyDef.Restitution].
func (b Body) SetRestitution(restitution float64) {
	c := b.w.edit("Body.SetRestitution", b.Valid())
	if c.Share("restitution", restitution); !c.Failed {
		b.w.sim.Resurface(b.id.Index, func(s *pairs.Surface) { s.Restitution = float32(restitution) })
	}
}

// Filter returns [BodyDef.Filter].
func (b Body) Filter() Filter { return Filter(b.surface("Body.Filter").Filter) }

// SetFilter sets the filter of every part of the body.
func (b Body) SetFilter(filter Filter) { b.setFilter("Body.SetFilter", filter) }

// Damping returns [BodyDef.Damping] and [BodyDef.AngularDamping].
func (b Body) Damping() (linear, angular float64) {
	if !b.w.live("Body.Damping", b.Valid()) {
		return 0, 0
	}
	flight := &b.w.sim.Bodies.Flight[b.id.Index]
	return float64(flight.Damping), float64(flight.AngularDamping)
}

// SetDamping sets [BodyDef.Damping] and [BodyDef.AngularDamping].
func (b Body) SetDamping(linear, angular float64) {
	c := b.w.edit("Body.SetDamping", b.Valid())
	c.Size("damping", linear)
	if c.Size("angular damping", angular); !c.Failed {
		flight := &b.w.sim.Bodies.Flight[b.id.Index]
		flight.Damping, flight.AngularDamping = float32(linear), float32(angular)
	}
}

// GravityScale returns [BodyDef.GravityScale].
func (b Body) GravityScale() float64 {
	if !b.w.live("Body.GravityScale", b.Valid()) {
		return 0
	}
	return float64(b.w.sim.Bodies.Flight[b.id.Index].GravityScale)
}

// SetGravityScale sets [BodyDef.GravityScale].
func (b Body) SetGravityScale(scale float64) {
	c := b.w.edit("Body.SetGravityScale", b.Valid())
	if c.Number("gravity scale", scale); !c.Failed {
		b.w.sim.Wake(b.id.Index)
		b.w.sim.Bodies.Flight[b.id.Index].GravityScale = float32(scale)
	}
}

// Asleep reports whether the body is at rest and costing nothing. A static
// body is never asleep.
func (b Body) Asleep() bool { return b.asleep("Body.Asleep") }

// Wake wakes the body, and all that it touches or is tied to.
func (b Body) Wake() {
	if c := b.w.edit("Body.Wake", b.Valid()); !c.Failed {
		b.w.sim.Wake(b.id.Index)
	}
}

// UserData returns the value kept with the body.
func (b Body) UserData() any { return b.bodyData("Body.UserData") }

// SetUserData keeps a value with the body.
func (b Body) SetUserData(data any) { b.setBodyData("Body.SetUserData", data) }
