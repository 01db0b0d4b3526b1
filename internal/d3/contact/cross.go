package contact

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k3"
)

// stopCrossings makes several passes, since two ropes that are bent round each other
// touch at several places that share their particles.
func (s *Store) stopCrossings() {
	for range 4 {
		s.crossings.Apply(&s.bodies.Workers, &s.bodies.State, k3.StopCrossings)
	}
}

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

// crossing is two edges, about the start of the first.
type crossing struct {
	edges                [2]*edge
	first, start, second vec.V
}

// cross appends the touches of two edges. One is where their middle lines are nearest. A
// rope that is folded over another would slide down on that alone until its fold cut
// through, so the nearer end of each is held off too.
func (s *Store) cross(dst []touch, id int32) []touch {
	p, at := &s.Pairs[id], s.bodies.Position
	e, o := s.parts[p.A].edge, s.parts[p.B].edge
	c := crossing{[2]*edge{e, o}, at[e.b].P.Sub(at[e.a].P), at[o.a].P.Sub(at[e.a].P), at[o.b].P.Sub(at[o.a].P)}
	t := c.between(shape.BetweenSegments(vec.V{}, c.first, c.start, c.second))
	inside := min(t.along, t.across) > 0.001 && max(t.along, t.across) < 0.999
	if p.Near && inside && s.rubs[id].places[0].normal.Dot(t.normal) < -0.5 { // they have gone through each other
		t.normal, t.gap = t.normal.Neg(), -t.gap-float32(2*(e.radius+o.radius))
		return append(dst, t)
	}
	if !s.closes(&c, &t) || t.gap < 0 && s.kin(e, o) { // they may have been tied since they met
		return dst
	}
	if dst = append(dst, t); !inside || t.gap > margin {
		return dst
	}
	own, other := c.first.Scale(kernel.Flag(t.along > 0.5)), c.start.Plus(kernel.Flag(t.across > 0.5), c.second)
	for _, end := range [...]touch{
		c.between(own, shape.OnSegment(own, c.start, c.start.Add(c.second))),
		c.between(shape.OnSegment(other, vec.V{}, c.first), other),
	} {
		if end.gap < e.radius+o.radius {
			dst = append(dst, end)
		}
	}
	return dst
}

// between returns the touch of a point of each edge.
func (c *crossing) between(onFirst, onSecond vec.V) touch {
	share := func(part, whole vec.V) float32 { return f32.Clamp(part.Dot(whole)*f32.Inverse(whole.Dot(whole)), 0, 1) }
	normal, apart := onSecond.Sub(onFirst).Split()
	if apart < 1e-6 {
		if normal, _ = c.first.Cross(c.second).Split(); normal == (vec.V{}) {
			normal = scatter(0)
		}
	}
	return touch{
		along: share(onFirst, c.first), across: share(onSecond.Sub(c.start), c.second),
		normal: normal, gap: apart - c.edges[0].radius - c.edges[1].radius,
	}
}

// closes reports whether a touch may come within the margin in this step.
func (s *Store) closes(c *crossing, t *touch) bool {
	advance := func(i int32) float32 { return s.bodies.NextPosition[i].P.Sub(s.bodies.Position[i].P).Dot(t.normal) }
	e, o := c.edges[0], c.edges[1]
	return t.gap < margin+max(max(advance(e.a), advance(e.b))-min(advance(o.a), advance(o.b)), 0)
}
