package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Edge is a block of places where a body B touches a solid spring, a share T of
// the way from A0 to A1.
type Edge struct {
	A0, A1, B   Ref
	T           F
	Offset      Vec // of the place on B's surface, from its centre
	InvInertiaB Sym
	Rub
}

// Crossing is a block of places where two solid springs touch, shares T and U of
// the way along them.
type Crossing struct {
	A0, A1, B0, B1 Ref
	T, U           F
	Rub
}

// Rub is a contact of one point, with friction.
type Rub struct {
	Normal     Vec // from A to B
	Gap, Start F   // now, and when the step began
	Impulse    F
	Slide      Vec // the impulse of friction

	Mass, SlideMass, Friction F
	Leeway                    F // how far the two can be pressed into each other
}

func edgeKernels() []*Kernel {
	return []*Kernel{
		Record("PrepareEdges", "finds the masses with which bodies meet solid springs.", prepareEdges),
		Record("WarmEdges", "is WarmContacts for those.", warmEdges),
		Record("SolveEdges", "is SolveContacts for those.", solveEdges),
		Record("RelaxEdges", "is RelaxContacts for those.", relaxEdges),
		Record("PrepareCrossings", "finds the masses with which solid springs meet each other.", prepareCrossings),
		Record("WarmCrossings", "is WarmContacts for those.", warmCrossings),
		Record("SolveCrossings", "is SolveContacts for those.", solveCrossings),
		Record("StopCrossings", "keeps them from being pressed through each other.", stopCrossings),
		Record("RelaxCrossings", "is RelaxContacts for those.", relaxCrossings),
	}
}

// strand is a place on a solid spring, while a kernel takes it for a particle.
type strand struct {
	ends    [2]end
	weights [2]F
	place   end
}

// weigh returns the share of each end in a place along a spring.
func weigh(along F) [2]F { return [2]F{One.Sub(along), along} }

func loadStrand(s *State, from, to Ref, weights [2]F) *strand {
	t := &strand{ends: [2]end{loadEnd(s, from, nothing), loadEnd(s, to, nothing)}, weights: weights}
	t.place = end{screw: screw{origin, origin}, invMass: Zero, invInertia: nothing}
	for i, e := range t.ends {
		t.place.linear = t.place.linear.plus(weights[i], e.linear)
		t.place.invMass = t.place.invMass.Add(weights[i].Mul(e.invMass).Mul(weights[i]))
	}
	return t
}

// store shares out between the ends the impulse that took the place to a new motion.
func (t *strand) store(s *State, now end) {
	impulse := now.linear.sub(t.place.linear).scale(t.place.invMass.Inverse())
	for i, e := range t.ends {
		e.linear = e.linear.plus(t.weights[i].Mul(e.invMass), impulse)
		e.store(s)
	}
}

// strayed returns how far a place on a spring has moved since the step began.
func (s *State) strayed(from, to Ref, along F) Vec {
	return s.Move.Gather(from).D.plus(along, s.parted(from, to))
}

// rubbing is a Rub while a kernel works on it.
type rubbing struct {
	*Rub
	*bodies
	offset Vec // on B
}

func (e *Edge) work(s *State, rows func(rubbing)) {
	a := loadStrand(s, e.A0, e.A1, weigh(e.T))
	v := &bodies{a.place, loadEnd(s, e.B, e.InvInertiaB)}
	rows(rubbing{&e.Rub, v, e.Offset})
	a.store(s, v.a)
	v.b.store(s)
}

func (c *Crossing) work(s *State, rows func(rubbing)) {
	a, b := loadStrand(s, c.A0, c.A1, weigh(c.T)), loadStrand(s, c.B0, c.B1, weigh(c.U))
	v := &bodies{a.place, b.place}
	rows(rubbing{&c.Rub, v, origin})
	a.store(s, v.a)
	b.store(s, v.b)
}

func (r rubbing) row(axis Vec) jacobian { return along(axis, origin, r.offset) }

// prepare gives sliding the least mass that it has in any direction; see [Contact.prepareGrip].
func (r rubbing) prepare(s *State) {
	tangent := r.Normal.perp()
	first, second := r.row(tangent), r.row(r.Normal.cross(tangent))
	r.Mass = r.mobility(r.row(r.Normal)).Inverse()
	r.SlideMass = r.mobility(first).Max(r.mobility(second)).Add(r.coupling(first, second).Abs()).Inverse()
	slide := r.Slide.each(s.Carry)
	r.Gap, r.Impulse, r.Slide = r.Start, s.Carry(r.Impulse), slide.plus(slide.dot(r.Normal).Neg(), r.Normal)
}

func (r rubbing) warm() { r.strike(r.Slide.plus(r.Impulse, r.Normal), origin, origin, r.offset) }

func (r rubbing) press(goal rule.Goal) {
	j := r.row(r.Normal)
	r.settle(j, &r.Impulse, r.Impulse.Add(goal.Change(r.Impulse, r.Mass, r.speed(j))).Max(Zero))
}

// stop is hard. The soft row is only as stiff as a few light particles allow, and a load
// would draw a rope through something thin. The stop keeps no impulse.
func (r rubbing) stop(s *State) {
	const mending = 0.25 // the share of any excess that goes in a substep
	j, room := r.row(r.Normal), r.Gap.Add(r.Leeway)
	spare := r.speed(j).Add(room.Max(room.Mul(C(mending))).Mul(s.InvH))
	r.push(j, spare.Min(Zero).Mul(r.Mass).Neg())
}

// relax takes how far B's place has moved from A's.
func (r rubbing) relax(s *State, moved Vec) {
	r.Gap = r.Start.Add(moved.dot(r.Normal))
	r.press(s.Relaxing(r.Gap, r.Impulse))

	slip := r.velocity(origin, r.offset)
	slip = slip.plus(slip.dot(r.Normal).Neg(), r.Normal)
	slide := r.Slide.sub(slip.scale(r.SlideMass)).within(r.Friction.Mul(r.Impulse))
	r.strike(slide.sub(r.Slide), origin, origin, r.offset)
	r.Slide = slide
}

func prepareEdges(s *State, e *Edge) {
	e.InvInertiaB = s.invInertia(e.B)
	rubbing{&e.Rub, &bodies{loadStrand(s, e.A0, e.A1, weigh(e.T)).place, loadEnd(s, e.B, e.InvInertiaB)}, e.Offset}.prepare(s)
}

func warmEdges(s *State, e *Edge) { e.work(s, rubbing.warm) }

func solveEdges(s *State, e *Edge) {
	e.work(s, func(r rubbing) {
		r.press(s.Solving(r.Gap, s.Firm))
		r.stop(s)
	})
}

func relaxEdges(s *State, e *Edge) {
	moved := screw{s.Move.Gather(e.B).D, s.Turn.Gather(e.B).D.within(One)}.at(e.Offset).sub(s.strayed(e.A0, e.A1, e.T))
	e.work(s, func(r rubbing) { r.relax(s, moved) })
}

func prepareCrossings(s *State, c *Crossing) {
	rubbing{&c.Rub, &bodies{loadStrand(s, c.A0, c.A1, weigh(c.T)).place, loadStrand(s, c.B0, c.B1, weigh(c.U)).place}, origin}.prepare(s)
}

func warmCrossings(s *State, c *Crossing) { c.work(s, rubbing.warm) }

func solveCrossings(s *State, c *Crossing) {
	c.work(s, func(r rubbing) { r.press(s.Solving(r.Gap, s.Firm)) })
}

func stopCrossings(s *State, c *Crossing) { c.work(s, func(r rubbing) { r.stop(s) }) }

func relaxCrossings(s *State, c *Crossing) {
	moved := s.strayed(c.B0, c.B1, c.U).sub(s.strayed(c.A0, c.A1, c.T))
	c.work(s, func(r rubbing) { r.relax(s, moved) })
}
