// Package rule holds the parts of kernels that have no dimension. Units are
// metres, kilograms and seconds.
//
// The method is sequential impulses with substeps and soft constraints, which
// Erin Catto describes in "Solver2D" (2024).
package rule

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Tuning holds the numbers that are the same in all lanes.
type Tuning struct {
	Dt, H, InvH F // the step and the substep
	Keep        F // the share of its speed that drag leaves a thing each substep
	Warmth      F // this substep's length over that of the last step's
	Repeat      F // 0 in a substep's first iteration, and 1 after

	Loose, Firm Softness // of contacts between two bodies that can turn, and of the rest
	Path        Softness // of a rope as a whole
	Joint       Softness // less, since at Path a light link among heavy ones can flutter apart
	BounceSpeed F        // slower collisions do not bounce
	HitSpeed    F        // slower collisions are not reported
	Stagger     F        // how long a velocity lags behind its position
}

// Softness makes a constraint a damped spring of frequency ω and damping ratio
// ζ, integrated implicitly. With a = hω(2ζ + hω), a row of effective mass m,
// error C and speed v takes its impulse λ to
//
//	Scale (λ - m v) - m Rate C,  Scale = a / (1 + a),  Rate = hω² / (1 + a).
//
// Scale 1 and Rate 0 make a rigid row that ignores its error.
type Softness struct{ Scale, Rate F }

// Rigid is no softness at all.
var Rigid = Softness{One, Zero}

// Carry readies the last step's impulse for this step, and drops one that has
// overflowed or all but died.
func (t *Tuning) Carry(impulse F) F {
	size := impulse.Abs()
	return Select(size.Less(C(1e30)).And(size.More(C(1e-25))), impulse.Mul(t.Warmth), Zero)
}
