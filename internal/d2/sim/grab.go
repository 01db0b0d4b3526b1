package sim

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/joint"
	"github.com/jostle/jostle/internal/d2/vec"
)

// A grab's usual force, in m/s²: enough to snatch the held thing, and to swing
// all that is tied to it.
const snatch, swing = 200, 40

// AddGrab takes hold of a body, and returns the grab's slot. A force of zero
// means the usual. Then the hand also lends the body the mass of all that is tied
// to it, since a light thing cannot pass on a large force.
func (s *Sim) AddGrab(hold body.Anchor, force, rate float32) int32 {
	own, whole := s.Bodies.Info[hold.Body].Mass, s.massTiedTo(hold.Body)
	g := joint.Grab{Hold: hold, Target: s.Bodies.Point(hold), MaxForce: force, Rate: rate, Braking: 1e9}
	if force == 0 {
		g.MaxForce = float32(snatch*own) + float32(max(swing, 4*s.rules.Gravity.Len())*whole)
		g.Ballast = whole - own
	}
	if s.Bodies.Node(hold.Body) != 0 {
		g.Braking = min(g.MaxForce/max(whole+g.Ballast, 1e-12), g.Braking)
	}
	i := s.Grabs.Add(g)
	s.reballast(hold.Body)
	return i
}

// RemoveGrab lets go. A pinned particle stops.
func (s *Sim) RemoveGrab(i int32) {
	held := s.Grabs.At(i).Hold.Body
	if s.Grabs.Pinned(i) {
		s.SetVelocity(held, vec.V{}, 0)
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
	s.Springs.Review(held)
	s.Softs.Review(held)
}

// massTiedTo returns the mass of a body and of all that would come with it: what
// is tied to it, and what lies in any rope or cloth among that.
func (s *Sim) massTiedTo(start int32) (mass float32) {
	s.islands.Begin()
	s.islands.Add(start)
	for k := 0; k < len(s.islands.Island); k++ {
		i := s.islands.Island[k]
		mass += s.Bodies.Info[i].Mass
		with := s.ties(i)
		tied := len(with)
		if tied > 0 && s.Bodies.Info[i].Particle {
			with = s.neighbours(i)
		}
		for n, other := range with {
			if s.Bodies.Node(other) != 0 && (n < tied || !s.Bodies.Info[other].Particle) {
				s.islands.Add(other)
			}
		}
	}
	return mass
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
			s.SetVelocity(held, within.Wish(s.Bodies.Pose[held].P, s.Bodies.Dt), 0)
		} else {
			s.Wake(held)
		}
	}
}
