package rule

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// MostMended is the largest error, in metres or radians, that a joint answers in
// proportion. A substep can mend one only while the way back is about straight.
const MostMended = 0.75

// Lending is how many times the least inertia a link is lent. At 1, the softness of
// its pin would let it gape by 0.6 of its arm.
const Lending = 8

// Steadying returns the inertia that keeps a light link from buzzing under a heavy load,
// given the moment of its last impulse. A force F at an arm r is a torsion spring of
// stiffness F r, which a substep can follow only if the inertia is at least F r h². A body
// with less is lent the rest. The idea is from Andrews, Teichmann and Kry (2017).
func (t *Tuning) Steadying(moment F) F { return t.Carry(moment).Mul(t.H).Mul(C(Lending)) }

// Row is a constraint on one of a joint's numbers.
type Row struct {
	Impulse, Mass, Error F
	Duties
}

// Temper keeps a spring as stiff as it would be for a mass of heft. One whose stiffness
// changed as the bodies moved could be pumped for energy. One that is too fast for the
// substep is damped and relaxed, as a lock is.
func (r *Row) Temper(t *Tuning, heft F) {
	gain, now := heft.Mul(r.Mass.Inverse()).Min(C(1e6)), r.Duties
	now.Stiffness = r.Stiffness.Mul(gain)
	swing := now.Stiffness.Mul(t.H.Square())
	now.Damping = r.Damping.Mul(gain).Max(swing.Sub(C(0.25)).Mul(C(4)).Mul(t.InvH))
	now.Soften(t, t.Joint)
	r.Scale, r.Rate, r.Spring = now.Scale, now.Rate, swing.Less(One).Flag()
}

// Duties says what a row of a joint does to its number: it locks it, limits it,
// drives it or pulls on it.
type Duties struct {
	Scale, Rate F // its Softness
	Speed       F // that a motor aims for
	Least, Most F // force; a limit has a Least of zero
	Spring      F // flag

	Sign, Target F // the error is Sign (number - Target)
	// Rigid flags a lock or a limit. Any other row accelerates the number by
	// -Stiffness error - Damping (its speed - Speed).
	Rigid              F
	Stiffness, Damping F
}

// Soften works out the row's softness for a step. A slow spring is taken explicitly,
// which keeps its energy, and a fast one implicitly, which is stable.
func (d *Duties) Soften(t *Tuning, lock Softness) {
	swing := d.Stiffness.Mul(t.H.Square())
	lead := swing.Add(swing).Min(One).Square()
	yield := lead.Mul(swing).Add(d.Damping.Mul(t.H))
	share := One.Div(One.Add(yield))
	rigid := d.Rigid.Positive()
	d.Scale, d.Rate = Select(rigid, lock.Scale, yield.Mul(share)), Select(rigid, lock.Rate, d.Stiffness.Mul(t.H).Mul(share))
}

// Reading is how a row stands.
type Reading struct{ Impulse, Mass, Error, Speed F }

// Solving returns the row's new impulse.
func (d *Duties) Solving(t *Tuning, r Reading) F { return d.next(t, r, Softness{d.Scale, d.Rate}) }

// Relaxing does the same, but leaves springs alone: the speed that they give is real.
func (d *Duties) Relaxing(t *Tuning, r Reading) F {
	return Select(d.Spring.Positive(), r.Impulse, d.next(t, r, Rigid))
}

// next lets the gap of a limit not yet reached close within the substep, and no more.
func (d *Duties) next(t *Tuning, r Reading, soft Softness) F {
	open := r.Error.Positive().And(d.Least.More(C(-1e-30)))
	scale, rate := Select(open, One, soft.Scale), Select(open, t.InvH, soft.Rate)
	next := scale.Mul(r.Impulse.Sub(r.Mass.Mul(r.Speed.Sub(d.Speed)))).Sub(r.Mass.Mul(rate.Mul(r.Error)))
	return next.Max(d.Least.Mul(t.H)).Min(d.Most.Mul(t.H))
}

// Govern slows a motor to a stop at the limits of what it drives, given the room that
// is left to each. A strong one would otherwise push through them, since they are soft
// and it is not.
func Govern(speed, below, above F, limit Softness) F {
	return speed.Min(above.Mul(limit.Rate)).Max(below.Mul(limit.Rate).Neg())
}
