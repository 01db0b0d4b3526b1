package joinery

import (
	"math"

	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/phys"
)

// These undo what a draft's setters do. What they return can be set again, and changes nothing.

// unit returns how many of the user's units make one of an angle, or else of a length.
func (d Draft) unit(turns bool) float64 {
	if turns {
		return 1
	}
	return d.UnitsPerMeter
}

// widen keeps rounding from taking a number past what a world accepts.
func widen(x float32, unit float64) float64 {
	return min(max(float64(float64(x)*unit), -vet.MaxSize), vet.MaxSize)
}

// PublicLimits returns the limits in the user's units.
func (d Draft) PublicLimits() phys.Limits {
	unit := d.unit(d.Kind.Turns())
	l := phys.Limits{Min: widen(d.Limits.Min, unit), Max: widen(d.Limits.Max, unit)}
	if d.Limits.Min == d.travel(-vet.MaxSize) && l.Min < l.Max {
		l.Min = math.Inf(-1)
	}
	if d.Limits.Max == d.travel(vet.MaxSize) && l.Min < l.Max {
		l.Max = math.Inf(1)
	}
	return l
}

// PublicMotor returns the motor in the user's units.
func (d Draft) PublicMotor() phys.Motor {
	speed, force := d.UnitsPerMeter, d.UnitsPerMeter
	if d.Kind.MotorTurns() {
		speed, force = 1, force*force
	}
	m := phys.Motor{Speed: widen(d.Motor.Speed, speed), MaxForce: widen(d.Motor.MaxForce, force)}
	if math.IsInf(float64(d.Motor.MaxForce), 1) {
		m.MaxForce = math.Inf(1)
	}
	return m
}

// PublicSpring returns the spring in the user's units.
func (d Draft) PublicSpring() phys.JointSpring {
	return phys.JointSpring{
		Hertz:        widen(d.Spring.Hertz, 1),
		DampingRatio: widen(d.Spring.DampingRatio, 1),
		Rest:         widen(d.Spring.Rest, d.unit(d.Kind.Turns())),
	}
}
