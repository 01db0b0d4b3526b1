package phys3d

import (
	"cmp"

	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/material"
)

// Material returns what the body was said to be made of.
func (b Body) Material() material.Material {
	if !b.w.live("Body.Material", b.Valid()) || b.w.bodies[b.id.Index].material == nil {
		return material.Material{}
	}
	return *b.w.bodies[b.id.Index].material
}

// SetMaterial changes how the body flies, and gives it and each of its parts whichever
// of a mass, a bounce, a friction and a rolling resistance the material has. So the
// zero Material takes away the air, and leaves the rest as it is.
func (b Body) SetMaterial(m material.Material) {
	c := b.w.edit("Body.SetMaterial", b.Valid())
	if c.Material(&m); c.Failed {
		return
	}
	if m.Mass > 0 {
		b.w.sim.SetMass(b.id.Index, float32(m.Mass))
	}
	b.w.sim.Resurface(b.id.Index, func(s *pairs.Surface) {
		if bounces(m) {
			s.Restitution = float32(m.Bounce)
		}
		s.Friction = cmp.Or(float32(m.Friction), s.Friction)
		s.Rolling = cmp.Or(float32(m.Rolling), s.Rolling)
	})
	b.w.makeOf(b.id.Index, m)
}

// filledIn returns d with its material's numbers wherever it has none of its own.
func (d BodyDef) filledIn() BodyDef {
	m := d.Material
	if d.Density == 0 {
		d.Mass = cmp.Or(d.Mass, m.Mass)
	}
	if bounces(m) {
		d.Restitution = cmp.Or(d.Restitution, Some(m.Bounce))
	}
	if m.Friction > 0 {
		d.Friction = cmp.Or(d.Friction, Some(m.Friction))
	}
	d.RollingResistance = cmp.Or(d.RollingResistance, m.Rolling)
	return d
}

// bounces reports whether a material has a bounce of its own.
func bounces(m material.Material) bool { return m.Bounce > 0 || m.WarmBounce > 0 }

// makeOf notes a body's material, and tells the air.
func (w *World) makeOf(i int32, m material.Material) {
	w.sim.SetMaterial(i, m)
	w.bodies[i].material = nil
	if m != (material.Material{}) {
		w.bodies[i].material = new(m)
	}
}
