package contact

import (
	"iter"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/slot"
)

// pair is two parts whose boxes overlap. Part a is the one in whose frame they
// are tested: a spring, a wall, a sensor, a chain, or else the larger. A skin is b.
type pair struct {
	a, b int32
	// impulses holds what its lane held last, to start warm from.
	impulses impulses
	role     role
	near     bool // it is seated, or was when it fell asleep
	touching bool // as reported
	flipped  bool // its lane has b first
	emerging bool // it was made overlapping, and still is
}

type role uint8

const (
	solid role = iota
	sensor
	brush
	embraced
)

// allowed reports whether two parts may make a pair.
func (s *Store) allowed(a, b *part) bool {
	info := s.bodies.Info
	switch {
	case a.body == b.body || s.seeks(a.layer)&(1<<b.layer) == 0:
		return false
	case a.layer == walls || b.layer == walls:
		i := max(a.body, b.body) // not the ground
		return info[i].Kind == body.Dynamic && (!a.Sensor && !b.Sensor || s.allSensors(i))
	case !a.Filter.meets(b.Filter):
		return false
	case a.edge != nil:
		return s.brushes(a, b)
	case b.edge != nil:
		return s.brushes(b, a)
	case a.skin != nil || b.skin != nil:
		return a.Sensor || b.Sensor || s.bodies.Node(a.body)|s.bodies.Node(b.body) != 0
	case a.Sensor || b.Sensor:
		return a.Sensor != b.Sensor && !s.veto(a.body, b.body)
	case info[a.body].Kind != body.Dynamic && info[b.body].Kind != body.Dynamic:
		return false
	}
	return (a.shape.Form == shape.Closed || b.shape.Form == shape.Closed) && !s.veto(a.body, b.body)
}

// allSensors reports whether a body has no solid part for the bounds to hold it by.
func (s *Store) allSensors(i int32) bool {
	for _, p := range s.partsOf(i) {
		if !p.Sensor {
			return false
		}
	}
	return true
}

// pairOf returns the pair of two parts, or none.
func (s *Store) pairOf(a, b int32) int32 {
	for id := range s.graph.Between(s.parts[a].body, s.parts[b].body) {
		if p := &s.pairs[id]; p.a == a && p.b == b || p.a == b && p.b == a {
			return id
		}
	}
	return none
}

// leads reports whether p rather than o should be part a of their pair.
func (p *part) leads(o *part) bool {
	switch {
	case p.edge != nil || o.edge != nil:
		return p.edge != nil
	case p.skin != nil || o.skin != nil:
		return p.skin == nil
	case p.layer == walls || o.layer == walls:
		return p.layer == walls
	case p.Sensor != o.Sensor:
		return p.Sensor
	case p.shape.Form != o.shape.Form:
		return p.shape.Form > o.shape.Form
	}
	return p.shape.Reach > o.shape.Reach
}

func (s *Store) addPair(a, b int32) {
	if s.parts[b].leads(&s.parts[a]) {
		a, b = b, a
	}
	id, p := s.pairSlots.Add(), pair{a: a, b: b}
	switch {
	case s.parts[a].edge != nil:
		p.role = brush
	case s.parts[a].Sensor:
		p.role = sensor
	case s.parts[b].skin != nil:
		p.role = embraced
		slot.Put(&s.embraces, id, embrace{})
	}
	slot.Put(&s.pairs, id, p)
	s.graph.Add(id, s.parts[a].body, s.parts[b].body)
	if p.role != solid || s.stirring(&p) {
		s.list(p.role).Add(id)
	}
}

// stirring reports whether anything in a pair is moving.
func (s *Store) stirring(p *pair) bool {
	a := &s.parts[p.a]
	return s.bodies.Stirring(s.parts[p.b].body) || s.bodies.Stirring(a.body) ||
		a.edge != nil && (s.bodies.Stirring(a.edge.a) || s.bodies.Stirring(a.edge.b)) ||
		p.role == embraced && s.speed(p) > 0
}

// list returns the pairs of a role that are tested every step.
func (s *Store) list(r role) *slot.List {
	return [...]*slot.List{solid: &s.loose, sensor: &s.sensing, brush: &s.brushing, embraced: &s.embracing}[r]
}

func (s *Store) removePair(id int32) {
	s.unseat(id)
	s.setTouching(id, false)
	s.list(s.pairs[id].role).Remove(id)
	s.graph.Remove(id)
	s.pairSlots.Remove(id)
}

// parted reports whether the boxes of a pair no longer overlap.
func (s *Store) parted(p *pair) bool { return !s.grid.Box(p.a).Overlaps(s.grid.Box(p.b)) }

// loosen has a pair tested afresh.
func (s *Store) loosen(id int32) {
	s.unseat(id)
	s.list(s.pairs[id].role).Add(id)
	if s.pairs[id].role == embraced {
		s.embraces[id].doubt()
	}
}

// Wake has the dormant pairs of a body tested again, within this step if it is
// colliding now.
func (s *Store) Wake(i int32) {
	for id := range s.graph.At(i) {
		switch role := s.pairs[id].role; {
		case role == sensor || role == embraced:
			s.list(role).Add(id)
		case role == solid && !s.lanes.Seated(id) && !s.loose.Has(id):
			s.loose.Add(id)
			s.work = append(s.work, id)
		}
	}
}

// Sleep makes the pairs of a sleeping body dormant, unless they have an end that
// is moving.
func (s *Store) Sleep(i int32) {
	if id := s.firstPart[i]; s.bodies.Info[i].Soft && s.parts[id].body == i {
		s.present(&s.parts[id])
	}
	for id := range s.graph.At(i) {
		if s.unseat(id); !s.stirring(&s.pairs[id]) {
			s.loose.Remove(id)
		}
	}
}

// Pressing lists the bodies that a body touches or soon may, perhaps with repeats.
func (s *Store) Pressing(i int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for id, other := range s.graph.At(i) {
			if s.pairs[id].near && !yield(other) {
				return
			}
		}
	}
}

// Presses reports whether two bodies touch or soon may.
func (s *Store) Presses(a, b int32) bool {
	for id := range s.graph.Between(a, b) {
		if s.pairs[id].near {
			return true
		}
	}
	return false
}

// Around returns the bodies that a body, where it is now, may be holding up or
// overlapping, perhaps with repeats. The result lasts until the next query.
func (s *Store) Around(i int32) []int32 {
	s.answer = s.answer[:0]
	for own, p := range s.partsOf(i) {
		box := p.shape.Box(s.bodies.Pose[i]).Grow(margin)
		if p.skin != nil && s.bodies.Node(p.body) == 0 { // it is all pinned, and so like a fixed body
			box = s.tight[own]
		}
		for _, id := range s.search(box, s.seeks(p.layer)) {
			if o := &s.parts[id]; !p.Sensor && !o.Sensor && s.tight[id].Overlaps(box) && s.allowed(p, o) {
				s.answer = append(s.answer, o.body)
			}
		}
	}
	return s.answer
}
