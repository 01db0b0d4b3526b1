package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

func springKernels() []*Kernel {
	return []*Kernel{
		Record("PrepareLinks", "notes where the ends of each link start.", prepareLinks),
		Record("SolveLinks", "applies springs between centres.", solveLinks),
		Record("PrepareTies", "notes where the bodies of each tie start.", prepareTies),
		Record("SolveTies", "applies springs with an end off a centre.", solveTies),
		Record("PrepareKinks", "notes how ropes are bent at the start.", prepareKinks),
		Record("SolveKinks", "straightens ropes.", solveKinks),
	}
}

// pull solves a spring.
func pull(s *State, p *rule.Pull, v *bodies, apart, offsetA, offsetB Vec) {
	velocity := v.velocity(offsetA, offsetB)
	axis, length := apart.plus(p.Lead, velocity).split(Vec{One, Zero, Zero})
	j := along(axis, offsetA, offsetB)
	next := p.Solve(&s.Tuning, length, velocity.dot(axis), v.mobility(j))
	v.settle(j, &p.Impulse, next)
	v.store(s)
}

// between returns the way from one centre to another when the step began.
func (s *State) between(from, to Ref) Vec {
	return s.Position.Gather(to).P.sub(s.Position.Gather(from).P)
}

// parted returns what has been added to that since.
func (s *State) parted(from, to Ref) Vec { return s.Move.Gather(to).D.sub(s.Move.Gather(from).D) }

// Link is a block of springs between the centres of bodies or particles.
type Link struct {
	A, B    Ref
	Between Vec // when the step began
	rule.Pull
}

func prepareLinks(s *State, l *Link) { l.Between = s.between(l.A, l.B) }

func solveLinks(s *State, l *Link) {
	pull(s, &l.Pull, Pair{l.A, l.B, nothing, nothing}.load(s), l.Between.add(s.parted(l.A, l.B)), origin, origin)
}

// Tie is a block of springs with an end off a body's centre.
type Tie struct {
	Pair
	Ends
	rule.Pull
}

func prepareTies(s *State, t *Tie) { t.Ends.prepare(s, &t.Pair) }

func solveTies(s *State, t *Tie) {
	at := t.place(s, &t.Pair)
	pull(s, &t.Pull, t.load(s), at.apart, at.offsetA, at.offsetB)
}
