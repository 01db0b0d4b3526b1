package rule

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// A contact's point is a row that keeps a gap from going negative.
const (
	SlipSpeed = 0.01 // past which sliding friction takes over from static
	FarGap    = 1e9  // of a point that is not there

	maxPushSpeed = 3 // at which overlapping things part
	touchGap     = 0.005
	clearGap     = 0.0005
)

// Goal takes a point's impulse λ to Scale (λ - m v) - m Bias; see [Softness].
type Goal struct{ Scale, Bias F }

// Change returns how the impulse would change if the point were alone.
func (g Goal) Change(impulse, mass, speed F) F {
	return g.Scale.Mul(impulse.Sub(mass.Mul(speed))).Sub(mass.Mul(g.Bias)).Sub(impulse)
}

// Stiffness returns Loose where both bodies can turn, and otherwise Firm.
func (t *Tuning) Stiffness(loose Mask) Softness {
	return Softness{Select(loose, t.Loose.Scale, t.Firm.Scale), Select(loose, t.Loose.Rate, t.Firm.Rate)}
}

// Solving lets a point close its gap within the substep, and no more. A point
// that overlaps is a soft constraint.
func (t *Tuning) Solving(gap F, soft Softness) Goal {
	open, fastest := gap.Positive(), soft.Scale.Mul(C(-maxPushSpeed))
	return Goal{Select(open, One, soft.Scale), Select(open, gap.Mul(t.InvH), gap.Mul(soft.Rate).Max(fastest))}
}

// Relaxing leaves alone a point that is clear and not pushing. It would be
// judging where the point goes after this substep, perhaps after the step, for
// which the manifold was not made.
func (t *Tuning) Relaxing(gap, impulse F) Goal {
	idle := gap.More(C(clearGap)).And(impulse.Less(C(1e-30)))
	return Goal{One, Select(idle, C(FarGap), gap.Max(Zero).Mul(t.InvH))}
}

// Arrival is how a point came to the end of a step.
type Arrival struct {
	Start, Gap    F // when the step began, and now
	Approach      F // the speed at which it was closing then
	Impulse, Peak F // its own now, and the most that its contact pushed in a substep
	Pull          F // how fast gravity speeds the closing
}

// Bouncing gives back a share of the speed with which a point arrived, where it bounces.
//
// That is not the speed it had when the step began: gravity acted on the way to
// the surface. Semi-implicit Euler conserves u²/2 + g y exactly, where u is the
// velocity half a substep on. Working from that, a perfect bounce neither gains
// nor loses height.
func (t *Tuning) Bouncing(a Arrival, restitution F) (Goal, Mask) {
	lag := a.Pull.Mul(t.Stagger)
	speed := a.Approach.Add(lag).Square().Add(a.Pull.Add(a.Pull).Mul(a.Start.Sub(a.Gap))).Max(Zero).Sqrt()
	arrived := a.Impulse.Positive().Or(a.Gap.Less(C(touchGap)).And(a.Peak.Positive()))
	return Goal{One, restitution.Mul(speed).Add(lag).Neg()}, arrived.And(a.Approach.More(t.BounceSpeed)).And(restitution.Positive())
}

// PressBoth finds the changes of two points' impulses at once. Taken in turn, they
// would tip a box that lands flat. Alone, point i would change by d[i], and each
// unit of change at the other takes c[i] from that:
//
//	Δ[0] = d[0] - c[0] Δ[1],  Δ[1] = d[1] - c[1] Δ[0],  λ + Δ ≥ 0.
//
// Solving the equations for one point and then clamping each in turn gives the
// exact answer, with no cases to branch on.
func PressBoth(impulses, d, c [2]F) [2]F {
	least0, least1 := impulses[0].Neg(), impulses[1].Neg()
	// Points that are close together act as one, and leave the equations singular.
	change0 := d[0].Sub(c[0].Mul(d[1])).Div(One.Sub(c[0].Mul(c[1])).Max(C(0.01))).Max(least0)
	change1 := d[1].Sub(c[1].Mul(change0)).Max(least1)
	return [2]F{d[0].Sub(c[0].Mul(change1)).Max(least0), change1}
}

// News ends a block of contacts, and holds what there is to report of them.
type News struct {
	Touching, Struck F // flags, as of the last step

	Stale   Mask // the manifold is out of date
	Changed Mask // Touching has changed
	Hit     Mask // Struck has come on
}

// Notice takes in a contact's least gap, and the fastest that its points approached.
// A touch ends at a wider gap than it begins, so that it does not flicker.
func (n *News) Notice(t *Tuning, gap, approach, peak F) {
	pushed := peak.Positive()
	touching := pushed.Or(gap.Less(n.Touching.Add(One).Mul(C(touchGap)))).Flag()
	struck := pushed.And(approach.More(t.HitSpeed)).Flag()
	n.Changed, n.Hit = touching.Sub(n.Touching).Abs().Positive(), struck.More(n.Struck)
	n.Touching, n.Struck = touching, struck
}
