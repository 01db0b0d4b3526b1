package phys3d

import (
	"iter"

	"github.com/jostle/jostle/internal/d3/vec"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/contact"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// ParticleDef describes a particle: a mass that does not turn. It has the
// world's friction and restitution.
type ParticleDef struct {
	// Position is that of its centre.
	Position Vec3
	// Velocity is in units/s.
	Velocity Vec3
	// Radius, unless zero, makes the particle collide with bodies and cloth, and with
	// soft bodies and other such particles under [Config.ParticleCollisions].
	Radius float64
	// Mass is in kilograms. Zero means 1.
	Mass float64
	// Pinned holds the particle where it is. Its springs still pull on others.
	Pinned bool
	// Filter chooses what it collides with.
	Filter Filter
	// UserData is yours.
	UserData any
}

// Particle is a handle to a particle.
type Particle struct{ handle }

// AddParticle adds a particle.
func (w *World) AddParticle(def ParticleDef) Particle {
	c := w.edit("World.AddParticle", true)
	if c.Failed {
		return Particle{handle{w: w}}
	}
	kind := roster.Dynamic
	if def.Pinned {
		kind, def.Velocity = roster.Kinematic, Vec3{}
	}
	i := w.sim.AddBody(body.Def{
		Kind:         kind,
		Particle:     true,
		Pose:         vec.Pose{P: w.in(c.vector("position", def.Position))},
		Velocity:     w.in(c.vector("velocity", def.Velocity)),
		Mass:         float32(c.OrDefault("mass", def.Mass, minMass, maxSize, 1)),
		GravityScale: 1,
	})
	w.sim.Contacts.AddPart(i, shape.Ball(w.inLength(c.Size("radius", def.Radius))), contact.Surface{Surface: PartDef{Filter: def.Filter}.surface()})
	slot.Put(&w.bodies, i, bodyExtra{data: def.UserData})
	return w.particle(i)
}

func (w *World) particle(i int32) Particle { return Particle{handle{w, w.sim.Bodies.Slots.ID(i)}} }

// Particles lists the particles. Any may be added or removed meanwhile.
func (w *World) Particles() iter.Seq[Particle] {
	return handles(w, &w.sim.Bodies.Slots, func(p Particle) bool { return p.info().Particle })
}

// AppendPositions appends the [Particle.SmoothPosition] of each particle to
// dst, in the order of [World.Particles].
func (w *World) AppendPositions(dst []Vec3) []Vec3 {
	for p := range w.Particles() {
		dst = append(dst, p.SmoothPosition())
	}
	return dst
}

// Valid reports whether the particle is in its world.
func (p Particle) Valid() bool { return p.isBody() }

// Remove takes the particle out of its world, with its springs and grabs. One of
// a soft body takes the soft body with it, and one of a cloth leaves a hole.
func (p Particle) Remove() { p.removeBody("Particle.Remove") }

// Position returns where the particle is.
func (p Particle) Position() Vec3 { return p.position("Particle.Position") }

// SmoothPosition returns the position to draw; see [Body.SmoothPose].
func (p Particle) SmoothPosition() Vec3 {
	return p.smoothPose("Particle.SmoothPosition").Position
}

// SetPosition places the particle, pinned or not, without adding velocity.
func (p Particle) SetPosition(position Vec3) { p.place("Particle.SetPosition", position) }

// Velocity returns the particle's velocity, in units/s.
func (p Particle) Velocity() Vec3 { return p.velocity("Particle.Velocity") }

// SetVelocity sets the velocity. A pinned particle keeps it, as a kinematic
// body does, which is the smooth way to move the end of a rope.
func (p Particle) SetVelocity(velocity Vec3) { p.setVelocity("Particle.SetVelocity", velocity) }

// Push adds to the velocity of a particle that is not pinned.
func (p Particle) Push(velocity Vec3) {
	c := p.w.edit("Particle.Push", p.Valid())
	if c.vector("velocity", velocity); !c.Failed {
		p.w.sim.ApplyImpulse(p.id.Index, p.w.in(velocity).Scale(p.info().Mass), vec.V{})
	}
}

// ApplyForce pushes the particle throughout the next Step or Advance, in kg·units/s².
func (p Particle) ApplyForce(force Vec3) { p.applyForce("Particle.ApplyForce", force) }

// Mass returns the mass in kilograms, pinned or not.
func (p Particle) Mass() float64 { return p.mass("Particle.Mass") }

// SetMass sets the mass in kilograms.
func (p Particle) SetMass(mass float64) { p.setMass("Particle.SetMass", mass) }

// InverseMass returns one over the mass, or zero while the particle is pinned.
func (p Particle) InverseMass() float64 {
	if !p.w.live("Particle.InverseMass", p.Valid()) || p.Pinned() {
		return 0
	}
	return 1 / p.Mass()
}

// Radius returns the particle's radius.
func (p Particle) Radius() float64 {
	if !p.w.live("Particle.Radius", p.Valid()) {
		return 0
	}
	return p.w.outLength(p.w.sim.Contacts.Radius(p.id.Index))
}

// SetRadius sets [ParticleDef.Radius]. Those of a soft body or a cloth have none.
func (p Particle) SetRadius(radius float64) {
	c := p.w.edit("Particle.SetRadius", p.Valid())
	if !c.Failed && p.info().Soft {
		c.Fail("the particle", "part of a soft body or a cloth", "one on its own")
	}
	if c.Size("radius", radius); !c.Failed {
		p.w.sim.SetRadius(p.id.Index, p.w.inLength(radius))
	}
}

// Filter returns what [Particle.SetFilter] sets.
func (p Particle) Filter() Filter { return Filter(p.surface("Particle.Filter").Filter) }

// SetFilter sets [ParticleDef.Filter], or that of the whole soft body or cloth that it is on.
func (p Particle) SetFilter(filter Filter) { p.setFilter("Particle.SetFilter", filter) }

// Pinned reports whether the particle is pinned.
func (p Particle) Pinned() bool {
	return p.w.live("Particle.Pinned", p.Valid()) && p.info().Kind != roster.Dynamic
}

// Pin stops the particle and holds it where it is.
func (p Particle) Pin() {
	if c := p.w.edit("Particle.Pin", p.Valid()); !c.Failed {
		p.w.sim.SetKind(p.id.Index, roster.Kinematic)
		p.SetVelocity(Vec3{})
	}
}

// Unpin lets the particle go.
func (p Particle) Unpin() {
	if c := p.w.edit("Particle.Unpin", p.Valid()); !c.Failed {
		p.w.sim.SetKind(p.id.Index, roster.Dynamic)
	}
}

// Asleep reports whether the particle is at rest and costing nothing.
func (p Particle) Asleep() bool { return p.asleep("Particle.Asleep") }

// UserData returns the value kept with the particle.
func (p Particle) UserData() any { return p.bodyData("Particle.UserData") }

// SetUserData keeps a value with the particle.
func (p Particle) SetUserData(data any) { p.setBodyData("Particle.SetUserData", data) }
