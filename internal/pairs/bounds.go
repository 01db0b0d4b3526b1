package pairs

import (
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
)

// Wall is the surface of the bounds: the world's friction, and no bounce of its own.
var Wall = Surface{Friction: Unset, StaticFriction: Unset}

// Confined reports whether the owner of a mover's lane is a particle that must be put
// wholly inside the bounds. A soft body's contacts have a hard stop of their own.
func (l *Ledger[M, V]) Confined(i int32) bool {
	return i != graph.Vacant && l.bodies.Info[i].Particle && !l.bodies.Info[i].Soft && l.bodies.Node(i) != 0
}

// Confine does that along one axis. A slow particle does not bounce.
func (r *Rules) Confine(at, speed, lo, hi, slow float32) (float32, float32) {
	if lo > hi {
		return (lo + hi) / 2, 0
	}
	if at < lo && speed < 0 || at > hi && speed > 0 {
		if f32.Abs(speed) <= slow {
			speed = 0
		}
		speed *= -r.Restitution
	}
	return f32.Clamp(at, lo, hi), speed
}
