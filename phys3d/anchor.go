package phys3d

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// End is something to tie a spring to or to grab: a [Particle], a [Body] by its
// centre of mass, or an [Anchor]. Only this package implements it.
type End interface{ anchor() Anchor }

// Anchor is a point that moves with a body or a particle, or a fixed point.
type Anchor struct {
	on    handle // zero for a fixed point
	local Vec3   // from the origin of the thing that it is on
}

// Fixed returns an anchor that stays at a point of the world.
func Fixed(point Vec3) Anchor { return Anchor{local: point} }

// At returns an anchor on the body, at what is now the given point of the world.
func (b Body) At(point Vec3) Anchor { return Anchor{b.handle, b.Pose().ToLocal(point)} }

// Position returns where the anchor is now.
func (a Anchor) Position() Vec3 {
	if a.on.w != nil && !a.on.w.live("Anchor.Position", a.on.isBody()) {
		return Vec3{}
	}
	return Body{a.on}.Pose().ToWorld(a.local)
}

// Body returns the body that the anchor is on, or the zero Body.
func (a Anchor) Body() Body {
	if !a.on.isBody() || a.on.info().Particle {
		return Body{}
	}
	return Body{a.on}
}

// Particle returns the particle that the anchor is on, or the zero Particle.
func (a Anchor) Particle() Particle {
	if !a.on.isBody() || !a.on.info().Particle {
		return Particle{}
	}
	return Particle{a.on}
}

func (a Anchor) anchor() Anchor { return a }
func (b Body) anchor() Anchor   { return b.At(b.Center()) }

func (p Particle) anchor() Anchor {
	if p.w == nil {
		// The zero Particle is no particle, where the zero Body is the background.
		return Anchor{on: handle{id: slot.ID{Index: -1}}}
	}
	return Anchor{on: p.handle}
}

// end returns an End as the solver holds it.
func (c *check) end(w *World, subject string, e End) body.Anchor {
	if e == nil {
		c.Fail(subject, "nil", "a particle, a body or an anchor")
		return body.Anchor{}
	}
	a := e.anchor()
	i := c.slot(w, subject, a.on)
	if b, whole := e.(Body); whole && b.Valid() {
		return body.Anchor{Body: i} // with no rounding, so that it turns nothing
	}
	return body.Anchor{Body: i, Arm: w.in(c.vector(subject, a.local)).Sub(w.sim.Bodies.Build[i].Center)}
}

// slot returns the slot of a body or a particle, which must be in w.
func (c *check) slot(w *World, subject string, h handle) int32 {
	if h != (handle{}) && (h.w != w || !h.isBody()) {
		c.Fail(subject, "stale or from another world", "a thing that is in this one")
		return roster.Ground
	}
	return h.id.Index
}

// outAnchor is the reverse of end.
func (w *World) outAnchor(a body.Anchor) Anchor {
	return Anchor{w.body(a.Body).handle, w.out(a.Arm.Add(w.sim.Bodies.Build[a.Body].Center))}
}

// anchorAt returns the solver's anchor on a body at a point of the world.
func (w *World) anchorAt(i int32, point vec.V) body.Anchor {
	return body.Anchor{Body: i, Arm: w.sim.Bodies.Pose(i).ToLocal(point)}
}
