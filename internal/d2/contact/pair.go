package contact

import (
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
)

// pair is two parts whose boxes overlap.
type pair = pairs.Pair[memo]

// memo is what a solid pair keeps from step to step.
type memo struct {
	impulses impulses // that its lane held last, to start warm from
	flipped  bool     // its lane has b first
	emerging pairs.Emergence
	// What it was counted as, when it was seated:
	bouncy, rolling, beads bool
}

// space is the store as its ledger sees it.
type space Store

func (s *space) Part(id int32) *pairs.Part { return &s.parts[id].Part }
func (s *space) Allowed(a, b int32) bool   { return (*Store)(s).allowed(&s.parts[a], &s.parts[b]) }
func (s *space) Leads(a, b int32) bool     { return s.parts[a].leads(&s.parts[b]) }
func (s *space) Stirring(id int32) bool    { return (*Store)(s).stirring(&s.Pairs[id]) }
func (s *space) Parted(id int32) bool      { return (*Store)(s).parted(&s.Pairs[id]) }
func (s *space) Senses(id int32) bool      { return (*Store)(s).senses(&s.Pairs[id]) }
func (s *space) Seat(id int32)             { (*Store)(s).seat(id) }
func (s *space) Seated(id int32) bool      { return (*Store)(s).lanesOf(id).Seated(id) }
func (s *space) Unseat(id int32)           { (*Store)(s).unseat(id) }
func (s *space) Forget(id int32)           { s.Pairs[id].Memo.impulses = impulses{} }

func (s *space) Added(id int32) {
	if s.Pairs[id].Role == pairs.Embraced {
		slot.Put(&s.embraces, id, embrace{})
	}
}

func (s *space) Still(id int32) bool {
	a, b := &s.parts[s.Pairs[id].A], &s.parts[s.Pairs[id].B]
	return !s.bodies.Awake(a.Body) && !s.bodies.Awake(b.Body) && (b.skin == nil || !b.skin.moving())
}

// allowed reports whether two parts may make a pair.
func (s *Store) allowed(a, b *part) bool {
	return s.Allows(&a.Part, &b.Part) && (a.edge == nil || s.brushes(a.edge, b)) && (b.edge == nil || s.brushes(b.edge, a))
}

// leads reports whether p rather than o should be part A of their pair. At the
// same rank that is a chain, or else the larger.
func (p *part) leads(o *part) bool {
	switch {
	case p.Rank() != o.Rank() || p.skin != nil:
		return p.Rank() > o.Rank()
	case p.shape.Form != o.shape.Form:
		return p.shape.Form > o.shape.Form
	}
	return p.shape.Reach > o.shape.Reach
}

// stirring reports whether anything in a pair is moving.
func (s *Store) stirring(p *pair) bool {
	a := &s.parts[p.A]
	return s.bodies.Stirring(s.parts[p.B].Body) || s.bodies.Stirring(a.Body) ||
		a.edge != nil && (s.bodies.Stirring(a.edge.a) || s.bodies.Stirring(a.edge.b)) ||
		p.Role == pairs.Embraced && s.speed(p) > 0
}

// parted reports whether the boxes of a pair no longer overlap.
func (s *Store) parted(p *pair) bool { return !s.grid.Box(p.A).Overlaps(s.grid.Box(p.B)) }

// Sleep makes the pairs of a sleeping body dormant, unless they have an end that
// is moving.
func (s *Store) Sleep(i int32) {
	if id := s.FirstPart[i]; s.bodies.Info[i].Soft && s.parts[id].Body == i {
		s.present(&s.parts[id])
	} else if !s.bodies.Info[i].Soft {
		for id := range s.partsOf(i) {
			s.swept(id) // or its crate would go on making its last move
		}
	}
	s.Ledger.Sleep(i)
}

// Around returns the bodies that a body, where it is now, may be holding up or
// overlapping, perhaps with repeats. The result lasts until the next query.
func (s *Store) Around(i int32) []int32 {
	s.answer = s.answer[:0]
	for own, p := range s.partsOf(i) {
		box := p.shape.Box(s.bodies.Pose[i]).Grow(margin)
		if p.skin != nil && s.bodies.Node(p.Body) == 0 { // it is all pinned, and so like a fixed body
			box = s.tight[own]
		}
		for _, id := range s.search(box, s.Rules.Seeks(p.Layer)) {
			if o := &s.parts[id]; !p.Sensor && !o.Sensor && s.tight[id].Overlaps(box) && s.allowed(p, o) {
				s.answer = append(s.answer, o.Body)
			}
		}
	}
	return s.answer
}
