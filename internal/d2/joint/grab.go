package joint

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/hand"
	"github.com/jostle/jostle/internal/slot"
)

// Grab drives a point towards a target.
type Grab struct {
	Hold   body.Anchor
	Target vec.V
	hand.Hand

	wish    vec.V // the velocity that it wants in this step
	impulse vec.V
	offset  vec.V // of the hold from the body's centre, when the step began
}

// Grabs holds the grabs, by slot. They are few, so they need no kernel.
type Grabs struct {
	Slots  slot.Pool
	bodies *body.Store `snap:"-"`
	grabs  []Grab
}

// NewGrabs returns an empty store.
func NewGrabs(bodies *body.Store) *Grabs { return &Grabs{bodies: bodies} }

// Add adds a grab, and returns its slot.
func (s *Grabs) Add(g Grab) int32 {
	i := s.Slots.Add()
	slot.Put(&s.grabs, i, g)
	return i
}

// At returns a grab.
func (s *Grabs) At(i int32) *Grab { return &s.grabs[i] }

// Retie moves a grab to another hold.
func (s *Grabs) Retie(i int32, hold body.Anchor) { s.grabs[i].Hold, s.grabs[i].impulse = hold, vec.V{} }

// Pinned reports whether a grab holds a pinned particle, which no force moves.
func (s *Grabs) Pinned(i int32) bool {
	return hand.Carries(&s.bodies.Info[s.grabs[i].Hold.Body])
}

// Wish returns the velocity that the grab wants of a hold at a point, for a time.
func (g *Grab) Wish(point vec.V, time float32) vec.V {
	direction, distance := g.Target.Sub(point).Split()
	return direction.Scale(g.Speed(distance, time))
}

// Prepare readies the grabs for a step's substeps.
func (s *Grabs) Prepare() {
	for i := range s.Slots.All() {
		g := &s.grabs[i]
		g.offset = s.bodies.Pose[g.Hold.Body].Q.Rotate(g.Hold.Arm)
		g.wish = g.Wish(s.bodies.Point(g.Hold), s.bodies.Dt)
		if g.impulse = g.impulse.Scale(s.bodies.Warmth); !(g.impulse.Len() < 1e18) {
			g.impulse = vec.V{}
		}
	}
}

// Warm applies the last substep's impulses, and calms the held bodies' spin.
func (s *Grabs) Warm() {
	for i := range s.Slots.All() {
		g := &s.grabs[i]
		if held := g.Hold.Body; s.bodies.Spin[held].InvInertia > 0 {
			s.bodies.Velocity[held].W /= hand.Steadying(s.bodies.H)
		}
		_, offset := s.bodies.Follow(g.Hold.Body, g.offset)
		s.bodies.Push(g.Hold.Body, g.impulse, offset.Cross(g.impulse))
	}
}

// Solve drives each hold. An impulse along the arm meets the body's mass alone,
// and one across it turns the body too.
func (s *Grabs) Solve() {
	b := s.bodies
	for i := range s.Slots.All() {
		g := &s.grabs[i]
		v := &b.Velocity[g.Hold.Body]
		if v.InvMass == 0 {
			continue
		}
		_, offset := b.Follow(g.Hold.Body, g.offset)
		lack := g.wish.Sub(v.At(offset))
		turning := b.Spin[g.Hold.Body].InvInertia
		across := offset.Cross(lack) * turning / (v.InvMass + float32(turning*offset.Dot(offset)))
		next := g.impulse.Plus(1/v.InvMass, lack.Plus(-across, offset.Perp()))
		if direction, size := next.Split(); size > g.MaxForce*b.H {
			next = direction.Scale(g.MaxForce * b.H)
		}
		change := next.Sub(g.impulse)
		b.Push(g.Hold.Body, change, offset.Cross(change))
		g.impulse = next
	}
}
