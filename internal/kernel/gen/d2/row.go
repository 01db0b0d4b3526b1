package d2

import (
	"math"

	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Row is a block of constraints on one number each. With the pin, it makes
// every joint. The number is one of
//
//	the angle from A to B,
//	the distance between the ends,
//	the part of that distance along an axis fixed to A,
//
// and the row locks it, limits it, drives it or pulls on it.
type Row struct {
	Pair
	Direction Vec // with the arms, the jacobian
	Axis
	Error F
	rule.Duties

	Ends
	Angular, Radial F // flags; with neither, the number is along LocalAxis
	LocalAxis       Vec
	Angle           F // from A to B when the step began

	// A motor keeps to its Aim, but for slowing to a stop at errors of Low and High.
	Aim, Low, High F
}

func (r *Row) jacobian() jacobian { return jacobian{r.Direction, r.ArmA, r.ArmB} }

func (r *Row) measure(s *State, v *bodies, at placed) {
	fixed := at.rotA.rotate(r.LocalAxis)
	radial, _ := at.apart.split(fixed)
	axis := selectVec(r.Radial.Positive(), radial, fixed)
	linear := along(axis, at.offsetA.add(at.apart), at.offsetB)

	angular := r.Angular.Positive()
	r.Direction = selectVec(angular, origin, axis).scale(r.Sign)
	r.ArmA, r.ArmB = Select(angular, One, linear.armA).Mul(r.Sign), Select(angular, One, linear.armB).Mul(r.Sign)
	r.Error = Select(angular, r.Angle.Sub(r.Target).Add(at.turned), at.apart.dot(axis).Sub(r.Target)).Mul(r.Sign)
	r.Mass = Select(angular, v.turnability(twist), v.mobility(linear)).Inverse()
	r.Speed = rule.Govern(r.Aim, r.Error.Sub(r.Low), r.High.Sub(r.Error), s.Joint)
}

func prepareRows(s *State, r *Row) {
	at, a, b := r.Ends.prepare(s, &r.Pair)
	r.Angle = b.Angle.Sub(a.Angle).Add(b.Turns.Sub(a.Turns).Mul(C(2 * math.Pi)))
	r.measure(s, r.load(s), at)
	r.Impulse = s.Carry(r.Impulse)
	r.Soften(&s.Tuning, s.Joint)
}

func warmRows(s *State, r *Row) {
	v := r.load(s)
	v.push(r.jacobian(), r.Impulse)
	v.store(s)
}

func (r *Row) read(v *bodies) rule.Reading {
	return rule.Reading{Impulse: r.Impulse, Mass: r.Mass, Error: r.Error, Speed: v.speed(r.jacobian())}
}

func solveRows(s *State, r *Row) {
	v := r.load(s)
	v.settle(r.jacobian(), &r.Impulse, r.Solving(&s.Tuning, r.read(v)))
	v.store(s)
}

func relaxRows(s *State, r *Row) {
	at := r.place(s, &r.Pair)
	v := r.load(s)
	r.measure(s, v, at)
	v.settle(r.jacobian(), &r.Impulse, r.Relaxing(&s.Tuning, r.read(v)))
	v.store(s)
}
