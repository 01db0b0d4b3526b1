package d2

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

func (p *Pull) solve(s *State, v *bodies, apart, offsetA, offsetB Vec) {
	velocity := v.b.V.sub(v.a.V)
	if offsetA != origin {
		velocity = v.velocity(offsetA, offsetB)
	}
	axis, length := apart.add(velocity.scale(p.Lead)).split(Vec{One, Zero})
	j := along(axis, offsetA, offsetB)
	stretch := length.Sub(p.Length)

	p.Impulse = Select(s.Repeat.Positive(), p.Impulse, Zero)
	excess := stretch.Add(p.Lag.Mul(velocity.dot(axis))).Add(p.Give.Mul(p.Impulse))
	next := p.Impulse.Sub(excess.Mul(p.Give.Add(p.Lead.Add(p.Lag).Mul(v.mobility(j))).Inverse()))
	taut := Select(stretch.Less(Zero).And(p.Impulse.More(C(-1e-30))), Zero, next.Min(Zero))
	v.settle(j, &p.Impulse, Select(p.Slack.Positive(), taut, next))
	v.store(s)
}

// Link is a block of springs between the centres of bodies or particles.
type Link struct {
	A, B    Ref
	Between Vec // when the step began
	Pull
}

func prepareLinks(s *State, l *Link) { l.Between = s.Pose.Gather(l.B).P.sub(s.Pose.Gather(l.A).P) }

func solveLinks(s *State, l *Link) {
	apart := l.Between.add(s.Move.Gather(l.B).D.sub(s.Move.Gather(l.A).D))
	l.solve(s, Pair{l.A, l.B, Zero, Zero}.load(s), apart, origin, origin)
}

// Tie is a block of springs with an end off a body's centre.
type Tie struct {
	Pair
	Ends
	Pull
}

func prepareTies(s *State, t *Tie) { t.Ends.prepare(s, &t.Pair) }

func solveTies(s *State, t *Tie) {
	at := t.place(s, &t.Pair)
	t.solve(s, t.load(s), at.apart, at.offsetA, at.offsetB)
}
