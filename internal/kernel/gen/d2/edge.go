package d2

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Edge is a block of points where a body B touches a solid spring or a soft body,
// a share T of the way from particle A0 to particle A1. Only the first of its
// points is used.
type Edge struct {
	A0, A1, B   Ref
	T           F
	InvInertiaB F
	Leeway      F // how far a soft body's skin can be dented
	Rows
}

var edgeModel = model{points: 1, spin: true, grip: true}

// work runs a contact's rows with the touched place of the spring as body A,
// and shares out the impulse that it took between the particles.
func (e *Edge) work(s *State, rows func(v *bodies)) {
	a0, a1, b := s.Velocity.Gather(e.A0), s.Velocity.Gather(e.A1), s.Velocity.Gather(e.B)
	share0, share1 := a0.InvMass.Mul(One.Sub(e.T)), a1.InvMass.Mul(e.T)
	place := Velocity{e.mix(a0.V, a1.V), Zero, share0.Mul(One.Sub(e.T)).Add(share1.Mul(e.T))}

	v := &bodies{pair: Pair{InvInertiaA: Zero, InvInertiaB: e.InvInertiaB}, a: place, b: b}
	rows(v)

	impulse := v.a.V.sub(place.V).scale(place.InvMass.Inverse())
	s.Velocity.Update(a0.InvMass.Positive(), e.A0, a0, Velocity{a0.V.add(impulse.scale(share0)), a0.W, a0.InvMass})
	s.Velocity.Update(a1.InvMass.Positive(), e.A1, a1, Velocity{a1.V.add(impulse.scale(share1)), a1.W, a1.InvMass})
	s.Velocity.Update(b.InvMass.Positive(), e.B, b, v.b)
}

func (e *Edge) mix(at0, at1 Vec) Vec { return at0.add(at1.sub(at0).scale(e.T)) }

func warmEdges(s *State, e *Edge) {
	e.work(s, func(v *bodies) { edgeModel.warmRows(v, &e.Rows) })
}

func solveEdges(s *State, e *Edge) {
	e.work(s, func(v *bodies) { edgeModel.solveRows(s, v, &e.Rows, s.Firm) })
}

// solveSkins follows the soft row with a hard stop. The soft row is only as stiff
// as one particle's mass allows, and the whole body may be pressing on it. The
// stop keeps no impulse and pushes nothing back out, so it can only lose energy.
func solveSkins(s *State, e *Edge) {
	e.work(s, func(v *bodies) {
		edgeModel.solveRows(s, v, &e.Rows, s.Firm)
		point, j := &e.Points[0], e.normal(0)
		spare := v.speed(j).Add(point.Gap.Add(e.Leeway).Max(Zero).Mul(s.InvH))
		v.push(j, spare.Min(Zero).Mul(point.Mass).Neg())
	})
}

func relaxEdges(s *State, e *Edge) {
	place := Move{D: e.mix(s.Move.Gather(e.A0).D, s.Move.Gather(e.A1).D), Turn: Zero}
	edgeModel.measure(&e.Rows, place, s.Move.Gather(e.B))
	e.work(s, func(v *bodies) { edgeModel.relaxRows(s, v, &e.Rows) })
}
