package scenefile

import "github.com/jostle/jostle/geom"

// Action2 is an action in the plane.
type Action2 struct {
	Action
	Kick  *Kick2  `json:"kick"`
	Break *Break  `json:"break"`
	Spawn *Spawn2 `json:"spawn"`
	SandEffects[geom.Vec2, Area2, Fill2]
}

// Check wants a cause and one effect.
func (a *Action2) Check() error {
	return a.check("kick", "break", "spawn", "pour", "dig", "blast", "repaint")
}

// Kick2 adds to the velocity and the spin of things.
type Kick2 struct {
	Kick[geom.Vec2]
	AngularVelocity Angle   `json:"angular_velocity"`
	Jitter          Jitter2 `json:"jitter"`
}

// Spawn2 adds a body, a particle or a soft body.
type Spawn2 struct {
	Body     *Body2     `json:"body"`
	Particle *Particle2 `json:"particle"`
	SoftBody *SoftBody2 `json:"soft_body"`
	Spawn
}
