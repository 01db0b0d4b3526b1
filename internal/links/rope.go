package links

import (
	"slices"

	"github.com/jostle/jostle/internal/roster"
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
type rigging[V comparable] struct {
	Ropes   []Rope[V]
	Joins   []Join  // of all ropes, one after another
	joinOf  []int32 // by spring: one more than its place in Joins, or zero
	tangled bool    // they must be found again
	gap     Def[V]  `snap:"-"` // scratch space
}

// Rope is a run of sticks from one post to another, through beads. A post is
// anything that is not a bead.
type Rope[V comparable] struct {
	Posts   [2]roster.Anchor[V]
	Joins   []Join `snap:"-"`
	length  float32
	give    float32 // what lengths are multiplied by in this step
	*memory `snap:"-"`
}

// Join is a link of a rope, and the bead or post that follows it.
type Join struct {
	Spring, Next int32
	Backward     bool       // the spring's end B comes first
	Tethers      [2]float32 // the impulse from each post in the last substep
	rope         int32
	reached      float32 // the length of rope up to Next
}

// Reach returns how far the bead after a join may be from one of the posts.
func (r *Rope[V]) Reach(j *Join, post int) float32 {
	if post == 1 {
		return float32((r.length - j.reached) * r.give)
	}
	return float32(j.reached * r.give)
}

func (l *Ledger[V]) isStick(i int32) bool {
	d := &l.springs[i].Def
	return d.rigid() && d.SnapStrain == 0 && d.Length > 0
}

// onward returns the link by which a rope leaves a body that it reaches by
// another, if the body is a bead. A bead has just those two springs, or like the
// rim of a cloth, just those two solid ones. It is a particle, or is threaded on the rope.
func (l *Ledger[V]) onward(i, link int32) (next int32, ok bool) {
	b := l.bodies
	plain, particle := l.Graph.Degree(i) == 2, b.Info[i].Particle
	if !particle && !b.Info[i].Threaded || b.Node(i) == 0 || !plain && !l.springs[link].Solid {
		return 0, false
	}
	for spring, other := range l.Graph.At(i) {
		if !plain && !l.springs[spring].Solid {
			continue
		}
		heavy := particle && b.Info[other].Particle && l.invMass(other) > maxBeadRatio*l.invMass(i)
		if heavy || !l.isStick(spring) || spring != link && ok {
			return 0, false
		}
		if spring != link {
			next, ok = spring, true
		}
	}
	return next, ok
}

// beads reports which ends of a spring a rope would run on through.
func (l *Ledger[V]) beads(i int32) (a, b bool) {
	if l.isStick(i) {
		_, a = l.onward(l.springs[i].A.Body, i)
		_, b = l.onward(l.springs[i].B.Body, i)
	}
	return a, b
}

// untangle unseats the links of all ropes, if the springs that have changed were or
// may be in one.
func (l *Ledger[V]) untangle() {
	l.tangled = l.tangled || slices.ContainsFunc(l.unseated.Items, func(i int32) bool {
		a, b := l.beads(i)
		return a || b
	})
	if !l.tangled {
		return
	}
	for _, j := range l.Joins {
		if l.joinOf[j.Spring] != 0 {
			l.unseat(j.Spring)
			l.joinOf[j.Spring] = 0
		}
	}
}

// findRopes follows untangle. A rope that is new has a changed link, but that may
// be in its middle.
func (l *Ledger[V]) findRopes() {
	if !l.tangled {
		return
	}
	l.Ropes, l.Joins, l.tangled = l.Ropes[:0], l.Joins[:0], false
	for i := range l.Slots.All() {
		if a, b := l.beads(i); a != b && l.joinOf[i] == 0 {
			if pull, _ := l.space.Pull(i); pull != nil {
				l.trace(i, a)
			}
		}
	}
	l.DealJoins()
	l.measureRopes()
}

// DealJoins gives each rope its stretch of the joins, which move as they grow and when they are copied.
func (l *Ledger[V]) DealJoins() {
	first := 0
	for k, j := range l.Joins {
		if k+1 == len(l.Joins) || l.Joins[k+1].rope != j.rope {
			l.Ropes[j.rope].Joins, first = l.Joins[first:k+1], k+1
		}
	}
}

func (l *Ledger[V]) measureRopes() {
	for i := range l.Ropes {
		r := &l.Ropes[i]
		r.length = 0
		for k := range r.Joins {
			link := &l.springs[r.Joins[k].Spring]
			r.length += link.Length + link.lag
			r.Joins[k].reached = r.length
		}
	}
}

// trace follows a rope from the link at one of its posts.
func (l *Ledger[V]) trace(link int32, backward bool) {
	first := len(l.Joins)
	var r Rope[V]
	for {
		d := &l.springs[link].Def
		from, to := d.A, d.B
		if backward {
			from, to = to, from
		}
		if len(l.Joins) == first {
			r.Posts[0] = from
		}
		r.Posts[1] = to
		l.Joins = append(l.Joins, Join{Spring: link, Next: to.Body, rope: int32(len(l.Ropes)), Backward: backward})
		next, ok := l.onward(to.Body, link)
		if !ok {
			break
		}
		link, backward = next, l.springs[next].B.Body == to.Body
	}
	if r.Joins = l.Joins[first:]; len(r.Joins) < minRopeLinks {
		l.Joins = l.Joins[:first]
		return
	}
	for k, j := range r.Joins {
		l.joinOf[j.Spring] = int32(first + k + 1)
	}
	l.Ropes = append(l.Ropes, r)
}

// Finish works out what each rope carried for its links.
func (l *Ledger[V]) Finish() {
	for i := range l.Ropes {
		r := &l.Ropes[i]
		load := r.Impulse
		for _, j := range r.Joins {
			load += j.Tethers[0]
		}
		for _, j := range r.Joins {
			l.springs[j.Spring].aid = load * l.tuning.InvH
			load += j.Tethers[1] - j.Tethers[0]
		}
	}
}

// Line returns the rope that a spring is a link of, or nil, and how long that rope or
// else the spring may be. It reports whether that is rigid.
func (l *Ledger[V]) Line(i int32) (r *Rope[V], length float32, rigid bool) {
	if p := &l.springs[i]; l.joinOf[i] == 0 {
		return nil, p.Length + p.lag, p.rigid()
	}
	r = &l.Ropes[l.Joins[l.joinOf[i]-1].rope]
	return r, float32(r.length * max(r.give, 1)), true
}

// Relieve follows Finish, and notes a force that something else carried for a spring.
func (l *Ledger[V]) Relieve(i int32, force float32) {
	if l.joinOf[i] != 0 {
		force += l.springs[i].aid
	}
	l.springs[i].aid = force
}
