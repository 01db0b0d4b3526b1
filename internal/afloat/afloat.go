// Package afloat holds what is known of water in any number of dimensions: its
// settings, how lift is solved for, and what is kept of it from substep to substep.
package afloat

// Def describes a body of water.
type Def[V, Box any] struct {
	Level             float32 // the surface's y, or if gravity has none, its place along gravity's axis
	Brimful           bool    // the top of Region takes the place of Level
	Region            Box     // that holds it, or zero for none
	Density           float32
	Drag, AngularDrag float32 // per second, of the mass and inertia displaced
	Current           V
	Ignore            uint32 // the layers that it leaves alone
}

// Height returns the level of water in a region that reaches from lo to hi along an
// axis, which points up or not.
func (d *Def[V, Box]) Height(lo, hi float32, up bool) float32 {
	switch {
	case !d.Brimful:
		return min(max(d.Level, lo), hi)
	case up:
		return hi
	}
	return lo
}

// Motion is a world's velocity and spin, or its force and torque.
type Motion[M any] interface {
	// Plus returns the motion with a multiple of another added.
	Plus(times float64, other M) M
	Times(s float64) M
	Dot(other M) float64
	// Top bounds the speed of the points within a reach.
	Top(reach float64) float64
}

// MaxSqueeze limits the mean of the accelerations that bend a soft body, in gravities.
const MaxSqueeze = 2
