package links

import "github.com/jostle/jostle/internal/kernel"

// A rope's path is the line that it would take if pulled tight: straight from its
// first post to each thing that it bends round, along an arc, and so on to its
// last post. It is one constraint, as a rope through pulleys is:
//
//	C = Σ straights + Σ arcs - length ≤ 0.
//
// Its impulse acts on each of those things, along the two straights that meet
// there. The rope's own mass does not come into it, so a hammock holds a box of
// any weight. Each world finds the line for itself.

// maxHaulSpeed is how fast a path that is too long is drawn in, in m/s.
const maxHaulSpeed = 3

// LeastPull is the least square of the pull on a body that a path's mass counts. A
// bend that is all but straight would otherwise be flung, as if from a bow.
const LeastPull = 0.01

// memory is what a rope keeps from step to step.
type memory struct {
	Impulse float32 // of the path, in the last substep
	taken   float32 // the impulse that the links are shortened to carry
	// The length of the path when it was last solved, and how much of that is excused.
	last, excused float32
}

// Path is a rope's path in one substep.
type Path struct{ Length, Mass float32 }

func (l *Ledger[V]) prepareRopes() {
	for i := range l.Ropes {
		r := &l.Ropes[i]
		r.memory = &l.springs[r.Joins[0].Spring].memory
		if r.Impulse *= l.tuning.Warmth; !(r.Impulse < 1e30) {
			r.Impulse = 0
		}
		l.ease(r)
		l.tauten(r)
	}
}

// ease lets a rope between fixed posts be a little longer than the gap. Were it
// quite straight, it would need endless force to hold anything up.
func (l *Ledger[V]) ease(r *Rope[V]) {
	l.gap.A, l.gap.B = r.Posts[0], r.Posts[1]
	if r.give = 1; l.bodies.Node(l.gap.A.Body) == 0 && l.bodies.Node(l.gap.B.Body) == 0 {
		r.give = max(1, 1.005*l.space.Span(&l.gap)/r.length)
	}
}

// tauten shortens the links of a loaded rope until they share its load, as far
// as their masses allow. Otherwise they would droop beside the taut path, and
// have no grip on what they run over.
func (l *Ledger[V]) tauten(r *Rope[V]) {
	const most, share, rate = 0.02, 0.2, 2.4
	if r.taken == 0 && r.Impulse == 0 {
		return
	}
	if l.Gradual {
		r.taken = max(r.taken+float32(min(rate*l.tuning.Dt, share)*(r.Impulse-r.taken))-1e-9, 0)
	} else {
		r.taken = min(r.taken+float32(share*(r.Impulse-r.taken)), 4*r.Impulse)
	}
	shortening := float32(r.taken * l.h * l.invMass(r.Joins[0].Next) / stickPasses)
	for _, j := range r.Joins {
		pull, k := l.space.Pull(j.Spring)
		length := l.springs[j.Spring].Length
		pull.Length[k] = length - min(shortening, float32(most*length))
	}
}

// Excuse takes a path that has been found afresh. If it has grown too long only by
// that, it is drawn in slowly. Otherwise trembling links would jerk their load, and the
// load would keep them trembling.
func (r *Rope[V]) Excuse(p Path) {
	const most, kept = 0.005, 0.95
	excess := min(p.Length-float32(r.length*r.give), float32(most*r.length))
	r.excused = kept * max(min(r.excused+p.Length-r.last, excess), 0)
}

// Haul solves a path that is lengthening at a speed, and returns the change in its
// impulse. It lets a slack one come taut within the substep, and no more. One that
// is too long is a soft constraint.
func (r *Rope[V]) Haul(p Path, lengthening, invH float32, soft kernel.Softness) float32 {
	r.last = p.Length
	excess := p.Length - r.excused - float32(r.length*r.give)
	if excess < 0 {
		soft = kernel.Softness{Scale: 1, Rate: invH}
	}
	next := max(float32(soft.Scale*(r.Impulse+float32(p.Mass*lengthening)))+float32(p.Mass*min(soft.Rate*excess, maxHaulSpeed)), 0)
	if p.Mass == 0 {
		next = 0
	}
	change := next - r.Impulse
	r.Impulse = next
	return change
}

// Bending returns the place in Joins of a spring that touches a body, if it is in a
// rope that may bend there. Within a radius of where a rope is tied to the body, it
// is on neither side of it.
func (l *Ledger[V]) Bending(spring, body int32, radius float32) (join int32, ok bool) {
	if join = l.joinOf[spring] - 1; join < 0 {
		return 0, false
	}
	j := &l.Joins[join]
	r := &l.Ropes[j.rope]
	middle := j.reached - float32(l.springs[spring].Length/2)
	byPost := body == r.Posts[0].Body && middle < radius || body == r.Posts[1].Body && r.length-middle < radius
	return join, !byPost
}
