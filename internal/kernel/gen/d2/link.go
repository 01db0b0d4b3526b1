package d2

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// pull solves a spring.
func pull(s *State, p *rule.Pull, v *bodies, apart, offsetA, offsetB Vec) {
	velocity := v.b.V.sub(v.a.V)
	if offsetA != origin {
		velocity = v.velocity(offsetA, offsetB)
	}
	axis, length := apart.add(velocity.scale(p.Lead)).split(Vec{One, Zero})
	j := along(axis, offsetA, offsetB)
	next := p.Solve(&s.Tuning, length, velocity.dot(axis), v.mobility(j))
	v.settle(j, &p.Impulse, next)
	v.store(s)
}

// Link is a block of springs between the centres of bodies or particles.
type Link struct {
	A, B    Ref
	Between Vec // when the step began
	rule.Pull
}

func prepareLinks(s *State, l *Link) { l.Between = s.Pose.Gather(l.B).P.sub(s.Pose.Gather(l.A).P) }

func solveLinks(s *State, l *Link) {
	apart := l.Between.add(s.Move.Gather(l.B).D.sub(s.Move.Gather(l.A).D))
	pull(s, &l.Pull, Pair{l.A, l.B, Zero, Zero}.load(s), apart, origin, origin)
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
