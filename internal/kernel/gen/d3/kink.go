package d3

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Kink is a block of springs that each pull a bead B of a rope to halfway between its
// neighbours. The energy of that is the square of the curvature, as a rod's is, and
// being linear it needs no axis. It is implicit, and as viscous as a rope is: one that is
// made with a corner would otherwise crack like a whip.
type Kink struct {
	A0, A1, B Ref
	Offset    Vec // of B from halfway, when the step began
	Give      F   // 1 / ω²
	Speed     Vec // what it has added to that offset's in this substep
}

func prepareKinks(s *State, k *Kink) {
	k.Offset = s.between(k.A0, k.B).add(s.between(k.A1, k.B)).scale(C(0.5))
}

func solveKinks(s *State, k *Kink) {
	const lag = 0.02 // its damping over its stiffness, in seconds
	ahead := s.H.Add(C(lag))
	a := loadStrand(s, k.A0, k.A1, [2]F{C(0.5), C(0.5)})
	v := &bodies{a.place, loadEnd(s, k.B, nothing)}
	offset := k.Offset.add(s.Move.Gather(k.B).D.sub(s.strayed(k.A0, k.A1, C(0.5)))).plus(ahead, v.velocity(origin, origin))

	given, give := selectVec(s.Repeat.Positive(), k.Speed, origin), k.Give.Mul(s.InvH)
	change := offset.plus(give, given).scale(One.Div(give.Add(ahead)).Neg())
	k.Speed = given.add(change)
	v.apply(change.scale(v.a.invMass.Add(v.b.invMass).Inverse()), origin, origin)
	a.store(s, v.a)
	v.b.store(s)
}
