package phys3d

import (
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/phys"
)

// ID is a number for a thing, which unlike its handle can be stored, or sent to another machine. It means the
// same in every world that is restored from the same [Snapshot], or was given the same calls.
//
// A world has a method for each kind of handle, such as [World.Body], that gives the handle of an ID. If
// no such thing has that ID, the handle is stale. A handle keeps its ID when it goes stale, and a zero handle has ID 0.
type ID = phys.ID

func (h handle) number(kind slot.Kind) ID {
	if h.w != nil && h.id == (slot.ID{}) {
		return ^ID(0) // it never was a thing, and must not pass for the background
	}
	return ID(h.id.Pack(kind))
}

func (w *World) find(id ID, kind slot.Kind) handle {
	if id == 0 {
		return handle{}
	}
	return handle{w, slot.Unpack(uint64(id), kind)}
}

// ID returns the rigid body's number, for [World.Body].
func (b Body) ID() ID { return b.number(slot.Body) }

// Body returns the rigid body that has an ID.
func (w *World) Body(id ID) Body { return Body{w.find(id, slot.Body)} }

// ID returns the particle's number, for [World.Particle].
func (p Particle) ID() ID { return p.number(slot.Particle) }

// Particle returns the particle that has an ID.
func (w *World) Particle(id ID) Particle { return Particle{w.find(id, slot.Particle)} }

// ID returns the soft body's number, for [World.SoftBody].
func (s SoftBody) ID() ID { return s.number(slot.SoftBody) }

// SoftBody returns the soft body that has an ID.
func (w *World) SoftBody(id ID) SoftBody { return SoftBody{w.find(id, slot.SoftBody)} }

// ID returns the cloth's number, for [World.Cloth].
func (c Cloth) ID() ID { return c.number(slot.Cloth) }

// Cloth returns the cloth that has an ID.
func (w *World) Cloth(id ID) Cloth { return Cloth{w.find(id, slot.Cloth)} }

// ID returns the spring's number, for [World.Spring].
func (s Spring) ID() ID { return s.number(slot.Spring) }

// Spring returns the spring that has an ID.
func (w *World) Spring(id ID) Spring { return Spring{w.find(id, slot.Spring)} }

// ID returns the joint's number, for [World.Joint].
func (j Joint) ID() ID { return j.number(slot.Joint) }

// Joint returns the joint that has an ID.
func (w *World) Joint(id ID) Joint { return Joint{w.find(id, slot.Joint)} }

// ID returns the grab's number, for [World.Grab].
func (g Grab) ID() ID { return g.number(slot.Grab) }

// Grab returns the grab that has an ID.
func (w *World) Grab(id ID) Grab { return Grab{w.find(id, slot.Grab)} }

// ID returns the field's number, for [World.Field].
func (f Field) ID() ID { return f.number(slot.Field) }

// Field returns the field that has an ID.
func (w *World) Field(id ID) Field { return Field{w.find(id, slot.Field)} }

// ID returns the water's number, for [World.Water].
func (wt Water) ID() ID { return wt.number(slot.Water) }

// Water returns the water that has an ID.
func (w *World) Water(id ID) Water { return Water{w.find(id, slot.Water)} }

// ID returns the rope's number, for [World.Rope].
func (r Rope) ID() ID { return r.number(slot.Rope) }

// Rope returns the rope that has an ID.
func (w *World) Rope(id ID) Rope { return Rope{w.find(id, slot.Rope)} }
