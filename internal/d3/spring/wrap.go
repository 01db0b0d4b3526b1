package spring

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// In space a rope can also slide sideways, and its shortest line over a sphere is to
// fall off. So the path does not look for one. It goes by way of the places where the
// links touch, and they slide or stay as friction has it.

// wrap is a post, or a run of touches round one edge or one round thing.
type wrap struct {
	join  int32
	along float32
	body  int32
	// The first and last touches, which start out in the world's orientation about
	// the body's centre, and end up in its frame.
	first, last hoop
	// The angle and the length between them, which on a drum may be many turns.
	angle, length float32
}

// turn is where a wrap is now, and the straight that leads to it.
type turn struct {
	*wrap
	enter, leave  hoop
	from, to      vec.V // where the straight touches the hoop before and this one
	in            vec.V // its direction
	straight, arc float32
}

// findWraps lists each rope's wraps in order, from post to post.
func (s *Store) findWraps(brushes []body.Brush) {
	s.wraps = s.wraps[:0]
	for k := range brushes {
		s.addWrap(&brushes[k])
	}
	post := func(at body.Anchor, join int32, along float32) wrap {
		h := hoop{center: s.bodies.Rotation[at.Body].Rotate(at.Arm)}
		return wrap{join: join, along: along, body: at.Body, first: h, last: h}
	}
	first := int32(0)
	for i := range s.Ropes {
		r := &s.Ropes[i]
		last := first + int32(len(r.Joins)) - 1
		s.wraps, first = append(s.wraps, post(r.Posts[0], first, -1), post(r.Posts[1], last, 2)), last+1
	}
	slices.SortStableFunc(s.wraps, func(p, q wrap) int { return cmp.Or(cmp.Compare(p.join, q.join), cmp.Compare(p.along, q.along)) })

	rest := s.wraps
	s.paths = s.paths[:0]
	for range s.Ropes {
		n := 2 + slices.IndexFunc(rest[1:], func(p wrap) bool { return p.first.radius == 0 })
		wraps := merge(rest[:n])
		for k := range wraps {
			p := &wraps[k]
			back := vec.Pose{Q: s.bodies.Rotation[p.body].Inverse()}
			p.first, p.last = p.first.carried(back), p.last.carried(back)
		}
		s.paths, rest = append(s.paths, path{wraps: wraps}), rest[n:]
	}
}

// addWrap takes a touch that is on the side of a rope's link, rather than ahead of it.
func (s *Store) addWrap(brush *body.Brush) {
	const leastSin = 0.9
	join, ok := s.Bending(brush.Spring, brush.Body, brush.Radius)
	if !ok {
		return
	}
	a, b := s.Graph.Ends(brush.Spring)
	along := brush.Along
	if s.Joins[join].Backward {
		a, b, along = b, a, 1-along
	}
	forward, _ := s.bodies.Position[b].P.Sub(s.bodies.Position[a].P).Split()
	if axis, sin := forward.Cross(brush.Normal).Split(); sin > leastSin {
		h := hoop{brush.Offset, brush.Normal.Neg(), axis, brush.Radius}
		s.wraps = append(s.wraps, wrap{join: join, along: along, body: brush.Body, first: h, last: h})
	}
}

// merge makes one wrap of each run, in place. It drops the touches that are pinched
// between two bodies, which hold each other off.
func merge(wraps []wrap) []wrap {
	kept, before := wraps[:1], wraps[0]
	for k := 1; k < len(wraps); k++ {
		p := wraps[k]
		if p.first.radius == 0 || !p.pinches(&before) && !p.pinches(&wraps[k+1]) && !kept[len(kept)-1].extend(&p) {
			kept = append(kept, p)
		}
		before = p
	}
	return kept
}

func (p *wrap) pinches(o *wrap) bool {
	return p.body != o.body && p.first.out.Dot(o.first.out) < 0 && f32.Abs(float32(p.join-o.join)+p.along-o.along) < 0.5
}

// extend takes in the next touch if it is on the same point or line of the body's core.
// Unrolled, the helix between them is a straight line.
func (p *wrap) extend(next *wrap) bool {
	const near = 0.002
	from, to := &p.last, &next.first
	if p.body != next.body || from.radius != to.radius {
		return false
	}
	shift, normal := to.center.Sub(from.center), from.out.Cross(to.out)
	if shift.Len() > near && (normal.Len() < 0.01 || max(f32.Abs(shift.Dot(from.out)), f32.Abs(shift.Dot(to.out))) > near) {
		return false
	}
	between := hoop{}
	if between.axis, _ = normal.Split(); between.axis.Dot(from.axis) < 0 {
		between.axis = between.axis.Neg()
	}
	angle := between.angle(from.out, to.out)
	length := vec.V{X: angle * from.radius, Y: shift.Len()}.Len()
	if angle < 0 {
		length = -length
	}
	p.last, p.angle, p.length = *to, p.angle+angle, p.length+length
	return true
}

// pullTight lists the wraps that the rope would press on if it were taut. One
// that it would turn away from drops out, as in a scan for a convex hull.
func (s *Store) pullTight(wraps []wrap) {
	s.turns = s.turns[:0]
	for k := range wraps {
		p := &wraps[k]
		now := s.bodies.Now(p.body)
		t := turn{wrap: p, enter: p.first.carried(now), leave: p.last.carried(now)}
		for n := len(s.turns); n > 0; n-- {
			last := &s.turns[n-1]
			if t.reach(&last.leave); n == 1 || last.presses(&t) {
				break
			}
			s.turns = s.turns[:n-1]
		}
		s.turns = append(s.turns, t)
	}
}

// reach finds the straight from one hoop to the turn's, by going back and forth. Its
// length is least there, so a small miss makes next to no difference.
func (t *turn) reach(before *hoop) {
	var clearFrom, clearTo bool
	t.from = before.out
	for range 2 {
		t.to, clearTo = t.enter.tangent(before.point(t.from), 1)
		t.from, clearFrom = before.tangent(t.enter.point(t.to), -1)
	}
	switch t.in, t.straight = t.enter.point(t.to).Sub(before.point(t.from)).Split(); {
	case !clearTo:
		t.in, t.straight = t.enter.axis.Cross(t.to), 0
	case !clearFrom:
		t.in, t.straight = before.axis.Cross(t.from), 0
	}
}

// presses measures the arc from the turn's straight to the next one, and reports whether
// the rope bears on it. A bend that is mostly sideways is only slack that lies there.
func (t *turn) presses(next *turn) bool {
	const grip = 2
	ends := t.enter.angle(t.to, t.enter.out) + t.leave.angle(t.leave.out, next.from)
	t.arc = max(t.length+float32(t.enter.radius*ends), 0)
	return grip*(t.angle+ends) > f32.Abs(next.in.Dot(t.leave.axis)-t.in.Dot(t.enter.axis))
}
