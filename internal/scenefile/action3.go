package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Action3 is an action in space.
type Action3 struct {
	Action
	Kick  *Kick3         `json:"kick"`
	Spawn *Spawn3        `json:"spawn"`
	Home  *document.Node `json:"home"`
	SandEffects[geom.Vec3, Area3, Fill3]
	Turn *Turn `json:"turn"`
}

// Check wants a cause and one effect.
func (a *Action3) Check() error {
	return cmp.Or(checkHome(a.Home), a.check("kick", "spawn", "home", "pour", "dig", "blast", "repaint", "turn"))
}

// Kick3 adds to the velocity and the spin of things.
type Kick3 struct {
	Kick[geom.Vec3]
	AngularVelocity Angles  `json:"angular_velocity"`
	Jitter          Jitter3 `json:"jitter"`
}

// Spawn3 adds a body, a particle or a soft body.
type Spawn3 struct {
	Body     *Body3     `json:"body"`
	Particle *Particle3 `json:"particle"`
	SoftBody *SoftBody3 `json:"soft_body"`
	Spawn
	Throw float64 `json:"throw" range:"positive"`
}
