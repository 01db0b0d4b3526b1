package joinery

import (
	"math"

	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/phys"
)

// Suspension is the spring of a wheel that is given none.
var Suspension = phys.JointSpring{Hertz: 4, DampingRatio: 0.7}

// Draft vets a user's terms for one joint, and converts them to metres.
type Draft struct {
	vet.Check
	Terms
	UnitsPerMeter float64
}

func (d *Draft) length(x float64) float32 { return float32(x / d.UnitsPerMeter) }
func (d *Draft) area(x float64) float32   { return d.length(x / d.UnitsPerMeter) }

func (d *Draft) travel(x float64) float32 {
	if d.Kind.Turns() {
		return float32(x)
	}
	return d.length(x)
}

// SetLimits sets the limits, or none if they are bad.
func (d *Draft) SetLimits(l phys.Limits) {
	if !(l.Min <= l.Max) || l.Min > vet.MaxSize || l.Max < -vet.MaxSize {
		d.Fail("the pair of limits", l, "Min no more than Max")
		l = phys.Limits{}
	}
	d.Limits = Limits{d.travel(max(l.Min, -vet.MaxSize)), d.travel(min(l.Max, vet.MaxSize))}
}

// SetMotor sets the motor.
func (d *Draft) SetMotor(m phys.Motor) {
	speed, force := d.Number("motor speed", m.Speed), d.Limit("motor force", m.MaxForce)
	if speed != 0 && force == 0 {
		force = math.Inf(1)
	}
	if d.Kind.MotorTurns() {
		d.Motor = Motor{float32(speed), d.area(force)}
	} else {
		d.Motor = Motor{d.length(speed), d.length(force)}
	}
}

// SetSpring sets the spring.
func (d *Draft) SetSpring(s phys.JointSpring) {
	d.Spring = Spring{
		Hertz:        float32(d.Size("hertz", s.Hertz)),
		DampingRatio: float32(d.Size("damping ratio", s.DampingRatio)),
		Rest:         d.travel(d.Number("spring rest", s.Rest)),
	}
}

// SetCone sets the cone, which only a ball has.
func (d *Draft) SetCone(angle float64) {
	if d.Kind != Ball && angle != 0 {
		d.Fail("cone", angle, "zero, unless the joint is a ball")
		return
	}
	d.Cone = float32(d.Within("cone", angle, 0, math.Pi))
}

// SetStrength sets the loads at which the joint breaks.
func (d *Draft) SetStrength(force, torque float64) {
	d.BreakForce, d.BreakTorque = d.length(d.Limit("break force", force)), d.area(d.Limit("break torque", torque))
}
