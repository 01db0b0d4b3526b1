// Package grab drives held points in space towards their targets.
package grab

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/hand"
	"github.com/jostle/jostle/internal/slot"
)

// Grab drives a point towards a target.
type Grab struct {
	Hold   body.Anchor
	Target vec.V
	hand.Hand

	wish, impulse vec.V // the velocity that it wants in this step, and what that took in a substep
}

// Wish returns the velocity that the grab wants of a hold at a point, for a time.
func (g *Grab) Wish(point vec.V, time float32) vec.V {
	direction, distance := g.Target.Sub(point).Split()
	return direction.Scale(g.Speed(distance, time))
}

// Store holds the grabs, by slot. They are few, so they need no kernel.
type Store struct {
	Slots  slot.Pool
	bodies *body.Store `snap:"-"`
	grabs  []Grab
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store { return &Store{bodies: bodies} }

// Add adds a grab, and returns its slot.
func (s *Store) Add(g Grab) int32 {
	i := s.Slots.Add()
	slot.Put(&s.grabs, i, g)
	return i
}

// At returns a grab.
func (s *Store) At(i int32) *Grab { return &s.grabs[i] }

// Pinned reports whether a grab holds a pinned particle.
func (s *Store) Pinned(i int32) bool { return hand.Carries(&s.bodies.Info[s.grabs[i].Hold.Body]) }

// Prepare readies the grabs for a step's substeps.
func (s *Store) Prepare() {
	for i := range s.Slots.All() {
		g := &s.grabs[i]
		g.wish = g.Wish(s.bodies.Point(g.Hold), s.bodies.Dt)
		if g.impulse = g.impulse.Scale(s.bodies.Warmth); !(g.impulse.Len() < 1e18) {
			g.impulse = vec.V{}
		}
	}
}

// Warm applies the last substep's impulses, and calms the held bodies' spin.
func (s *Store) Warm() {
	b := s.bodies
	for i := range s.Slots.All() {
		g := &s.grabs[i]
		if spin := &b.Spin[g.Hold.Body]; b.Inertia[g.Hold.Body].Diagonal.X > 0 {
			spin.W = spin.W.Scale(1 / hand.Steadying(b.H))
		}
		b.Push(g.Hold.Body, g.impulse, s.offset(g).Cross(g.impulse))
	}
}

func (s *Store) offset(g *Grab) vec.V { return s.bodies.Heading[g.Hold.Body].Rotate(g.Hold.Arm) }

// Solve drives each hold.
func (s *Store) Solve() {
	b := s.bodies
	for i := range s.Slots.All() {
		g := &s.grabs[i]
		held, offset := g.Hold.Body, s.offset(g)
		if b.Node(held) == 0 {
			continue
		}
		next := g.impulse.Add(b.ImpulseFor(held, offset, g.wish.Sub(b.VelocityAt(held, offset))))
		if direction, size := next.Split(); size > g.MaxForce*b.H {
			next = direction.Scale(g.MaxForce * b.H)
		}
		change := next.Sub(g.impulse)
		b.Push(held, change, offset.Cross(change))
		g.impulse = next
	}
}
