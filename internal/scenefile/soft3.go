package scenefile

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// SoftBody3 is a jelly, or with Repeat, many.
type SoftBody3 struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name"`
	Shaping3
	Launch3
	Softness
	Damping *float64         `json:"damping" range:"share"`
	Pins    []Pin[geom.Vec3] `json:"pins" count:"0..100"`
	Finish  *Finish          `json:"finish"`
	Repeat  *Repeat3         `json:"repeat"`
	Jitter  Jitter3          `json:"jitter"`
	Look
}

// Check wants one shape, with an inside and one surface.
func (b *SoftBody3) Check() error {
	rigid := func(n *document.Node) error { return n.OnlyIf(false, "rigid bodies", "height_field", "convex") }
	err := cmp.Or(rigid(b.Source), b.check())
	for _, p := range slices.Concat(b.Shapes, b.Mix) {
		err = cmp.Or(err, rigid(p.Source), p.Source.OnlyIf(false, "a part of a rigid body", surfaceKeys...))
	}
	for _, p := range b.Shapes {
		err = cmp.Or(err, p.Source.OnlyIf(false, "a part of a rigid body, since a jelly in 3D has one colour", "color"))
	}
	return err
}

// LoadOfParticles returns the load of a soft body that carries no art.
func LoadOfParticles(count int) SoftLoad { return SoftLoad{particles: float64(count)} }
