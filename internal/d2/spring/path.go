package spring

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// A rope's path runs straight from its first post to each place p where it bends
// round a body, and on to its last post. It is one constraint, as a pulley is:
//
//	C = Σ |p[i+1] - p[i]| - length ≤ 0.
//
// Its impulse acts at every p along the two lines that meet there. The rope's own
// mass does not come into it, so a hammock holds a box of any weight.

// memory is what a rope keeps from step to step.
type memory struct {
	impulse float32 // of the path, in the last substep
	taken   float32 // the impulse that the links are shortened to carry
}

// bend is a post, or a place where the rope touches a body.
type bend struct {
	join   int32
	along  float32
	body   int32
	offset vec.V   // from the body's centre, when the step began
	side   float32 // 1 if the body is on the rope's left, -1 on its right, and 0 for a post
}

// turn is where a bend is now.
type turn struct {
	*bend
	point, arm vec.V
}

// grip is how the path pulls on one body, for each unit of impulse.
type grip struct {
	body   int32
	pull   vec.V
	moment float32
}

func (s *Store) prepareRopes(brushes []body.Brush) {
	b := s.bodies
	s.bends = s.bends[:0]
	for _, brush := range brushes {
		if k := s.joinOf[brush.Spring] - 1; k >= 0 {
			s.bends = append(s.bends, s.bendAt(k, &brush))
		}
	}
	first := int32(0)
	for i := range s.ropes {
		r := &s.ropes[i]
		last := first + int32(len(r.joins)) - 1
		post := func(at body.Anchor, join int32, along float32) bend {
			return bend{join: join, along: along, body: at.Body, offset: b.Pose[at.Body].Q.Rotate(at.Arm)}
		}
		s.bends = append(s.bends, post(r.posts[0], first, -1), post(r.posts[1], last, 2))
		first = last + 1
		if r.impulse *= b.Warmth; !(r.impulse < 1e30) {
			r.impulse = 0
		}
		s.ease(r)
		s.tauten(r)
	}
	slices.SortStableFunc(s.bends, func(p, q bend) int { return cmp.Or(cmp.Compare(p.join, q.join), cmp.Compare(p.along, q.along)) })

	rest := s.bends
	for i := range s.ropes {
		n := 2 + slices.IndexFunc(rest[1:], func(p bend) bool { return p.side == 0 })
		s.ropes[i].bends, rest = rest[:n], rest[n:]
	}
	s.measurePaths()
}

func (s *Store) bendAt(k int32, brush *body.Brush) bend {
	d := &s.springs[brush.Spring].Def
	p := bend{join: k, along: brush.Along, body: brush.Body, offset: brush.Offset, side: 1}
	if s.bodies.Point(d.B).Sub(s.bodies.Point(d.A)).Cross(brush.Normal) < 0 {
		p.side = -1
	}
	if s.joins[k].backward {
		p.along, p.side = 1-p.along, -p.side
	}
	return p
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
	const most, share = 0.06, 0.2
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
			along, distance := t.point.Sub(s.turns[k].point).Split()
			s.addGrip(first, &s.turns[k], along)
			s.addGrip(first, &t, along.Neg())
			length += distance
		}
		r.grips, r.excess = s.grips[first:], length-float32(r.length*r.give)
		r.mass = vec.Inverse(s.mobility(r.grips))
	}
}

// pullTight lists the bends that the rope would press on if it were taut. One
// that turns away from its body drops out, as in a scan for a convex hull. So
// does one that is pinched between two bodies, which hold each other off.
func (s *Store) pullTight(r *rope) {
	s.turns = s.turns[:0]
	for k := range r.bends {
		t := turn{bend: &r.bends[k]}
		if t.side != 0 && (t.pinches(&r.bends[k-1]) || t.pinches(&r.bends[k+1])) {
			continue
		}
		t.point, t.arm = s.bodies.Follow(t.body, t.offset)
		for n := len(s.turns); n > 1; n-- {
			before, last := &s.turns[n-2], &s.turns[n-1]
			in, on := last.point.Sub(before.point), t.point.Sub(last.point)
			if in.Cross(on)*last.side > 0 && on.Dot(on) > 1e-8 {
				break
			}
			s.turns = s.turns[:n-1]
		}
		s.turns = append(s.turns, t)
	}
}

func (p *bend) pinches(o *bend) bool {
	return p.side*o.side < 0 && vec.Abs(float32(p.join-o.join)+p.along-o.along) < 0.5
}

// addGrip adds a pull at a turn to the rope's grips, which start at first.
func (s *Store) addGrip(first int, t *turn, pull vec.V) {
	if s.bodies.Info[t.body].Kind == body.Static {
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
func (s *Store) solvePaths(soft k2.Softness) {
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
		next := max(float32(scale*(r.impulse+float32(r.mass*lengthening)))+float32(r.mass*rate*r.excess), 0)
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
	s.solvePaths(k2.Softness{Scale: 1})
}
