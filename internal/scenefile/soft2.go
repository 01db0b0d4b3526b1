package scenefile

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// SoftBody2 is a jelly, or with Repeat or Split, many.
type SoftBody2 struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name"`
	Shaping2
	Launch2
	Softness
	Bend   *float64         `json:"bend" range:"share"`
	Pins   []Pin[geom.Vec2] `json:"pins" count:"0..100"`
	Repeat *Repeat2         `json:"repeat"`
	Jitter Jitter2          `json:"jitter"`
	Look
}

// Check wants one shape, with an inside and one surface.
func (b *SoftBody2) Check() error {
	err := cmp.Or(b.check(), checkFilled(b.Source))
	for _, p := range slices.Concat(b.Shapes, b.Mix) {
		err = cmp.Or(err, checkFilled(p.Source), p.Source.OnlyIf(false, "a part of a rigid body", surfaceKeys...))
	}
	return err
}

func checkFilled(n *document.Node) error {
	return n.OnlyIf(n.Has("rounded"), "rigid bodies, unless rounded gives it a thickness", "segment", "chain", "loop")
}
