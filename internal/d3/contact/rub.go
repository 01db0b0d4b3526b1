package contact

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
)

// maxRubs is the most places at which an edge meets one part.
const maxRubs = 4

// rubs is what a pair with an edge keeps from step to step.
type rubs struct {
	places [maxRubs]rub
	count  int
}

// rub is a place where it touched, with the impulses that it gave in a substep.
type rub struct {
	along, push   float32
	normal, slide vec.V
}

// disturbByEdges lists the sleepers that a moving edge or body is about to touch.
func (s *Store) disturbByEdges() {
	var room [maxRubs]touch
	for _, id := range s.Lists[pairs.Brush].Items {
		a, b := s.Bodies(id)
		if p := &s.Pairs[id]; (s.bodies.Dormant(a) || s.bodies.Dormant(b)) && s.stirring(p) && len(s.touches(room[:0], id, false)) > 0 {
			s.Disturb(a, b)
		}
	}
}

// touch is a place where an edge needs a contact in this step.
type touch struct {
	along, gap float32
	normal     vec.V   // from the edge to the other
	offset     vec.V   // of the place on a body's surface, from its centre
	across     float32 // or how far along another edge it is
}

// touches appends a pair's to dst, which has room for all that are kept. It can note
// the Brushes too.
func (s *Store) touches(dst []touch, id int32, note bool) []touch {
	switch p := &s.Pairs[id]; {
	case !p.Near && !s.tight[p.A].Overlaps(s.tight[p.B]):
		return dst
	case s.parts[p.B].edge != nil:
		return s.cross(dst, id)
	default:
		return s.brush(dst, p, note)
	}
}

func (s *Store) prepareEdges() {
	var room [maxRubs]touch
	s.Brushes = s.Brushes[:0]
	slot.Reach(&s.rubs, int32(len(s.Pairs)))
	for k := len(s.Lists[pairs.Brush].Items) - 1; k >= 0; k-- {
		id := s.Lists[pairs.Brush].Items[k]
		p := &s.Pairs[id]
		if !s.stirring(p) {
			continue
		}
		if s.parted(p) {
			s.RemovePair(id)
			continue
		}
		past, noted := &s.rubs[id], len(s.Brushes)
		if !p.Near {
			past.count = 0
		}
		found := s.touches(room[:0], id, true)
		var now rubs
		for n := range found {
			t := &found[n]
			now.places[n] = past.take(t)
			s.seatEdge(maxRubs*id+int32(n), p, t, &now.places[n])
		}
		now.count = len(found)
		*past, p.Near = now, len(found) > 0 || len(s.Brushes) > noted
	}
	s.applyEdges(k3.PrepareEdges, k3.PrepareCrossings)
}

// take returns a touch's rub, with the impulses of any old one that is like it.
func (past *rubs) take(t *touch) rub {
	heir := rub{along: t.along, normal: t.normal}
	best, least := -1, float32(1)
	for k, old := range past.places[:past.count] {
		if unlike := old.normal.Sub(t.normal).Len() + f32.Abs(old.along-t.along); unlike < least {
			best, least = k, unlike
		}
	}
	if best >= 0 {
		heir.push, heir.slide = past.places[best].push, past.places[best].slide
		past.count--
		past.places[best] = past.places[past.count]
	}
	return heir
}

func (s *Store) seatEdge(owner int32, p *pair, t *touch, warm *rub) {
	a, b, node := &s.parts[p.A], &s.parts[p.B], s.bodies.Node
	var row *k3.Rub
	var i int
	if e, o := a.edge, b.edge; o != nil {
		var c *k3.Crossing
		c, i = s.crossings.Seat(owner, graph.Nodes{node(e.a), node(e.b), node(o.a), node(o.b)})
		c.A0.Set(i, e.a)
		c.A1.Set(i, e.b)
		c.B0.Set(i, o.a)
		c.B1.Set(i, o.b)
		row, c.T[i], c.U[i], c.Leeway[i] = &c.Rub, t.along, t.across, (e.radius+o.radius)/8
	} else {
		var c *k3.Edge
		c, i = s.edgeLanes.Seat(owner, graph.Nodes{node(e.a), node(e.b), node(b.Body)})
		c.A0.Set(i, e.a)
		c.A1.Set(i, e.b)
		c.B.Set(i, b.Body)
		// Only what cannot move has a hard stop, or a load would press a rope into the ground.
		if c.Leeway[i] = 1e9; node(b.Body) == 0 {
			c.Leeway[i] = float32(e.radius/4) + max(-t.gap-e.radius, 0)
		}
		if row, c.T[i] = &c.Rub, t.along; !s.Rules.Simple {
			c.Offset.Set(i, t.offset)
		}
	}
	row.Normal.Set(i, t.normal)
	row.Slide.Set(i, warm.slide)
	if row.Start[i], row.Impulse[i] = t.gap, warm.push; !s.Rules.Simple {
		row.Friction[i] = s.Rules.Mix(&a.Surface, &b.Surface).Sliding
	}
}

func (s *Store) applyEdges(edges func(*k3.State, []k3.Edge), crossings func(*k3.State, []k3.Crossing)) {
	s.crossings.Apply(&s.bodies.Workers, &s.bodies.State, crossings)
	s.edgeLanes.Apply(&s.bodies.Workers, &s.bodies.State, edges)
}

// keepRubs takes back the lanes, and keeps their impulses.
func keepRubs[B any](kept []rubs, colors *graph.Colors[k3.State, B], rowOf func(*B) *k3.Rub) {
	for lanes := range colors.All() {
		for lane, owner := range lanes.Owners {
			if owner != graph.Vacant {
				block, i := lanes.At(int32(lane))
				row, place := rowOf(block), &kept[owner/maxRubs].places[owner%maxRubs]
				place.push, place.slide = row.Impulse[i], row.Slide.Get(i)
			}
		}
	}
	colors.Clear()
}

func (s *Store) finishEdges() {
	keepRubs(s.rubs, &s.edgeLanes, func(c *k3.Edge) *k3.Rub { return &c.Rub })
	keepRubs(s.rubs, &s.crossings, func(c *k3.Crossing) *k3.Rub { return &c.Rub })
}
