package d2

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Pin is a block of constraints that hold two ends together:
//
//	C = (pB + rB) - (pA + rA) = 0.
type Pin struct {
	Pair
	OffsetA, OffsetB Vec // rA and rB
	Impulse          Vec
	Error            Vec // C
	Ends
}

func (p *Pin) measure(at placed) { p.OffsetA, p.OffsetB, p.Error = at.offsetA, at.offsetB, at.apart }

func (p *Pin) push(v *bodies, impulse Vec) {
	v.apply(impulse, p.OffsetA.cross(impulse), p.OffsetB.cross(impulse))
}

// impulseFor returns the impulse that gives the ends a relative velocity. It
// solves K λ = u, where K = (1/mA + 1/mB) I + Σ r⊥ r⊥ᵀ / inertia, scaled by its
// trace so that the determinant stays in range.
func (p *Pin) impulseFor(v *bodies, u Vec) Vec {
	a, b := p.OffsetA.scale(p.InvInertiaA), p.OffsetB.scale(p.InvInertiaB)
	linear := v.a.InvMass.Add(v.b.InvMass)
	xx := linear.Add(a.Y.Mul(p.OffsetA.Y)).Add(b.Y.Mul(p.OffsetB.Y))
	yy := linear.Add(a.X.Mul(p.OffsetA.X)).Add(b.X.Mul(p.OffsetB.X))
	xy := a.X.Mul(p.OffsetA.Y).Add(b.X.Mul(p.OffsetB.Y)) // negated

	scale := xx.Add(yy).Inverse()
	first, second := Vec{yy, xy}.scale(scale), Vec{xy, xx}.scale(scale)
	determinant := xx.Mul(first.X).Sub(xy.Mul(first.Y))
	return Vec{first.dot(u), second.dot(u)}.scale(determinant.Inverse())
}

// steady lends a body the inertia that it lacks. It keeps its angular momentum, and so gains no energy.
func steady(s *State, body Ref, moment F) {
	spin, v := s.Spin.Gather(body), s.Velocity.Gather(body)
	steadied, slowed := spin, v
	steadied.InvInertia = One.Div(s.Steadying(moment))
	slowed.W = v.W.Mul(steadied.InvInertia.Div(spin.InvInertia))
	short := steadied.InvInertia.Less(spin.InvInertia)
	s.Spin.Update(short, body, spin, steadied)
	s.Velocity.Update(short, body, v, slowed)
}

func steadyPins(s *State, p *Pin) {
	load := p.Impulse.length()
	steady(s, p.A, load.Mul(p.LocalA.length()))
	steady(s, p.B, load.Mul(p.LocalB.length()))
}

func preparePins(s *State, p *Pin) {
	at, _, _ := p.Ends.prepare(s, &p.Pair)
	p.measure(at)
	p.Impulse = Vec{s.Carry(p.Impulse.X), s.Carry(p.Impulse.Y)}
}

func warmPins(s *State, p *Pin) {
	v := p.load(s)
	p.push(v, p.Impulse)
	v.store(s)
}

func (p *Pin) solve(s *State, soft rule.Softness) {
	v := p.load(s)
	wrong := v.velocity(p.OffsetA, p.OffsetB).scale(soft.Scale).add(p.Error.scale(soft.Rate))
	next := p.Impulse.scale(soft.Scale).sub(p.impulseFor(v, wrong))
	p.push(v, next.sub(p.Impulse))
	p.Impulse = next
	v.store(s)
}

func solvePins(s *State, p *Pin) { p.solve(s, s.Joint) }

func relaxPins(s *State, p *Pin) {
	p.measure(p.place(s, &p.Pair))
	p.solve(s, rule.Rigid)
}
