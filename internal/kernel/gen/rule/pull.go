package rule

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Pull is a spring of constant k and damping c. Its stretch C is judged a
// little ahead, where the ends would be after a time θh, and its impulse is
//
//	λ = -h (k C + c v).
//
// At θ = 0 this is the explicit rule, which keeps a spring's energy but is
// stable only for slow ones. At θ = 1 it is the implicit rule, which is always
// stable and damps. That is XPBD (Macklin, Müller and Chentanez, 2016) applied
// to velocities. Dividing through by k lets it be infinite.
type Pull struct {
	Length  F
	Give    F // 1 / (k h)
	Lead    F // θ h
	Lag     F // c / k
	Slack   F // flag: it never pushes
	Impulse F // in the last substep
}

// Solve returns the next impulse of a spring whose ends are about to be a length
// apart, and are parting at a speed.
func (p *Pull) Solve(t *Tuning, length, speed, mobility F) F {
	stretch := length.Sub(p.Length)
	p.Impulse = Select(t.Repeat.Positive(), p.Impulse, Zero)
	excess := stretch.Add(p.Lag.Mul(speed)).Add(p.Give.Mul(p.Impulse))
	next := p.Impulse.Sub(excess.Mul(p.Give.Add(p.Lead.Add(p.Lag).Mul(mobility)).Inverse()))
	taut := Select(stretch.Less(Zero).And(p.Impulse.More(C(-1e-30))), Zero, next.Min(Zero))
	return Select(p.Slack.Positive(), taut, next)
}
