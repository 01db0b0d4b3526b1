package contact

import (
	"cmp"

	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
)

// Unset stands for a coefficient that follows the world's.
const Unset = -1

// Surface says how a part behaves when touched.
type Surface struct {
	Friction, StaticFriction, Restitution float32
	Rolling                               float32
	Filter                                Filter
	OneWay                                vec.V // the solid side, in the body's frame, or zero
	Sensor                                bool
}

// Filter decides what collides with what.
type Filter struct {
	Layers, Ignore uint32
	Group          int32
}

func (f Filter) layers() uint32 { return cmp.Or(f.Layers, 1) }

func (f Filter) meets(g Filter) bool {
	return f.Ignore&g.layers() == 0 && g.Ignore&f.layers() == 0 && (f.Group == 0 || f.Group != g.Group)
}

// material is what two surfaces make together.
type material struct{ sliding, static, restitution, rolling float32 }

func (r *Rules) mix(a, b *Surface) material {
	slidingA, slidingB := or(a.Friction, r.Friction), or(b.Friction, r.Friction)
	return material{
		sliding:     f32.Sqrt(slidingA * slidingB),
		static:      f32.Sqrt(or(a.StaticFriction, slidingA) * or(b.StaticFriction, slidingB)),
		restitution: max(or(a.Restitution, r.Restitution), or(b.Restitution, r.Restitution)),
		rolling:     max(a.Rolling, b.Rolling),
	}
}

func or(coefficient, fallback float32) float32 {
	if coefficient == Unset {
		return fallback
	}
	return coefficient
}

// admits reports whether a part is solid to something that lies in a direction
// from it, in its body's frame: within 60 degrees of a one-way part's solid side.
func (s *Surface) admits(direction vec.V) bool {
	return s.OneWay == vec.V{} || direction.Dot(s.OneWay) > 0.5
}
