package phys3d

import (
	"iter"

	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/phys"
)

// GrabDef describes a grab. The zero GrabDef suits a pointer.
// [phys.GrabDef] describes its MaxForce, Rate and UserData.
type GrabDef = phys.GrabDef

// Grab is a handle to a hold on a body or a particle, which pulls it towards a
// target as a hand would.
type Grab struct{ handle }

// AddGrab takes hold of a dynamic body or of a particle, pinned or not; for a
// soft body, see [SoftBody.At]. The target starts where the hold is.
// Anything else gives a stale handle.
func (w *World) AddGrab(hold End, def GrabDef) Grab {
	c := w.edit("World.AddGrab", true)
	at := c.end(w, "the hold", hold)
	if info := &w.sim.Bodies.Info[at.Body]; !c.Failed && info.Kind != roster.Dynamic && !info.Particle {
		c.Fail("the hold", "fixed", "a dynamic body or a particle")
	}
	if c.Failed {
		return Grab{handle{w: w}}
	}
	i := w.sim.AddGrab(at, w.inLength(c.Limit("force", def.MaxForce)), float32(c.OrDefault("rate", def.Rate, 0, maxSize, 20)))
	slot.Put(&w.grabData, i, def.UserData)
	return Grab{handle{w, w.sim.Grabs.Slots.ID(i)}}
}

// Grabs lists the grabs. Any may be added or removed meanwhile.
func (w *World) Grabs() iter.Seq[Grab] { return handles(w, &w.sim.Grabs.Slots, Grab.Valid) }

// Valid reports whether the grab still holds.
func (g Grab) Valid() bool { return g.w != nil && g.w.sim.Grabs.Slots.Holds(g.id) }

// Remove lets go. The thing keeps its velocity, unless it is pinned.
func (g Grab) Remove() {
	if c := g.w.edit("Grab.Remove", g.Valid()); !c.Failed {
		g.w.sim.RemoveGrab(g.id.Index)
		g.w.grabData[g.id.Index] = nil
	}
}

// Hold returns the point that is held.
func (g Grab) Hold() Anchor {
	if !g.w.live("Grab.Hold", g.Valid()) {
		return Anchor{}
	}
	return g.w.outAnchor(g.w.sim.Grabs.At(g.id.Index).Hold)
}

// Target returns where the hold is being pulled to.
func (g Grab) Target() Vec3 {
	if !g.w.live("Grab.Target", g.Valid()) {
		return Vec3{}
	}
	return g.w.out(g.w.sim.Grabs.At(g.id.Index).Target)
}

// SetTarget sets where the hold is pulled to.
func (g Grab) SetTarget(target Vec3) {
	c := g.w.edit("Grab.SetTarget", g.Valid())
	if c.vector("target", target); !c.Failed {
		g.w.sim.Grabs.At(g.id.Index).Target = g.w.in(target)
	}
}

// UserData returns the value kept with the grab.
func (g Grab) UserData() any {
	if !g.w.live("Grab.UserData", g.Valid()) {
		return nil
	}
	return g.w.grabData[g.id.Index]
}

// SetUserData keeps a value with the grab.
func (g Grab) SetUserData(data any) {
	if g.w.live("Grab.SetUserData", g.Valid()) {
		g.w.grabData[g.id.Index] = data
	}
}
