package sim

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/grab"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/hand"
)

// AddGrab takes hold of a body, and returns the grab's slot; see [hand.New].
func (s *Sim) AddGrab(hold body.Anchor, force, rate float32) int32 {
	h := hand.New(force, rate, &s.Bodies.Info[hold.Body], s.islands.MassTiedTo(hold.Body), s.rules.Gravity.Len())
	i := s.Grabs.Add(grab.Grab{Hold: hold, Target: s.Bodies.Point(hold), Hand: h})
	s.reballast(hold.Body)
	return i
}

// RemoveGrab lets go. A pinned particle stops.
func (s *Sim) RemoveGrab(i int32) {
	held := s.Grabs.At(i).Hold.Body
	if s.Grabs.Pinned(i) {
		s.SetVelocity(held, vec.V{}, vec.V{})
	}
	s.Grabs.Slots.Remove(i)
	s.reballast(held)
}

func (s *Sim) reballast(held int32) {
	info := &s.Bodies.Info[held]
	info.Ballast = 0
	for i := range s.Grabs.Slots.All() {
		if g := s.Grabs.At(i); g.Hold.Body == held {
			info.Ballast = max(info.Ballast, g.Ballast)
		}
	}
	s.Wake(held)
	s.Bodies.Weigh(held)
	s.review(held)
}

// steer keeps held things awake, and moves the pinned ones.
func (s *Sim) steer() {
	for i := range s.Grabs.Slots.All() {
		g := s.Grabs.At(i)
		if held := g.Hold.Body; s.Grabs.Pinned(i) {
			within := *g
			if s.rules.Bounds != (vec.Box{}) {
				within.Target = s.rules.Bounds.Grow(-s.Contacts.Radius(held)).Clamp(g.Target)
			}
			s.SetVelocity(held, within.Wish(s.Bodies.Position[held].P, s.Bodies.Dt), vec.V{})
		} else {
			s.Wake(held)
		}
	}
}

// letGo removes the grabs of a body.
func (s *Sim) letGo(held int32) {
	for i := range s.Grabs.Slots.All() {
		if s.Grabs.At(i).Hold.Body == held {
			s.RemoveGrab(i)
		}
	}
}
