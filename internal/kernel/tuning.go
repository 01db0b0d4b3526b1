package kernel

import (
	"math"

	"github.com/jostle/jostle/internal/exact"
)

// Tuning holds the numbers that all kernels share. It and [Softness] are described
// by gen/rule, and must keep the same fields in the same order.
type Tuning struct {
	Dt, H, InvH                    float32
	Keep, Warmth, Repeat           float32
	Loose, Firm, Path, Joint       Softness
	BounceSpeed, HitSpeed, Stagger float32
}

// Softness makes a constraint a damped spring.
type Softness struct{ Scale, Rate float32 }

// Tune sets the numbers for a step. Constraints are as stiff as the substep allows:
// a spring needs several substeps to a swing. Drag is the share of speed lost in
// 1/60 s. Staggered says that velocities lag positions, as by Euler's rule.
func (t *Tuning) Tune(dt float32, substeps int, drag float64, gravity, hitSpeed float32, staggered bool) {
	h := dt / float32(substeps)
	t.Warmth = min(h*t.InvH, 4)
	t.Dt, t.H, t.InvH = dt, h, 1/h
	t.Keep = float32(exact.Pow(1-drag, 60*float64(h)))
	t.Loose, t.Firm, t.Path = softness(0.18, 10, h), softness(1.0/4, 10, h), softness(1.0/4, 2, h)
	t.Joint = softness(1.0/5, 2, h)
	t.BounceSpeed, t.HitSpeed = 0.1*gravity, hitSpeed
	t.Stagger = Select(staggered, h/2, 0)
}

// softness is that of a spring that makes so many swings in a substep.
func softness(swings, dampingRatio, h float32) Softness {
	angle := float32(2 * math.Pi * swings)
	a := float32(angle * (dampingRatio + dampingRatio + angle))
	return Softness{Scale: a / (1 + a), Rate: angle * angle / (h * (1 + a))}
}

// Flag returns a condition as blocks hold it.
func Flag(on bool) float32 { return Select(on, 1, 0) }
