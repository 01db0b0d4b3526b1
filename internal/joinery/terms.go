// Package joinery holds what is known of joints in any number of dimensions: their
// terms, the rows that those call for, and which have lanes or are about to break.
package joinery

import (
	"math"

	"github.com/jostle/jostle/internal/kernel"
)

// Kind says what freedom a joint leaves, which is its travel.
type Kind uint8

// The kinds.
const (
	Hinge Kind = iota
	Distance
	Weld
	Slider
	Wheel
	Ball
)

// Turns reports whether the travel is an angle.
func (k Kind) Turns() bool { return k == Hinge || k == Weld || k == Ball }

// MotorTurns reports whether the motor drives an angle.
func (k Kind) MotorTurns() bool { return k.Turns() || k == Wheel }

// Terms say what a joint does, wherever it is.
type Terms struct {
	Limits                  Limits
	Motor                   Motor
	Spring                  Spring
	Cone                    float32 // the most that a ball swings; zero for any
	BreakForce, BreakTorque float32 // zero for never
	Kind                    Kind
	Collide                 bool
}

// Limits bound the travel, unless both are zero.
type Limits struct{ Min, Max float32 }

// Motor drives the travel, unless its force is zero.
type Motor struct{ Speed, MaxForce float32 }

// Spring pulls on the travel, unless its frequency is zero.
type Spring struct{ Hertz, DampingRatio, Rest float32 }

// Plain reports whether nothing acts on the travel.
func (t *Terms) Plain() bool {
	return t.Spring.Hertz == 0 && t.Motor.MaxForce == 0 && t.Limits == Limits{} && t.Cone == 0
}

// Locked reports whether the joint has no travel.
func (t *Terms) Locked() bool { return (t.Kind == Weld || t.Kind == Distance) && t.Plain() }

// Restless reports whether the joint would move bodies from the pose that it is made in.
func (t *Terms) Restless() bool {
	return t.Motor.Speed != 0 || t.Spring.Rest != 0 || t.Limits.Min > 0 || t.Limits.Max < 0
}

// The rows that may act on a joint's travel, in the order that they are solved: the
// last has the last word.
const (
	SpringRow = iota
	MotorRow
	LowRow
	HighRow
	TravelRows
)

const boundless = 1e30

// Limit returns the duty of keeping a number above a value, or with a sign of -1 below it.
func Limit(sign, at float32) kernel.Duty {
	return kernel.Duty{Sign: sign, Target: at, Most: boundless, Rigid: true}
}

// Duties returns what each row on the travel does. That of an unused row is zero.
func (t *Terms) Duties() (rows [TravelRows]kernel.Duty) {
	if t.Spring.Hertz > 0 {
		omega := float32(2 * math.Pi * min(t.Spring.Hertz, 1e5))
		rows[SpringRow] = kernel.Duty{
			Sign: 1, Target: t.Spring.Rest, Least: -boundless, Most: boundless,
			Stiffness: omega * omega, Damping: 2 * t.Spring.DampingRatio * omega,
		}
	}
	if most := min(t.Motor.MaxForce, boundless); most > 0 {
		rows[MotorRow] = kernel.Duty{Sign: 1, Least: -most, Most: most, Speed: t.Motor.Speed, Damping: 1e15}
	}
	if t.Limits != (Limits{}) {
		rows[LowRow], rows[HighRow] = Limit(1, t.Limits.Min), Limit(-1, t.Limits.Max)
	}
	return rows
}
