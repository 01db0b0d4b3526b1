package spring

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/slot"
)

// A link can pass on only as much force as its particles' masses let it feel in
// one substep, so a light rope of links alone stretches like elastic under a
// heavy load. A run of sticks is therefore found and treated as a whole:
//
//   - Tethers keep each bead within its length of rope of a fixed end. They are
//     the "long range attachments" of Kim, Chentanez and Müller (2012).
//   - The rope's path carries force straight from one end to the other, and to
//     whatever it bends round; see path.go.

const (
	minRopeLinks = 3
	// maxBeadRatio is how much heavier than a neighbour a particle can be, and
	// still be part of the rope rather than a load on it.
	maxBeadRatio = 4
)

// rigging holds the ropes that are awake.
type rigging struct {
	ropes  []rope
	joins  []join  // of all ropes, one after another
	joinOf []int32 // by spring: one more than its place in joins, or zero
	bends  []bend
	turns  []turn
	grips  []grip
}

// rope is a run of sticks from one post to another, through beads. A post is
// anything that is not a bead.
type rope struct {
	posts  [2]body.Anchor
	joins  []join
	length float32
	give   float32 // what lengths are multiplied by in this step
	bends  []bend  // in this step
	grips  []grip  // in this substep
	excess float32
	mass   float32
	*memory
}

// join is a link of a rope, and the bead or post that follows it.
type join struct {
	spring, next, rope int32
	backward           bool       // the spring's end B comes first
	reached            float32    // the length of rope up to next
	tethers            [2]float32 // the impulse from each post in the last substep
}

func (s *Store) isStick(i int32) bool {
	d := &s.springs[i].Def
	return d.rigid() && d.SnapStrain == 0 && d.Length > 0
}

// onward returns the link by which a rope leaves a body that it reaches by
// another, if the body is a bead. A bead has just those two springs, or like the
// rim of a cloth, just those two solid ones.
func (s *Store) onward(i, link int32) (next int32, ok bool) {
	b := s.bodies
	plain := s.Graph.Degree(i) == 2
	if !b.Info[i].Particle || b.Node(i) == 0 || !plain && !s.springs[link].Solid {
		return 0, false
	}
	for spring, other := range s.Graph.At(i) {
		if !plain && !s.springs[spring].Solid {
			continue
		}
		heavy := b.Info[other].Particle && b.Velocity[other].InvMass > maxBeadRatio*b.Velocity[i].InvMass
		if heavy || !s.isStick(spring) || spring != link && ok {
			return 0, false
		}
		if spring != link {
			next, ok = spring, true
		}
	}
	return next, ok
}

func (s *Store) findRopes() {
	s.ropes, s.joins = s.ropes[:0], s.joins[:0]
	clear(s.joinOf)
	slot.Reach(&s.joinOf, int32(len(s.springs)))
	for i := range s.Slots.All() {
		if pull, _ := s.pull(i); pull == nil || s.joinOf[i] != 0 || !s.isStick(i) {
			continue
		}
		_, beadA := s.onward(s.springs[i].A.Body, i)
		if _, beadB := s.onward(s.springs[i].B.Body, i); beadA != beadB {
			s.trace(i, beadA)
		}
	}
	// The joins may have moved as they grew.
	rest := s.joins
	for i := range s.ropes {
		r := &s.ropes[i]
		r.joins, rest = rest[:len(r.joins)], rest[len(r.joins):]
	}
	s.measureRopes()
}

func (s *Store) measureRopes() {
	for i := range s.ropes {
		r := &s.ropes[i]
		r.length = 0
		for k := range r.joins {
			link := &s.springs[r.joins[k].spring]
			r.length += link.Length + link.lag
			r.joins[k].reached = r.length
		}
	}
}

// trace follows a rope from the link at one of its posts.
func (s *Store) trace(link int32, backward bool) {
	first := len(s.joins)
	r := rope{memory: &s.springs[link].memory}
	for {
		d := &s.springs[link].Def
		from, to := d.A, d.B
		if backward {
			from, to = to, from
		}
		if len(s.joins) == first {
			r.posts[0] = from
		}
		r.posts[1] = to
		s.joins = append(s.joins, join{spring: link, next: to.Body, rope: int32(len(s.ropes)), backward: backward})
		next, ok := s.onward(to.Body, link)
		if !ok {
			break
		}
		link, backward = next, s.springs[next].B.Body == to.Body
	}
	if r.joins = s.joins[first:]; len(r.joins) < minRopeLinks {
		s.joins = s.joins[:first]
		return
	}
	for k, j := range r.joins {
		s.joinOf[j.spring] = int32(first + k + 1)
	}
	s.ropes = append(s.ropes, r)
}

// solveTethers stops each bead where it would leave the reach of a fixed post.
func (s *Store) solveTethers() {
	b := s.bodies
	for i := range s.ropes {
		r := &s.ropes[i]
		for end, post := range r.posts {
			if b.Node(post.Body) != 0 {
				continue
			}
			center, offset := b.Follow(post.Body, b.Pose[post.Body].Q.Rotate(post.Arm))
			center = center.Plus(b.H, b.Velocity[post.Body].At(offset))
			for k := range r.joins[:len(r.joins)-1] {
				j := &r.joins[k]
				reach := j.reached
				if end == 1 {
					reach = r.length - reach
				}
				v := &b.Velocity[j.next]
				out, distance := b.Pose[j.next].P.Sub(center).Add(b.Move[j.next].D.Plus(b.H, v.V)).Split()
				speed := float32(max(distance-float32(reach*r.give), 0) * b.InvH)
				v.V = v.V.Plus(-speed, out)
				j.tethers[end] = float32(j.tethers[end]*b.Repeat) + speed/v.InvMass
			}
		}
	}
}

// Finish works out what each rope carried for its links.
func (s *Store) Finish() {
	for i := range s.ropes {
		r := &s.ropes[i]
		load := r.impulse
		for _, j := range r.joins {
			load += j.tethers[0]
		}
		for _, j := range r.joins {
			s.springs[j.spring].aid = load * s.bodies.InvH
			load += j.tethers[1] - j.tethers[0]
		}
	}
}
