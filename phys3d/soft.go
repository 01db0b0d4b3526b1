package phys3d

import (
	"cmp"
	"iter"
	"slices"

	"github.com/jostle/jostle/internal/d3/vec"
)

// SoftBody is a handle to a soft body. It is a lattice of ordinary particles,
// which can be pinned, tied and grabbed.
//
// It collides with bodies, cloth, solid springs and other soft bodies; and under
// [Config.ParticleCollisions], with particles that have a radius.
type SoftBody struct{ handle }

// softBody returns the handle of the soft body in a slot, which is that of its first particle.
func (w *World) softBody(i int32) SoftBody {
	return SoftBody(w.particle(w.sim.Softs.Particles(i)[0]))
}

func (s SoftBody) slot() int32        { return s.w.sim.Softs.Of(s.id.Index) }
func (s SoftBody) particles() []int32 { return s.w.sim.Softs.Particles(s.slot()) }
func (s SoftBody) extra() *softExtra  { return &s.w.softs[s.slot()] }

// SoftBodies lists the soft bodies. Any may be added or removed meanwhile.
func (w *World) SoftBodies() iter.Seq[SoftBody] {
	return func(yield func(SoftBody) bool) {
		for i := range w.sim.Softs.Slots.All() {
			if !yield(w.softBody(i)) {
				return
			}
		}
	}
}

// SoftBody returns the soft body that the particle is on, or the zero SoftBody.
func (p Particle) SoftBody() SoftBody {
	if !p.w.live("Particle.SoftBody", p.Valid()) || !p.w.sim.Softs.Has(p.id.Index) {
		return SoftBody{}
	}
	return p.w.softBody(p.w.sim.Softs.Of(p.id.Index))
}

// Valid reports whether the soft body is in its world.
func (s SoftBody) Valid() bool { return s.isBody() && s.w.sim.Softs.Has(s.id.Index) }

// Remove takes the soft body out of its world, with its particles.
func (s SoftBody) Remove() { s.mover().removeBody("SoftBody.Remove") }

// forget drops what the user kept with the soft body and its particles.
func (s SoftBody) forget() {
	for _, i := range s.particles() {
		s.w.bodies[i] = bodyExtra{}
	}
	*s.extra() = softExtra{}
}

// Particles returns a new slice of the particles. Those on the surface come first.
func (s SoftBody) Particles() []Particle {
	var particles []Particle
	for _, i := range s.slots("SoftBody.Particles") {
		particles = append(particles, s.w.particle(i))
	}
	return particles
}

// At returns an anchor on the particle that is nearest a point of the world, to
// grab the soft body by or to tie it with.
func (s SoftBody) At(point Vec3) Anchor {
	if !s.w.live("SoftBody.At", s.Valid()) {
		return Particle(s).anchor()
	}
	c := s.w.check("SoftBody.At")
	to := s.w.in(c.vector("point", point))
	distance := func(i int32) float32 { return s.w.sim.Bodies.Position[i].P.Sub(to).Len() }
	return s.w.particle(slices.MinFunc(s.particles(), func(a, b int32) int { return cmp.Compare(distance(a), distance(b)) })).anchor()
}

// slots returns those of the particles, or none for a stale handle.
func (s SoftBody) slots(call string) []int32 {
	if !s.w.live(call, s.Valid()) {
		return nil
	}
	return s.particles()
}

// Mass returns the mass of all the particles, in kilograms.
func (s SoftBody) Mass() float64 {
	mass := 0.0
	for _, i := range s.slots("SoftBody.Mass") {
		mass += float64(s.w.sim.Bodies.Info[i].Mass)
	}
	return mass
}

// mean weighs a reading of each particle by its mass.
func (s SoftBody) mean(call string, read func(i int32) vec.V) Vec3 {
	var sum Vec3
	for _, i := range s.slots(call) {
		sum = sum.Add(s.w.out(read(i)).Scale(float64(s.w.sim.Bodies.Info[i].Mass)))
	}
	if sum == (Vec3{}) {
		return sum
	}
	return sum.Scale(1 / s.Mass())
}

// Center returns the centre of mass of the particles.
func (s SoftBody) Center() Vec3 {
	return s.mean("SoftBody.Center", func(i int32) vec.V { return s.w.sim.Bodies.Position[i].P })
}

// SetCenter moves the whole body, pins too, without adding velocity.
func (s SoftBody) SetCenter(center Vec3) {
	c := s.w.edit("SoftBody.SetCenter", s.Valid())
	if c.vector("center", center); !c.Failed {
		s.w.sim.MoveSkin(s.w.sim.Softs.Mesh(s.slot()), s.w.in(center.Sub(s.Center())))
	}
}

// Velocity returns that of the centre of mass, in units/s.
func (s SoftBody) Velocity() Vec3 {
	return s.mean("SoftBody.Velocity", func(i int32) vec.V { return s.w.sim.Bodies.Velocity[i].V })
}

// Push adds to the velocity of each particle that is not pinned.
func (s SoftBody) Push(velocity Vec3) {
	c := s.w.edit("SoftBody.Push", s.Valid())
	if c.vector("velocity", velocity); c.Failed {
		return
	}
	for _, i := range s.particles() {
		s.w.particle(i).Push(velocity)
	}
}

// ApplyForce pushes the body throughout the next Step or Advance, in kg·units/s².
// The particles share the force by mass.
func (s SoftBody) ApplyForce(force Vec3) {
	c := s.w.edit("SoftBody.ApplyForce", s.Valid())
	if c.vector("force", force); c.Failed {
		return
	}
	pull := s.w.in(force.Scale(1 / s.Mass()))
	for _, i := range s.particles() {
		s.w.sim.ApplyForce(i, pull.Scale(s.w.sim.Bodies.Info[i].Mass), vec.V{})
	}
}

// RestVolume returns the volume that the body has when nothing presses on it.
func (s SoftBody) RestVolume() float64 {
	if !s.w.live("SoftBody.RestVolume", s.Valid()) {
		return 0
	}
	return s.w.outVolume(s.w.sim.Softs.RestVolume(s.slot()))
}

// SetRestVolume inflates the body or lets it down, to between a hundredth and a
// hundred times the volume that it was made with. The whole rest shape grows, its
// surface moving at up to 1.5 m/s, and the mass stays.
func (s SoftBody) SetRestVolume(volume float64) {
	c := s.w.edit("SoftBody.SetRestVolume", s.Valid())
	if c.Failed {
		return
	}
	made := s.w.outVolume(s.w.sim.Softs.MadeVolume(s.slot()))
	if c.Within("volume", volume, made/100, made*100); !c.Failed && s.w.sim.Softs.SetRestVolume(s.slot(), s.w.inVolume(volume)) {
		s.w.sim.Wake(s.id.Index)
	}
}

// Stiffness returns [SoftBodyDef.Stiffness].
func (s SoftBody) Stiffness() float64 { return s.dials("SoftBody.Stiffness").stiffness }

// SetStiffness sets [SoftBodyDef.Stiffness].
func (s SoftBody) SetStiffness(stiffness float64) {
	s.turn("SoftBody.SetStiffness", func(d dials) dials { d.stiffness = stiffness; return d })
}

// Damping returns [SoftBodyDef.Damping].
func (s SoftBody) Damping() float64 { return s.dials("SoftBody.Damping").damping }

// SetDamping sets [SoftBodyDef.Damping].
func (s SoftBody) SetDamping(damping float64) {
	s.turn("SoftBody.SetDamping", func(d dials) dials { d.damping = damping; return d })
}

// Pressure returns [SoftBodyDef.Pressure].
func (s SoftBody) Pressure() float64 { return s.dials("SoftBody.Pressure").pressure }

// SetPressure sets [SoftBodyDef.Pressure].
func (s SoftBody) SetPressure(pressure float64) {
	s.turn("SoftBody.SetPressure", func(d dials) dials { d.pressure = pressure; return d })
}

// ShapeMemory returns [SoftBodyDef.ShapeMemory].
func (s SoftBody) ShapeMemory() float64 { return s.dials("SoftBody.ShapeMemory").shapeMemory }

// SetShapeMemory sets [SoftBodyDef.ShapeMemory].
func (s SoftBody) SetShapeMemory(memory float64) {
	s.turn("SoftBody.SetShapeMemory", func(d dials) dials { d.shapeMemory = memory; return d })
}

func (s SoftBody) dials(call string) dials {
	if !s.w.live(call, s.Valid()) {
		return dials{}
	}
	return s.extra().dials
}

// turn changes the dials, unless that leaves them wrong or as they were.
func (s SoftBody) turn(call string, change func(dials) dials) {
	c := s.w.edit(call, s.Valid())
	if c.Failed {
		return
	}
	next := change(s.extra().dials)
	if inner := c.dials(next); !c.Failed && next != s.extra().dials {
		s.extra().dials = next
		s.w.sim.Softs.SetDials(s.slot(), inner)
		s.w.sim.Wake(s.id.Index)
	}
}

// Filter returns [SoftBodyDef.Filter].
func (s SoftBody) Filter() Filter { return Filter(s.mover().surface("SoftBody.Filter").Filter) }

// SetFilter sets [SoftBodyDef.Filter].
func (s SoftBody) SetFilter(filter Filter) { s.mover().setFilter("SoftBody.SetFilter", filter) }

// Asleep reports whether the body is at rest and costing nothing.
func (s SoftBody) Asleep() bool {
	return s.w.live("SoftBody.Asleep", s.Valid()) && s.w.sim.Bodies.Asleep(s.id.Index)
}

// UserData returns the value kept with the soft body.
func (s SoftBody) UserData() any {
	if !s.w.live("SoftBody.UserData", s.Valid()) {
		return nil
	}
	return s.extra().data
}

// SetUserData keeps a value with the soft body.
func (s SoftBody) SetUserData(data any) {
	if s.w.live("SoftBody.SetUserData", s.Valid()) {
		s.extra().data = data
	}
}
