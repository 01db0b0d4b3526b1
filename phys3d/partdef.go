package phys3d

import (
	"cmp"

	"github.com/jostle/jostle/internal/pairs"
)

// PartDef gives some parts of a body their own settings, through [Shape.With].
// Each field is as in [BodyDef], and if left zero takes the body's value.
type PartDef struct {
	Density           float64
	Friction          Optional
	StaticFriction    Optional
	Restitution       Optional
	RollingResistance Optional
	Filter            Filter
	Sensor            bool
	OneWay            Vec3
}

// or fills the gaps in d from fallback.
func (d PartDef) or(fallback PartDef) PartDef {
	return PartDef{
		Density:           cmp.Or(d.Density, fallback.Density),
		Friction:          cmp.Or(d.Friction, fallback.Friction),
		StaticFriction:    cmp.Or(d.StaticFriction, fallback.StaticFriction),
		Restitution:       cmp.Or(d.Restitution, fallback.Restitution),
		RollingResistance: cmp.Or(d.RollingResistance, fallback.RollingResistance),
		Filter:            cmp.Or(d.Filter, fallback.Filter),
		Sensor:            d.Sensor || fallback.Sensor,
		OneWay:            cmp.Or(d.OneWay, fallback.OneWay),
	}
}

func (c *check) part(d *PartDef) {
	d.Density = c.OrDefault("density", d.Density, minMass, maxSize, 0)
	d.Friction = c.Optional("friction", d.Friction, 0, maxSize)
	d.StaticFriction = c.Optional("static friction", d.StaticFriction, 0, maxSize)
	d.Restitution = c.Optional("restitution", d.Restitution, 0, 1)
	d.RollingResistance = c.Optional("rolling resistance", d.RollingResistance, 0, maxSize)
	d.OneWay = c.vector("one-way direction", d.OneWay)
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
