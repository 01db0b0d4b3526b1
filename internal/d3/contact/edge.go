package contact

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
)

// edge is a solid spring: a capsule from one bead to another. Its shape is new in
// every step, and so are its lanes.
type edge struct {
	spring, a, b   int32
	length, radius float32
}

// edging holds the edges.
type edging struct {
	// Brushes holds where they touch bodies in this step.
	Brushes []body.Brush

	edgeOf    []int32     // by spring: one more than its part, or zero
	strands   graph.Edges // their parts, between their beads
	edgeParts slot.List
	rubs      []rubs // by pair
	edgeLanes graph.Colors[k3.State, k3.Edge]
	crossings graph.Colors[k3.State, k3.Crossing]
}

// AddEdge makes a spring between two beads solid, if those that are particles have a radius.
func (s *Store) AddEdge(spring, a, b int32, length float32) {
	particle, other := a, b
	if !s.bodies.Info[a].Particle || s.bodies.Info[b].Particle && s.Radius(b) < s.Radius(a) {
		particle, other = b, a
	}
	if !s.bodies.Info[particle].Particle || s.Radius(particle) == 0 {
		return
	}
	// Its pairs are listed under an end that moves, so that sleep spreads through them.
	p := part{Part: pairs.Part{Body: particle, Layer: pairs.Edges, Surface: s.Surface(particle)}}
	if p.edge = (&edge{spring, a, b, length, s.Radius(particle)}); s.bodies.Node(particle) == 0 {
		p.Body = other
	}
	id := s.PartSlots.Add()
	slot.Put(&s.parts, id, p)
	slot.Put(&s.edgeOf, spring, id+1)
	s.strands.Add(id, a, b)
	s.edgeParts.Add(id)
	s.refile(id)
}

// RemoveEdge undoes AddEdge, if that was called for the spring. It returns the sleepers
// that touched it, which last until the next step or removal.
func (s *Store) RemoveEdge(spring int32) []int32 {
	if int(spring) >= len(s.edgeOf) || s.edgeOf[spring] == 0 {
		return nil
	}
	id := s.edgeOf[spring] - 1
	s.Sleepers = s.Sleepers[:0]
	for pair := range s.Graph.At(s.parts[id].Body) {
		if p := &s.Pairs[pair]; p.A == id || p.B == id {
			if p.Near {
				s.Disturb(s.Bodies(pair))
			}
			s.RemovePair(pair)
		}
	}
	s.edgeOf[spring] = 0
	s.strands.Remove(id)
	s.edgeParts.Remove(id)
	s.removePart(id)
	return s.Sleepers
}

// brushes reports whether an edge, or nil for any other part, may make a pair with a part.
func (s *Store) brushes(e *edge, p *part) bool {
	switch {
	case e == nil:
		return true
	case p.edge != nil:
		return !s.kin(e, p.edge)
	}
	return p.oneWay == vec.V{} && p.Body != e.a && p.Body != e.b && !s.Veto(e.a, p.Body) && !s.Veto(e.b, p.Body)
}

// edgeStirring reports whether an edge, if there is one, has an end that is moving.
func (s *Store) edgeStirring(e *edge) bool {
	return e != nil && (s.bodies.Stirring(e.a) || s.bodies.Stirring(e.b))
}

func (s *Store) sweptEdge(e *edge) vec.Box {
	from, to := s.bodies.Position, s.bodies.NextPosition
	return vec.Span(from[e.a].P, from[e.b].P).Union(vec.Span(to[e.a].P, to[e.b].P)).Grow(e.radius + pairs.Allowance)
}

func (s *Store) fitEdges() {
	for _, id := range s.edgeParts.Items {
		if e := s.parts[id].edge; (s.bodies.Awake(e.a) || s.bodies.Awake(e.b)) && s.fit(id) {
			s.file(id)
		}
	}
}
