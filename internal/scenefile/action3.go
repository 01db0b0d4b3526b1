package scenefile

import "github.com/jostle/jostle/geom"

// Action3 is an action in space.
type Action3 struct {
	Action
	Kick  *Kick3  `json:"kick"`
	Spawn *Spawn3 `json:"spawn"`
}

// Check wants a cause and one effect.
func (a *Action3) Check() error { return a.check("kick", "spawn") }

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
