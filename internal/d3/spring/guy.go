package spring

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/links"
	"github.com/jostle/jostle/internal/slot"
)

// A cloth pulls on its particles in each of its beats, and a spring only once in a
// substep, so a light particle is dragged far from what it is tied to. So a rope or a
// stick that ends on a cloth is backed by a guy: a string of the same length from end to
// end, which is solved in the beats.

// guying holds the guys.
type guying struct {
	// Guyed lists the springs that tie a cloth to something.
	Guyed slot.List
	guys  []guy `snap:"-"`
}

type guy struct {
	ends    [2]body.Anchor
	length  float32
	spring  int32
	rope    []links.Join // nil for a stick
	impulse float32      // in this substep
}

func (s *Store) findGuys() {
	s.guys = s.guys[:0]
	for _, i := range s.Guyed.Items {
		r, length, rigid := s.Line(i)
		switch d := s.Def(i); {
		case !s.bodies.Active(d.A.Body) && !s.bodies.Active(d.B.Body): // it keeps the tension that it had
		case r == nil && rigid:
			s.guys = append(s.guys, guy{ends: [2]body.Anchor{d.A, d.B}, length: length, spring: i})
		case r != nil:
			s.guys = append(s.guys, guy{ends: r.Posts, length: length, rope: r.Joins})
		}
	}
}

// Beat keeps the guys from stretching, until the end of a cloth's beat.
func (s *Store) Beat() {
	b := s.bodies
	for n := range s.guys {
		g := &s.guys[n]
		if b.Beat.Before == 0 {
			g.impulse = 0
		}
		var places, offsets [2]vec.V
		for k, end := range g.ends {
			offsets[k] = b.Heading[end.Body].Rotate(end.Arm)
			places[k] = b.Move[end.Body].D.Add(offsets[k]).Plus(b.Beat.Time, b.VelocityAt(end.Body, offsets[k]))
		}
		from, to := g.ends[0], g.ends[1]
		axis, length := b.Position[to.Body].P.Sub(b.Position[from.Body].P).Add(places[1].Sub(places[0])).Split()
		mass := f32.Inverse((*space)(s).Mobility(from) + (*space)(s).Mobility(to))
		impulse := float32(max(length-g.length, 0) * b.Beat.InvTime * mass)
		pull := axis.Scale(impulse)
		b.Push(from.Body, pull, offsets[0].Cross(pull))
		b.Push(to.Body, pull.Neg(), pull.Cross(offsets[1]))
		g.impulse += impulse
	}
}

// Finish works out what the ropes and the guys carried for their links.
func (s *Store) Finish() {
	s.Ledger.Finish()
	for _, g := range s.guys {
		force := float32(g.impulse * s.bodies.InvH)
		if g.rope == nil {
			s.Relieve(g.spring, force)
		}
		for _, j := range g.rope {
			s.Relieve(j.Spring, force)
		}
	}
}
