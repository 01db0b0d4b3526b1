package spring

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/f32"
)

// bend is a post, or a circle on a body that the rope may be going round.
type bend struct {
	join   int32
	along  float32
	body   int32
	offset vec.V   // of the centre from the body's, when the step began
	radius float32 // positive if the body is on the rope's left, and zero for a post
	// The rope's direction where it first and last touches, and the angle that it
	// turns through between, which on a drum may be many turns.
	enter, leave vec.V
	wrap         float32
}

// turn is where a bend is now.
type turn struct {
	*bend
	center, arm   vec.V
	in            vec.V // the direction of the straight that leads to it
	straight, arc float32
}

// findBends lists each rope's bends in order, from post to post.
func (s *Store) findBends(brushes []body.Brush) {
	s.bends = s.bends[:0]
	for _, brush := range brushes {
		if k, ok := s.Bending(brush.Spring, brush.Body, brush.Radius); ok {
			s.bends = append(s.bends, s.bendAt(k, &brush))
		}
	}
	post := func(at body.Anchor, join int32, along float32) bend {
		return bend{join: join, along: along, body: at.Body, offset: s.bodies.Pose[at.Body].Q.Rotate(at.Arm)}
	}
	first := int32(0)
	for i := range s.Ropes {
		r := &s.Ropes[i]
		last := first + int32(len(r.Joins)) - 1
		s.bends, first = append(s.bends, post(r.Posts[0], first, -1), post(r.Posts[1], last, 2)), last+1
	}
	slices.SortStableFunc(s.bends, func(p, q bend) int { return cmp.Or(cmp.Compare(p.join, q.join), cmp.Compare(p.along, q.along)) })

	rest := s.bends
	s.paths = s.paths[:0]
	for range s.Ropes {
		n := 2 + slices.IndexFunc(rest[1:], func(p bend) bool { return p.radius == 0 })
		s.paths, rest = append(s.paths, path{bends: merge(rest[:n])}), rest[n:]
	}
}

func (s *Store) bendAt(k int32, brush *body.Brush) bend {
	d := s.Def(brush.Spring)
	p := bend{join: k, along: brush.Along, body: brush.Body, offset: brush.Offset, radius: brush.Radius, enter: brush.Normal.Perp().Neg()}
	forward := s.bodies.Point(d.B).Sub(s.bodies.Point(d.A))
	if s.Joins[k].Backward {
		p.along, forward = 1-p.along, forward.Neg()
	}
	if forward.Dot(p.enter) < 0 {
		p.radius, p.enter = -p.radius, p.enter.Neg()
	}
	p.leave = p.enter
	return p
}

// merge makes one bend of each run on the same circle, in place. It drops those
// that are pinched between two bodies, which hold each other off.
func merge(bends []bend) []bend {
	kept, before := bends[:1], bends[0]
	for k := 1; k < len(bends); k++ {
		p, last := bends[k], &kept[len(kept)-1]
		switch {
		case p.radius != 0 && (p.pinches(&before) || p.pinches(&bends[k+1])):
		case p.radius != 0 && p.radius == last.radius && p.body == last.body && p.offset.Sub(last.offset).Len() < 0.002:
			last.wrap, last.leave = last.wrap+angle(last.leave, p.enter), p.leave
		default:
			kept = append(kept, p)
		}
		before = p
	}
	return kept
}

func (p *bend) pinches(o *bend) bool {
	return p.body != o.body && p.radius*o.radius < 0 && f32.Abs(float32(p.join-o.join)+p.along-o.along) < 0.5
}

func angle(from, to vec.V) float32 {
	return float32(exact.Atan2(float64(from.Cross(to)), float64(from.Dot(to))))
}

// pullTight lists the bends that the rope would press on if it were taut. One
// that it would turn away from drops out, as in a scan for a convex hull.
func (s *Store) pullTight(p *path) {
	s.turns = s.turns[:0]
	for k := range p.bends {
		t := turn{bend: &p.bends[k]}
		t.center, t.arm = s.bodies.Follow(t.body, t.offset)
		for n := len(s.turns); n > 0; n-- {
			last := &s.turns[n-1]
			fits := t.reach(last)
			if n == 1 {
				if !fits && t.radius != 0 {
					t.bend = nil
				}
				break
			}
			if last.arc = float32(last.radius * (angle(last.in, last.enter) + last.wrap + angle(last.leave, t.in))); fits && last.arc > 0 {
				break
			}
			s.turns = s.turns[:n-1]
		}
		if t.bend != nil {
			s.turns = append(s.turns, t)
		}
	}
}

// reach finds the straight from one circle to the next, which touches both. It
// reports false if one is so far inside the other that there is nothing like one.
func (t *turn) reach(from *turn) bool {
	direction, distance := t.center.Sub(from.center).Split()
	across := t.radius - from.radius
	sin := f32.Clamp(across*f32.Inverse(distance), -1, 1)
	cos := f32.Sqrt(1 - float32(sin*sin))
	t.in, t.straight = vec.Rot{Cos: cos, Sin: -sin}.Rotate(direction), float32(distance*cos)
	return distance > 1e-4 && distance > f32.Abs(across)/2
}
