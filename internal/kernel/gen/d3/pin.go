package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Pin is a block of free ball joints, which hold two ends together and do no more:
//
//	C = (pB + rB) - (pA + rA) = 0.
type Pin struct {
	Pair
	OffsetA, OffsetB Vec // rA and rB
	Impulse          Vec
	Error            Vec  // C
	Masses           [6]F // see [rule.Matrix.Lock]
	Ends
}

func pinKernels() []*Kernel {
	return []*Kernel{
		Record("SteadyPins", "lends inertia to bodies that are too light for their pins' loads.", steadyPins),
		Record("PreparePins", "measures each pin for a step.", preparePins),
		Record("WarmPins", "applies the last substep's impulses.", warmPins),
		Record("SolvePins", "draws the ends together.", solvePins),
		Record("RelaxPins", "measures again, and takes back the speed that drawing gave.", relaxPins),
	}
}

// steady asks for the inertia that a body lacks.
func steady(s *State, body Ref, moment F) {
	inertia := s.Inertia.Gather(body)
	steadied := Inertia{inertia.Diagonal, s.Steadying(moment)}
	s.Inertia.Update(steadied.Lent.More(inertia.Lent).And(inertia.Diagonal.sum().Positive()), body, inertia, steadied)
}

func steadyPins(s *State, p *Pin) {
	load := p.Impulse.length()
	steady(s, p.A, load.Mul(p.LocalA.length()))
	steady(s, p.B, load.Mul(p.LocalB.length()))
}

func (p *Pin) measure(v *bodies, at placed) {
	p.OffsetA, p.OffsetB, p.Error = at.offsetA, at.offsetB, at.apart.limit(rule.MostMended)
	v.mobilities(p.Masses[:], alongEach(unturned, at.offsetA, at.offsetB)...)
	rule.Matrix(p.Masses[:]).Lock(One, One, One)
}

var unturned = mat{Vec{One, Zero, Zero}, Vec{Zero, One, Zero}, Vec{Zero, Zero, One}}

func alongEach(axes mat, offsetA, offsetB Vec) []jacobian {
	return []jacobian{along(axes.x, offsetA, offsetB), along(axes.y, offsetA, offsetB), along(axes.z, offsetA, offsetB)}
}

func preparePins(s *State, p *Pin) {
	at := p.Ends.prepare(s, &p.Pair)
	p.measure(p.load(s), at)
	p.Impulse = p.Impulse.each(s.Carry)
}

func warmPins(s *State, p *Pin) {
	v := p.load(s)
	v.strike(p.Impulse, origin, p.OffsetA, p.OffsetB)
	v.store(s)
}

func (p *Pin) solve(s *State, v *bodies, soft rule.Softness) {
	wrong := v.velocity(p.OffsetA, p.OffsetB).scale(soft.Scale).plus(soft.Rate, p.Error)
	next := p.Impulse.scale(soft.Scale).add(vecOf(rule.Matrix(p.Masses[:]).Apply(wrong.list())))
	v.strike(next.sub(p.Impulse), origin, p.OffsetA, p.OffsetB)
	p.Impulse = next
	v.store(s)
}

func solvePins(s *State, p *Pin) { p.solve(s, p.load(s), s.Joint) }

func relaxPins(s *State, p *Pin) {
	at := p.place(s, &p.Pair)
	v := p.load(s)
	p.measure(v, at)
	p.solve(s, v, rule.Rigid)
}

func (v Vec) list() []F { return []F{v.X, v.Y, v.Z} }
func vecOf(x []F) Vec   { return Vec{x[0], x[1], x[2]} }
