package stage

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// A Particle is either world's handle to one.
type Particle[V any] interface {
	Position() V
	SetPosition(V)
	Velocity() V
	SetVelocity(V)
	Mass() float64
	SetMass(float64)
	Radius() float64
	SetRadius(float64)
	Pinned() bool
	Pin()
	Unpin()
}

// ParticleDef describes one copy of an entry: at a point, with a velocity of its
// own added, and enlarged by scale.
func (c *Core[V]) ParticleDef(spec *scenefile.Particle[V], at, velocity V, scale float64) ParticleDef[V] {
	return ParticleDef[V]{
		Position: at,
		Velocity: spec.Velocity.Add(velocity),
		Radius:   spec.Radius * scale,
		Mass:     spec.Mass,
		Pinned:   spec.Pinned,
		Filter:   c.Filters.Filter(spec.Filter),
	}
}

// DressParticle gives the ith of a batch of particles its trail, and returns its colour.
func (c *Core[V]) DressParticle(p Mover[V], spec *scenefile.Particle[V], batch Batch[V], i int) display.Color {
	var plain display.Color
	if spec.Pinned {
		plain = display.Chalk
	}
	color := c.Paint(spec.Color, batch.First+i, batch.Blend, plain)
	c.AddTrail(p, color, spec.Trail)
	return color
}

// ParticleSettings returns a particle's settings. One that is part of a surface has no radius of its own.
func ParticleSettings[V Vector[V]](p Particle[V], ofSurface bool) []Setting {
	setPinned := func(pinned bool) {
		if pinned {
			p.Pin()
		} else {
			p.Unpin()
		}
	}
	all := append(Motion(p.Position, p.SetPosition, p.Velocity, p.SetVelocity, true),
		Number("mass", document.Positive, p.Mass, p.SetMass),
		Flag("pinned", p.Pinned, setPinned))
	if ofSurface {
		return all
	}
	return append(all, Number("radius", document.Size, p.Radius, p.SetRadius))
}
