package contact

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
)

// edge is a solid spring: a capsule from one particle to another. The particles
// collide for themselves, so it has only to stop what would slip between them.
// Its shape is new in every step, and so are its lanes.
type edge struct {
	spring, a, b int32
	radius       float32
}

// AddEdge makes a spring between two particles solid, if they have a radius.
func (s *Store) AddEdge(spring, a, b int32) {
	e := edge{spring, a, b, min(s.Radius(a), s.Radius(b))}
	if e.radius == 0 {
		return
	}
	// Its pairs are listed under a particle that moves, so that sleep spreads
	// through them.
	if s.bodies.Node(a) == 0 {
		a = b
	}
	id := s.PartSlots.Add()
	slot.Put(&s.parts, id, part{Part: pairs.Part{Body: a, Layer: pairs.Edges, Surface: s.Surface(a)}, edge: new(e)})
	slot.Put(&s.edgeOf, spring, id+1)
	s.edgeParts.Add(id)
	s.refile(id)
}

// RemoveEdge undoes AddEdge, if that was called for the spring.
func (s *Store) RemoveEdge(spring int32) {
	if int(spring) >= len(s.edgeOf) || s.edgeOf[spring] == 0 {
		return
	}
	id := s.edgeOf[spring] - 1
	for pair := range s.Graph.At(s.parts[id].Body) {
		if s.Pairs[pair].A == id {
			s.RemovePair(pair)
		}
	}
	s.edgeOf[spring] = 0
	s.edgeParts.Remove(id)
	s.removePart(id)
}

// brushes reports whether an edge may make a pair with a part.
func (s *Store) brushes(e *edge, p *part) bool {
	return p.oneWay == vec.V{} && !s.Veto(e.a, p.Body) && !s.Veto(e.b, p.Body)
}

// touch is a place where an edge meets a body, or soon may.
type touch struct {
	body.Brush
	gap float32
}

// touches finds where a pair with an edge needs contacts in this step.
func (s *Store) touches(p *pair) (found [2]touch, count int) {
	a, b := &s.parts[p.A], &s.parts[p.B]
	if !p.Near && !s.tight[p.A].Overlaps(s.tight[p.B]) {
		return found, 0
	}
	e, pose, next := a.edge, s.bodies.Pose, s.bodies.Next
	origin := pose[e.a].P
	span, at := pose[e.b].P.Sub(origin), vec.Pose{P: pose[b.Body].P.Sub(origin), Q: pose[b.Body].Q}
	if b.shape.Form == shape.OneSided && !collide.InFront(b.shape, at.ToLocal(span.Scale(0.5))) {
		return found, 0
	}
	move := func(i int32) vec.V { return next[i].P.Sub(pose[i].P) }
	travel := max(move(b.Body).Sub(move(e.a)).Len(), move(b.Body).Sub(move(e.b)).Len())
	reach := margin + travel + (&collide.Path{From: at, To: next[b.Body]}).Swing(b.shape)
	if p.Near {
		reach += 0.1 // a rope may hang a little clear of the load that its path holds
	}

	var m collide.Manifold
	capsule := shape.Around([]vec.V{{}, span}, e.radius)
	collide.Shapes(&m, &capsule, b.shape, at, reach)
	m.HideCuts(&capsule, b.shape, at)
	normal, gaps := m.Direction(at), m.CoreGaps(at)
	for k := range int(m.Count) {
		if gap := gaps[k] - e.radius - b.shape.Radius; gap < reach {
			spot := m.Spot(k, at)
			along := float32(spot.Plus(-gaps[k], normal).Dot(span) * f32.Inverse(span.Dot(span)))
			found[count] = touch{body.Brush{
				Spring: e.spring, Along: f32.Clamp(along, 0, 1),
				Body: b.Body, Offset: spot.Sub(at.P), Radius: e.radius + b.shape.Radius, Normal: normal,
			}, gap}
			count++
		}
	}
	return found, count
}

// disturbByEdges lists the sleepers that a moving edge or body is about to touch.
func (s *Store) disturbByEdges() {
	for _, id := range s.Lists[pairs.Brush].Items {
		p := &s.Pairs[id]
		before := len(s.Sleepers)
		if s.Disturb(s.parts[p.A].Body, s.parts[p.B].Body); len(s.Sleepers) == before {
			continue
		}
		if s.stirring(p) {
			if _, count := s.touches(p); count > 0 {
				continue
			}
		}
		s.Sleepers = s.Sleepers[:before]
	}
}

func (s *Store) prepareEdges() {
	s.Brushes = s.Brushes[:0]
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
		found, count := s.touches(p)
		for n, t := range found[:count] {
			s.Brushes = append(s.Brushes, t.Brush)
			if t.Along > 0.01 && t.Along < 0.99 {
				s.seatEdge(2*id+int32(n), p, &t, p.Memo.impulses.points[n])
			}
		}
		p.Near, p.Memo.impulses = count > 0, impulses{}
	}
}

func (s *Store) seatEdge(owner int32, p *pair, t *touch, impulse float32) {
	a, b, bodies := &s.parts[p.A], &s.parts[p.B], s.bodies
	e := a.edge
	c, i := s.edgeLanes.Seat(owner, graph.Nodes{bodies.Node(e.a), bodies.Node(e.b), bodies.Node(b.Body)})
	s.fillEdge(c, i, [3]int32{e.a, e.b, b.Body}, t.Along, t.Normal, t.Offset.Plus(-b.shape.Radius, t.Normal), t.gap)
	if !s.Rules.Simple {
		c.Friction[i] = s.Rules.Mix(&a.Surface, &b.Surface).Sliding
	}
	if impulse < 1e30 {
		c.Points[0].Impulse[i] = impulse * bodies.Warmth
	}
}

// fillEdge writes the rows of a lane, given its A0, A1 and B, and the offset from
// B's centre of the place on its surface.
func (s *Store) fillEdge(c *k2.Edge, i int, slots [3]int32, along float32, normal, offset vec.V, gap float32) {
	c.A0.Set(i, slots[0])
	c.A1.Set(i, slots[1])
	c.B.Set(i, slots[2])
	c.Normal.Set(i, normal)

	v, weights := s.bodies.Velocity, vec.V{X: 1 - along, Y: along}
	linear := v[slots[2]].InvMass + weights.Dot(vec.V{X: weights.X * v[slots[0]].InvMass, Y: weights.Y * v[slots[1]].InvMass})
	var invInertia float32
	if !s.Rules.Simple {
		invInertia = s.bodies.Spin[slots[2]].InvInertia
	}
	mass := func(arm float32) float32 { return f32.Inverse(linear + float32(invInertia*arm*arm)) }
	c.T[i], c.InvInertiaB[i] = along, invInertia

	point, arm, slideArm := &c.Points[0], offset.Cross(normal), offset.Dot(normal)
	point.ArmB[i], point.Mass[i], point.Gap[i], point.Start[i] = arm, mass(arm), gap, gap
	c.Slide.ArmB[i], c.Slide.Mass[i] = slideArm, mass(slideArm)
}

func (s *Store) keepEdgeImpulses() {
	for lanes := range s.edgeLanes.All() {
		for lane, owner := range lanes.Owners {
			if owner != graph.Vacant {
				c, i := lanes.At(int32(lane))
				s.Pairs[owner/2].Memo.impulses.points[owner%2] = c.Points[0].Impulse[i]
			}
		}
	}
	s.edgeLanes.Clear()
}
