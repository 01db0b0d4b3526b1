package phys2d

import (
	"cmp"
	"iter"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/contact"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/vet"
)

// BodyDef describes a rigid body. The zero BodyDef is a dynamic body at rest at
// the origin.
type BodyDef struct {
	// Kind says what moves it. Zero is Dynamic.
	Kind Kind
	// Position and Angle, in radians, place the shape's origin.
	Position Vec2
	Angle    float64
	// Velocity is that of the centre of mass, in units/s.
	Velocity Vec2
	// AngularVelocity is in rad/s.
	AngularVelocity float64

	// Density is in kilograms per square metre, whatever the world's unit.
	// Zero means 1.
	Density float64
	// Mass, in kilograms, takes the place of what the densities add up to.
	// Zero leaves that, or gives 1 kg to a shape with no area.
	Mass float64

	// Friction resists sliding. A pair takes the geometric mean of theirs.
	// Left out, it follows the world's.
	Friction Optional
	// StaticFriction resists starting to slide. Left out, it is Friction.
	StaticFriction Optional
	// Restitution is the share of its speed that a bounce returns, from 0 to 1.
	// A pair takes the larger. Left out, it follows the world's.
	Restitution Optional
	// RollingResistance slows a rounded shape as it rolls, with a torque of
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
	OneWay Vec2

	// UserData is yours.
	UserData any
}

// Body is a handle to a rigid body.
type Body struct{ handle }

// bodyExtra is what a world keeps of a body or a particle beside the solver.
type bodyExtra struct {
	shape   Shape
	sensor  bool
	density float64 // of the parts that have none of their own
	data    any
}

// AddBody adds a rigid body. If the shape is bad, the handle is stale.
func (w *World) AddBody(shape Shape, def BodyDef) Body {
	c := w.edit("World.AddBody", true)
	if c.usable(shape); c.Failed {
		return Body{handle{w: w}}
	}

	settings := PartDef{
		Density: def.Density, Friction: def.Friction, StaticFriction: def.StaticFriction,
		Restitution: def.Restitution, RollingResistance: Some(def.RollingResistance),
		Filter: def.Filter, Sensor: def.Sensor, OneWay: def.OneWay,
	}
	c.part(&settings)
	settings.Density = cmp.Or(settings.Density, 1)
	moments := w.weigh(shape, settings)
	if mass := c.OrDefault("mass", def.Mass, minMass, maxSize, 0); mass > 0 {
		moments = moments.Scale(mass / max(moments.Mass, 1e-30))
	}

	i := w.sim.AddBody(body.Def{
		Kind:           roster.Kind(vet.UpTo(&c.Check, "kind", def.Kind, Kinematic)),
		Position:       w.in(c.vector("position", def.Position)),
		Angle:          c.Number("angle", def.Angle),
		Velocity:       w.in(c.vector("velocity", def.Velocity)),
		Spin:           float32(c.Number("angular velocity", def.AngularVelocity)),
		Center:         w.in(moments.Center),
		Mass:           float32(moments.Mass),
		Inertia:        w.inArea(moments.Inertia),
		Damping:        float32(c.Size("damping", def.Damping)),
		AngularDamping: float32(c.Size("angular damping", def.AngularDamping)),
		GravityScale:   float32(c.Optional("gravity scale", def.GravityScale, -maxSize, maxSize).Or(1)),
		FixedRotation:  def.FixedRotation,
		Asleep:         def.Asleep,
		NeverSleep:     def.NeverSleep,
	})
	for _, p := range shape.parts {
		own := p.def.or(settings)
		surface := contact.Surface{Surface: own.surface(), OneWay: narrow(own.OneWay.Unit())}
		if !p.tile {
			w.sim.Contacts.AddPart(i, w.convex(p, moments.Center), surface)
		}
		for _, tile := range w.tiles(p, moments.Center) {
			w.sim.Contacts.AddPart(i, tile, surface)
		}
	}
	w.sim.Arrive(i)
	slot.Put(&w.bodies, i, bodyExtra{shape: shape, density: settings.Density, sensor: def.Sensor, data: def.UserData})
	return w.body(i)
}

func (d PartDef) surface() pairs.Surface {
	return pairs.Surface{
		Friction:       float32(d.Friction.Or(pairs.Unset)),
		StaticFriction: float32(d.StaticFriction.Or(pairs.Unset)),
		Restitution:    float32(d.Restitution.Or(pairs.Unset)),
		Rolling:        float32(d.RollingResistance.Or(0)),
		Filter:         pairs.Filter(d.Filter),
		Sensor:         d.Sensor,
	}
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
	if vet.UpTo(&c.Check, "kind", kind, Kinematic); !c.Failed {
		b.w.sim.SetKind(b.id.Index, roster.Kind(kind))
	}
}

// Mass returns the mass in kilograms that the body has when it is dynamic.
func (b Body) Mass() float64 { return b.mass("Body.Mass") }

// SetMass sets the mass in kilograms. The inertia changes in proportion.
func (b Body) SetMass(mass float64) { b.setMass("Body.SetMass", mass) }

// Inertia returns the moment of inertia about the centre of mass, in kg·units².
func (b Body) Inertia() float64 {
	if !b.w.live("Body.Inertia", b.Valid()) {
		return 0
	}
	return b.w.outArea(b.w.sim.Bodies.Build[b.id.Index].Inertia)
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
