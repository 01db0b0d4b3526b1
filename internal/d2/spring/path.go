package spring

import (
	"slices"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/roster"
)

// A rope's path is the line that it would take if pulled tight: straight from its
// first post to each circle that it bends round, along an arc, and so on to its
// last post. It is one constraint, as a rope through pulleys is:
//
//	C = Σ straights + Σ arcs - length ≤ 0.
//
// Its impulse acts on each circle's centre, along the two straights that meet
// there. The rope's own mass does not come into it, so a hammock holds a box of
// any weight.

// maxHaulSpeed is how fast a path that is too long is drawn in, in m/s.
const maxHaulSpeed = 3

// memory is what a rope keeps from step to step.
type memory struct {
	impulse float32 // of the path, in the last substep
	taken   float32 // the impulse that the links are shortened to carry
}

// grip is how the path pulls on one body, for each unit of impulse.
type grip struct {
	body   int32
	pull   vec.V
	moment float32
}

func (s *Store) prepareRopes(brushes []body.Brush) {
	s.findBends(brushes)
	for i := range s.ropes {
		r := &s.ropes[i]
		if r.impulse *= s.bodies.Warmth; !(r.impulse < 1e30) {
			r.impulse = 0
		}
		s.ease(r)
		s.tauten(r)
	}
	s.measurePaths()
}

// ease lets a rope between fixed posts be a little longer than the gap. Were it
// quite straight, it would need endless force to hold anything up.
func (s *Store) ease(r *rope) {
	b, from, to := s.bodies, r.posts[0], r.posts[1]
	if r.give = 1; b.Node(from.Body) == 0 && b.Node(to.Body) == 0 {
		r.give = max(1, 1.005*b.Point(to).Sub(b.Point(from)).Len()/r.length)
	}
}

// tauten shortens the links of a loaded rope until they share its load, as far
// as their masses allow. Otherwise they would droop beside the taut path, and
// have no grip on what they run over.
func (s *Store) tauten(r *rope) {
	const most, share = 0.02, 0.2
	if r.taken == 0 && r.impulse == 0 {
		return
	}
	r.taken = min(r.taken+float32(share*(r.impulse-r.taken)), 4*r.impulse)
	shortening := float32(r.taken * s.h * s.bodies.Velocity[r.joins[0].next].InvMass / stickPasses)
	for _, j := range r.joins {
		pull, k := s.pull(j.spring)
		length := s.springs[j.spring].Length
		pull.Length[k] = length - min(shortening, float32(most*length))
	}
}

// measurePaths finds each path as the bodies lie now.
func (s *Store) measurePaths() {
	s.grips = s.grips[:0]
	for i := range s.ropes {
		r := &s.ropes[i]
		s.pullTight(r)
		first, length := len(s.grips), float32(0)
		for k, t := range s.turns[1:] {
			before := &s.turns[k]
			s.addGrip(first, before, t.in)
			s.addGrip(first, &t, t.in.Neg())
			length += t.straight + before.arc
		}
		r.grips, r.excess = s.grips[first:], length-float32(r.length*r.give)
		r.mass = f32.Inverse(s.mobility(r.grips))
	}
}

// addGrip adds a pull at a turn to the rope's grips, which start at first.
func (s *Store) addGrip(first int, t *turn, pull vec.V) {
	if s.bodies.Info[t.body].Kind == roster.Static {
		return
	}
	k := first + slices.IndexFunc(s.grips[first:], func(g grip) bool { return g.body == t.body })
	if k < first {
		k, s.grips = len(s.grips), append(s.grips, grip{body: t.body})
	}
	g := &s.grips[k]
	g.pull, g.moment = g.pull.Add(pull), g.moment+t.arm.Cross(pull)
}

// mobility returns how fast a unit impulse shortens a path. A bend that is all
// but straight is given a little, or it would be flung as if from a bow.
func (s *Store) mobility(grips []grip) (sum float32) {
	for _, g := range grips {
		sum += float32(s.bodies.Velocity[g.body].InvMass*max(g.pull.Dot(g.pull), 0.01)) +
			float32(s.bodies.Spin[g.body].InvInertia*g.moment*g.moment)
	}
	return sum
}

func (s *Store) haul(r *rope, impulse float32) {
	for _, g := range r.grips {
		s.bodies.Push(g.body, g.pull.Scale(impulse), g.moment*impulse)
	}
}

// Warm applies the paths' impulses from the last substep.
func (s *Store) Warm() {
	for i := range s.ropes {
		s.haul(&s.ropes[i], s.ropes[i].impulse)
	}
}

// solvePaths lets a slack path come taut within the substep, and no more. One
// that is too long is a soft constraint.
func (s *Store) solvePaths(soft kernel.Softness) {
	for i := range s.ropes {
		r := &s.ropes[i]
		var lengthening float32
		for _, g := range r.grips {
			v := &s.bodies.Velocity[g.body]
			lengthening -= v.V.Dot(g.pull) + float32(v.W*g.moment)
		}
		scale, rate := soft.Scale, soft.Rate
		if r.excess < 0 {
			scale, rate = 1, s.bodies.InvH
		}
		next := max(float32(scale*(r.impulse+float32(r.mass*lengthening)))+float32(r.mass*min(rate*r.excess, maxHaulSpeed)), 0)
		if r.mass == 0 {
			next = 0
		}
		s.haul(r, next-r.impulse)
		r.impulse = next
	}
}

// Relax measures the paths again, and takes back the speed that correcting gave.
func (s *Store) Relax() {
	s.measurePaths()
	s.solvePaths(kernel.Softness{Scale: 1})
}
