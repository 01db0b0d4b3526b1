package contact

import (
	"cmp"

	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
)

// pair is two parts whose boxes overlap.
type pair = pairs.Pair[memo]

// memo is what a solid pair keeps from step to step.
type memo struct {
	hint     vec.V // from its last meeting
	first    int32 // of its patches
	count    uint8
	emerging pairs.Emergence
	// What it was counted as, when it was seated:
	bouncy, rolling bool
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
func (s *space) Seated(id int32) bool      { return (*Store)(s).seated(&s.Pairs[id]) }
func (s *space) Unseat(id int32)           { (*Store)(s).unseat(&s.Pairs[id]) }
func (s *space) Forget(id int32)           { (*Store)(s).setPatches(id, 0) }

func (s *space) Added(id int32) {
	if s.Pairs[id].Role == pairs.Embraced {
		slot.Put(&s.embraces, id, embrace{})
	}
}

func (s *space) Still(id int32) bool {
	a, b := &s.parts[s.Pairs[id].A], &s.parts[s.Pairs[id].B]
	return !s.bodies.Awake(a.Body) && !s.bodies.Awake(b.Body) && !b.moving()
}

// allowed reports whether two parts may make a pair.
func (s *Store) allowed(a, b *part) bool {
	return s.Allows(&a.Part, &b.Part) && s.brushes(a.edge, b) && (a.edge != nil || s.brushes(b.edge, a)) &&
		(s.Rules.ParticleCollisions || !a.discAndJelly(b) && !b.discAndJelly(a))
}

// discAndJelly reports whether p is a particle's and o a soft body's. As in 2D, those
// meet only under particle collisions. Cloth catches particles regardless.
func (p *part) discAndJelly(o *part) bool {
	return p.Layer == pairs.Discs && o.skin != nil && o.skin.Closed
}

// leads reports whether p rather than o should be part A of their pair. At the
// same rank that is a mesh, or else the larger.
func (p *part) leads(o *part) bool {
	return cmp.Or(cmp.Compare(p.Rank(), o.Rank()), cmp.Compare(p.shape.Form, o.shape.Form), cmp.Compare(p.shape.Reach, o.shape.Reach)) > 0
}

// stirring reports whether anything in a pair is moving.
func (s *Store) stirring(p *pair) bool {
	a, b := &s.parts[p.A], &s.parts[p.B]
	return s.bodies.Stirring(b.Body) || s.bodies.Stirring(a.Body) || s.edgeStirring(a.edge) || s.edgeStirring(b.edge) ||
		b.moving() || a.moving()
}

// parted reports whether the boxes of a pair no longer overlap.
func (s *Store) parted(p *pair) bool { return !s.grid.Box(p.A).Overlaps(s.grid.Box(p.B)) }
