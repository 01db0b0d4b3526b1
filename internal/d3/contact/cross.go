package contact

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// kin reports whether two edges are tied together, or are so near along a rope that
// they would overlap in any tight bend.
func (s *Store) kin(e, o *edge) bool {
	for _, end := range [...]int32{e.a, e.b} {
		tries := 256
		if s.Veto(end, o.a) || s.Veto(end, o.b) || s.leadsTo(o, end, e, 1.5*(e.radius+o.radius), &tries) {
			return true
		}
	}
	return false
}

// leadsTo reports whether an edge begins within a length of rope of a bead, which was
// reached by another. In a tangle that uses up its tries, it takes that it does.
func (s *Store) leadsTo(goal *edge, bead int32, by *edge, length float32, tries *int) bool {
	if *tries--; bead == goal.a || bead == goal.b || *tries < 0 {
		return true
	}
	for id, next := range s.strands.At(bead) {
		if e := s.parts[id].edge; e != by && e.length < length && s.leadsTo(goal, next, e, length-e.length, tries) {
			return true
		}
	}
	return false
}

// cross appends the touch of two edges, where their middle lines are nearest. If those
// have gone through each other since the last step, it brings them back.
func (s *Store) cross(dst []touch, id int32) []touch {
	p := &s.Pairs[id]
	e, o, at, next := s.parts[p.A].edge, s.parts[p.B].edge, s.bodies.Position, s.bodies.NextPosition
	origin := at[e.a].P
	first, start, second := at[e.b].P.Sub(origin), at[o.a].P.Sub(origin), at[o.b].P.Sub(at[o.a].P)
	onFirst, onSecond := shape.BetweenSegments(vec.V{}, first, start, second)
	t := touch{
		along:  f32.Clamp(onFirst.Dot(first)*f32.Inverse(first.Dot(first)), 0, 1),
		across: f32.Clamp(onSecond.Sub(start).Dot(second)*f32.Inverse(second.Dot(second)), 0, 1),
	}
	var apart float32
	if t.normal, apart = onSecond.Sub(onFirst).Split(); apart < 1e-6 {
		if t.normal, _ = first.Cross(second).Split(); t.normal == (vec.V{}) {
			t.normal = scatter(0)
		}
	}
	inside := min(t.along, t.across) > 0 && max(t.along, t.across) < 0.999
	if p.Near && inside && s.rubs[id].places[0].normal.Dot(t.normal) < -0.5 {
		t.normal, apart = t.normal.Neg(), -apart
	}
	t.gap = apart - e.radius - o.radius

	advance := func(i int32) float32 { return next[i].P.Sub(at[i].P).Dot(t.normal) }
	closing := max(advance(e.a), advance(e.b)) - min(advance(o.a), advance(o.b))
	if t.gap > margin+max(closing, 0) || t.gap < 0 && s.kin(e, o) { // they may have been tied since they met
		return dst
	}
	return append(dst, t)
}
