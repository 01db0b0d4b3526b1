package phys2d

import (
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// To the solver a particle is a body that does not turn. This file holds what
// the two kinds of handle share; each method takes the name of its caller.

func (h handle) isBody() bool { return h.w != nil && h.w.sim.Bodies.Slots.Holds(h.id) }

// mover returns the handle if it is valid, and otherwise one that never will be. After a
// Restore, the slot and generation of a stale soft body may go to a plain particle.
func (s SoftBody) mover() handle {
	if !s.Valid() {
		s.id = slot.ID{}
	}
	return s.handle
}

func (h handle) info() *roster.Info { return &h.w.sim.Bodies.Info[h.id.Index] }

func (h handle) removeBody(call string) {
	if c := h.w.edit(call, h.isBody()); !c.Failed {
		if h.info().Soft {
			soft := SoftBody{h}
			for _, i := range soft.mesh().Particles {
				h.w.bodies[i] = bodyExtra{}
			}
			*soft.extra() = softExtra{}
		}
		for kind := range h.w.bundles {
			h.w.bundles[kind].Shed(h.id.Index)
		}
		// What is tied to it goes too.
		springs, joints, grabs := &h.w.sim.Springs.Slots, &h.w.sim.Joints.Slots, &h.w.sim.Grabs.Slots
		defer slot.Forget(h.w.springData, springs, springs.Len())
		defer slot.Forget(h.w.jointData, joints, joints.Len())
		defer slot.Forget(h.w.grabData, grabs, grabs.Len())
		h.w.sim.RemoveBody(h.id.Index)
		h.w.bodies[h.id.Index] = bodyExtra{}
	}
}

func (h handle) position(call string) Vec2 {
	if !h.w.live(call, h.isBody()) {
		return Vec2{}
	}
	return h.w.out(h.w.sim.Bodies.Origin(h.id.Index))
}

func (h handle) smoothPose(call string) Pose {
	if !h.w.live(call, h.isBody()) {
		return Pose{}
	}
	origin, angle := h.w.sim.Bodies.Rewind(h.id.Index, float32(h.w.clock.Behind))
	return Pose{h.w.out(origin), angle}
}

func (h handle) place(call string, position Vec2) {
	c := h.w.edit(call, h.isBody())
	if c.vector("position", position); !c.Failed {
		h.w.sim.Place(h.id.Index, h.w.in(position), h.w.sim.Bodies.Angle(h.id.Index))
	}
}

func (h handle) velocity(call string) Vec2 {
	if !h.w.live(call, h.isBody()) {
		return Vec2{}
	}
	return h.w.out(h.w.sim.Bodies.Velocity[h.id.Index].V)
}

func (h handle) setVelocity(call string, velocity Vec2) {
	c := h.w.edit(call, h.isBody())
	if c.vector("velocity", velocity); !c.Failed {
		h.w.sim.SetVelocity(h.id.Index, h.w.in(velocity), h.w.sim.Bodies.Velocity[h.id.Index].W)
	}
}

func (h handle) applyForce(call string, force Vec2) {
	c := h.w.edit(call, h.isBody())
	if c.vector("force", force); !c.Failed {
		h.w.sim.ApplyForce(h.id.Index, h.w.in(force), 0)
	}
}

func (h handle) mass(call string) float64 {
	if !h.w.live(call, h.isBody()) {
		return 0
	}
	return float64(h.info().Mass)
}

func (h handle) setMass(call string, mass float64) {
	c := h.w.edit(call, h.isBody())
	if c.Within("mass", mass, minMass, maxSize); !c.Failed {
		h.w.sim.SetMass(h.id.Index, float32(mass))
	}
}

// surface returns that of a particle, or of a body's last part.
func (h handle) surface(call string) pairs.Surface {
	if !h.w.live(call, h.isBody()) {
		return pairs.Surface{Friction: pairs.Unset, Restitution: pairs.Unset}
	}
	return h.w.sim.Contacts.Surface(h.id.Index)
}

// optional is the reverse of narrowing a number that [pairs.Unset] may stand for.
func optional(x float32) Optional {
	if x == pairs.Unset {
		return Optional{}
	}
	return Some(float64(x))
}

func (h handle) setFilter(call string, filter Filter) {
	if c := h.w.edit(call, h.isBody()); !c.Failed {
		h.w.sim.Resurface(h.id.Index, func(s *pairs.Surface) { s.Filter = pairs.Filter(filter) })
	}
}

func (h handle) asleep(call string) bool {
	return h.w.live(call, h.isBody()) && h.w.sim.Bodies.Asleep(h.id.Index)
}

func (h handle) bodyData(call string) any {
	if !h.w.live(call, h.isBody()) {
		return nil
	}
	return h.w.bodies[h.id.Index].data
}

func (h handle) setBodyData(call string, data any) {
	if h.w.live(call, h.isBody()) {
		h.w.bodies[h.id.Index].data = data
	}
}
