package contact

import (
	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/slot"
)

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Begin EventKind = iota
	End
	Hit
)

// Event is something that happened between two bodies.
type Event struct {
	Kind     EventKind
	A, B     slot.ID
	Particle bool // B is one
	Soft     bool // B is the first particle of a soft body, and stands for it
	Sensor   bool // A's part is one
	// For a hit:
	Point, Normal vec.V
	Speed         float32
}

// TakeEvents returns the events since it was last called. The result lasts
// until the store next changes.
func (s *Store) TakeEvents() []Event {
	events := s.events
	s.events = events[:0]
	return events
}

// notice reports on the solid pairs. Touches begin before any end, so that a
// body rolling from one of its parts to the next reports neither.
func (s *Store) notice() {
	s.lanes.Apply(&s.bodies.Workers, &s.bodies.State, k2.Notice)
	for lanes := range s.lanes.All() {
		for block := range lanes.Blocks {
			c := &lanes.Blocks[block]
			for i, id := range lanes.Flagged(block, c.Changed) {
				if c.Touching[i] > 0 {
					s.setTouching(id, true)
				} else {
					s.parting = append(s.parting, id)
				}
			}
			for i := range lanes.Flagged(block, c.Hit) {
				s.reportHit(c, i)
			}
		}
	}
	s.endPartings()
}

func (s *Store) endPartings() {
	for _, id := range s.parting {
		s.setTouching(id, false)
	}
	s.parting = s.parting[:0]
}

// sense reports on the pairs with a sensor.
func (s *Store) sense() {
	for k := len(s.sensing.Items) - 1; k >= 0; k-- {
		id := s.sensing.Items[k]
		p := &s.pairs[id]
		switch {
		case !p.touching && s.parted(p):
			s.removePair(id)
		case s.senses(p):
			s.setTouching(id, true)
		case p.touching:
			s.parting = append(s.parting, id)
		}
		if b := &s.parts[p.b]; !s.bodies.Awake(s.parts[p.a].body) && !s.bodies.Awake(b.body) && (b.skin == nil || !b.skin.moving()) {
			s.sensing.Remove(id)
		}
	}
	s.endPartings()
}

// senses reports whether a part is in a sensor, or went right through it. A skin
// went through if its hub did.
func (s *Store) senses(p *pair) bool {
	a, b := &s.parts[p.a], &s.parts[p.b]
	if b.skin != nil {
		solid := s.solid(a)
		if inside := s.finders[0].Overlaps(s.present(b), &solid); inside || p.touching {
			return inside
		}
	}
	var m collide.Manifold
	at := s.bodies.Pose[a.body].Sees(s.bodies.Pose[b.body])
	if collide.Shapes(&m, a.shape, b.shape, at, 0); m.Gap <= 0 || p.touching {
		return m.Gap <= 0
	}
	if s.bodies.Move[b.body].D.Sub(s.bodies.Move[a.body].D).Len() <= m.Gap {
		return false
	}
	from := s.bodies.Earlier(a.body, 1).Sees(s.bodies.Earlier(b.body, 1))
	_, ok := collide.Cast(a.shape, b.shape, from, at.P.Sub(from.P))
	return ok
}

// setTouching reports a change, unless other parts of the two bodies touch.
func (s *Store) setTouching(id int32, touching bool) {
	p := &s.pairs[id]
	if p.touching == touching {
		return
	}
	p.touching = touching
	a, b := s.parts[p.a].body, s.parts[p.b].body
	if !s.onePart(a) || !s.onePart(b) {
		for other := range s.graph.Between(a, b) {
			if o := &s.pairs[other]; other != id && o.touching && o.role == p.role && (p.role == solid || s.parts[o.a].body == a) {
				return
			}
		}
	}
	event := Event{Kind: End, Sensor: p.role == sensor}
	if touching {
		event.Kind = Begin
	}
	s.report(event, a, b)
}

func (s *Store) onePart(i int32) bool { return s.parts[s.firstPart[i]].next == none }

func (s *Store) reportHit(c *k2.Contact, i int) {
	spot := c.LocalB[0].Get(i)
	if lower := c.Points[0].Gap[i] - c.Points[1].Gap[i]; lower > touchGap {
		spot = c.LocalB[1].Get(i)
	} else if lower > -touchGap {
		spot = spot.Lerp(c.LocalB[1].Get(i), 0.5)
	}
	normal := c.Normal.Get(i)
	point := s.bodies.Pose[c.B.Get(i)].ToWorld(spot).Plus(-c.RadiusB[i], normal)
	s.report(Event{Kind: Hit, Point: point, Normal: normal, Speed: max(c.Approach[0][i], c.Approach[1][i])}, c.A.Get(i), c.B.Get(i))
}

// report puts two bodies in the same order in all their events: a sensor first,
// a particle last, and otherwise by slot.
func (s *Store) report(e Event, a, b int32) {
	particleA, particleB := s.bodies.Info[a].Particle, s.bodies.Info[b].Particle
	if particleA && particleB {
		return
	}
	if particleA || !particleB && !e.Sensor && a > b {
		a, b, e.Normal = b, a, e.Normal.Neg()
	}
	if e.Soft = s.bodies.Info[b].Soft; e.Soft {
		b = s.parts[s.firstPart[b]].skin.Particles[0]
	}
	e.A, e.B, e.Particle = s.bodies.Slots.ID(a), s.bodies.Slots.ID(b), particleA || particleB
	s.events = append(s.events, e)
}
