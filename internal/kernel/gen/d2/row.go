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
	Error       F
	Scale, Rate F // its Softness
	Speed       F // that a motor aims for
	Least, Most F // force; a limit has a Least of zero
	Spring      F // flag

	Ends
	Angular, Radial F // flags; with neither, the number is along LocalAxis
	LocalAxis       Vec
	Sign, Target    F // Error is Sign (number - Target)
	Angle           F // from A to B when the step began
	// Rigid flags a lock or a limit. Any other row accelerates the number by
	// -Stiffness Error - Damping (its speed - Speed).
	Rigid              F
	Stiffness, Damping F
}

func (r *Row) jacobian() jacobian { return jacobian{r.Direction, r.ArmA, r.ArmB} }

func (r *Row) measure(v *bodies, at placed) {
	fixed := at.rotA.rotate(r.LocalAxis)
	radial, _ := at.apart.split(fixed)
	axis := selectVec(r.Radial.Positive(), radial, fixed)
	linear := along(axis, at.offsetA.add(at.apart), at.offsetB)

	angular := r.Angular.Positive()
	r.Direction = selectVec(angular, origin, axis).scale(r.Sign)
	r.ArmA, r.ArmB = Select(angular, One, linear.armA).Mul(r.Sign), Select(angular, One, linear.armB).Mul(r.Sign)
	r.Error = Select(angular, r.Angle.Sub(r.Target).Add(at.turned), at.apart.dot(axis).Sub(r.Target)).Mul(r.Sign)
	r.Mass = Select(angular, v.turnability(twist), v.mobility(linear)).Inverse()
}

func prepareRows(s *State, r *Row) {
	at, a, b := r.Ends.prepare(s, &r.Pair)
	r.Angle = b.Angle.Sub(a.Angle).Add(b.Turns.Sub(a.Turns).Mul(C(2 * math.Pi)))
	r.measure(r.load(s), at)
	r.Impulse = s.Carry(r.Impulse)

	// A slow spring is taken explicitly, which keeps its energy; see [Pull].
	swing := r.Stiffness.Mul(s.H.Square())
	lead := swing.Add(swing).Min(One).Square()
	yield := lead.Mul(swing).Add(r.Damping.Mul(s.H))
	share := One.Div(One.Add(yield))
	rigid := r.Rigid.Positive()
	r.Scale, r.Rate = Select(rigid, s.Joint.Scale, yield.Mul(share)), Select(rigid, s.Joint.Rate, r.Stiffness.Mul(s.H).Mul(share))
}

func warmRows(s *State, r *Row) {
	v := r.load(s)
	v.push(r.jacobian(), r.Impulse)
	v.store(s)
}

// next returns the row's new impulse. A limit not yet reached lets the gap
// close within the substep, and no more.
func (r *Row) next(s *State, v *bodies, soft rule.Softness) F {
	open := r.Error.Positive().And(r.Least.More(C(-1e-30)))
	scale, rate := Select(open, One, soft.Scale), Select(open, s.InvH, soft.Rate)
	slip := v.speed(r.jacobian()).Sub(r.Speed)
	next := scale.Mul(r.Impulse.Sub(r.Mass.Mul(slip))).Sub(r.Mass.Mul(rate.Mul(r.Error)))
	return next.Max(r.Least.Mul(s.H)).Min(r.Most.Mul(s.H))
}

func solveRows(s *State, r *Row) {
	v := r.load(s)
	v.settle(r.jacobian(), &r.Impulse, r.next(s, v, rule.Softness{Scale: r.Scale, Rate: r.Rate}))
	v.store(s)
}

// relaxRows leaves springs alone: the speed that they give is real.
func relaxRows(s *State, r *Row) {
	at := r.place(s, &r.Pair)
	v := r.load(s)
	r.measure(v, at)
	v.settle(r.jacobian(), &r.Impulse, Select(r.Spring.Positive(), r.Impulse, r.next(s, v, rule.Rigid)))
	v.store(s)
}
