package pairs

import (
	"cmp"

	"github.com/jostle/jostle/internal/f32"
)

// Rules are the world's settings that bear on contacts.
type Rules struct {
	Friction, Restitution float32
	ParticleCollisions    bool
	SkinsMeetAll          bool // particles with a radius and solid springs too, whatever else is set
	Crossings             bool // solid springs meet each other
	Simple                bool // no friction or spin
}

// Unset stands for a coefficient that follows the world's.
const Unset = -1

// Surface says how a part behaves when touched.
type Surface struct {
	Friction, StaticFriction, Restitution float32
	Rolling                               float32
	Filter                                Filter
	Sensor                                bool
}

// Filter decides what collides with what.
type Filter struct {
	Layers, Ignore uint32
	Group          int32
}

// Bits returns the layers that it is on.
func (f Filter) Bits() uint32 { return cmp.Or(f.Layers, 1) }

// Meets reports whether things with the two filters collide.
func (f Filter) Meets(g Filter) bool {
	return f.Ignore&g.Bits() == 0 && g.Ignore&f.Bits() == 0 && (f.Group == 0 || f.Group != g.Group)
}

// Material is what two surfaces make together.
type Material struct{ Sliding, Static, Restitution, Rolling float32 }

// Mix returns the material of a pair.
func (r *Rules) Mix(a, b *Surface) Material {
	slidingA, slidingB := or(a.Friction, r.Friction), or(b.Friction, r.Friction)
	return Material{
		Sliding:     f32.Sqrt(slidingA * slidingB),
		Static:      f32.Sqrt(or(a.StaticFriction, slidingA) * or(b.StaticFriction, slidingB)),
		Restitution: max(or(a.Restitution, r.Restitution), or(b.Restitution, r.Restitution)),
		Rolling:     max(a.Rolling, b.Rolling),
	}
}

func or(coefficient, fallback float32) float32 {
	if coefficient == Unset {
		return fallback
	}
	return coefficient
}

// Choose returns the version of a kernel that suits the rules, and whether any
// seated pair resists rolling.
func Choose[K any](r *Rules, rolls bool, plain, rolling, simple K) K {
	switch {
	case r.Simple:
		return simple
	case rolls:
		return rolling
	}
	return plain
}
