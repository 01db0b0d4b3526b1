package stroke

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
)

// FollowRate is how fast a held thing closes on its pointer, per second.
const FollowRate = 14

// Follower is a point that follows a target, critically damped: as fast as a spring
// of [FollowRate] can without overshooting.
type Follower struct{ Position, Velocity geom.Vec3 }

// Step follows a target for some seconds. It is exact for any length of time: with
// x the offset from the target, v the velocity and ω the rate,
//
//	x(t) = (x + (v + ω x) t) e^(-ω t)
func (f *Follower) Step(target geom.Vec3, seconds float64) {
	x, decay := f.Position.Sub(target), exact.Exp(-FollowRate*seconds)
	drift := f.Velocity.Add(x.Scale(FollowRate)).Scale(seconds)
	f.Position = target.Add(x.Add(drift).Scale(decay))
	f.Velocity = f.Velocity.Sub(drift.Scale(FollowRate)).Scale(decay)
}

// Lead returns the target for a grab whose Rate is [FollowRate]. Such a grab lags
// its target by just enough to move as f does.
func (f *Follower) Lead() geom.Vec3 { return f.Position.Add(f.Velocity.Scale(1.0 / FollowRate)) }

// Cruise gives f a velocity, and returns where a target that has the same must start for f to keep it.
func (f *Follower) Cruise(velocity geom.Vec3) geom.Vec3 {
	f.Velocity = velocity
	return f.Position.Add(velocity.Scale(2.0 / FollowRate))
}
