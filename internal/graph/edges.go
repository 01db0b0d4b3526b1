// Package graph keeps the graph whose nodes are bodies and whose edges are
// constraints: who is tied to whom, and which ties can be solved at once.
// It knows nothing of dimensions.
package graph

import (
	"iter"

	"github.com/jostle/jostle/internal/slot"
)

// Edges lists, for each node, the edges that meet there. The caller numbers
// both. The zero Edges has none.
type Edges struct {
	nodes []struct{ first, degree int32 }
	// Edge e has ends 2e + 2 and 2e + 3, so that 0 can close a list.
	ends []end
}

type end struct{ node, previous, next int32 }

// Add puts an edge between two nodes.
func (g *Edges) Add(edge, a, b int32) {
	slot.Reach(&g.nodes, max(a, b))
	slot.Reach(&g.ends, 2*edge+3)
	for side, node := range [...]int32{a, b} {
		e, n := 2*edge+2+int32(side), &g.nodes[node]
		g.ends[e] = end{node: node, next: n.first}
		g.ends[n.first].previous = e
		n.first = e
		n.degree++
	}
}

// Remove takes an edge away.
func (g *Edges) Remove(edge int32) {
	for side := range int32(2) {
		e := g.ends[2*edge+2+side]
		g.ends[e.next].previous = e.previous
		if e.previous == 0 {
			g.nodes[e.node].first = e.next
		} else {
			g.ends[e.previous].next = e.next
		}
		g.nodes[e.node].degree--
	}
}

// Ends returns the nodes that an edge joins, in the order given.
func (g *Edges) Ends(edge int32) (a, b int32) { return g.ends[2*edge+2].node, g.ends[2*edge+3].node }

// Degree returns the number of edges at a node.
func (g *Edges) Degree(node int32) int32 {
	if int(node) >= len(g.nodes) {
		return 0
	}
	return g.nodes[node].degree
}

// At lists the edges at a node, each with the node at its other end. The edge
// in hand may be removed meanwhile.
func (g *Edges) At(node int32) iter.Seq2[int32, int32] {
	return func(yield func(edge, other int32) bool) {
		if int(node) >= len(g.nodes) {
			return
		}
		for e := g.nodes[node].first; e != 0; {
			next := g.ends[e].next
			if !yield(e/2-1, g.ends[e^1].node) {
				return
			}
			e = next
		}
	}
}

// Between lists the edges that join two nodes, by searching the quieter one.
func (g *Edges) Between(a, b int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		from, to := a, b
		if g.Degree(to) < g.Degree(from) {
			from, to = to, from
		}
		for edge, other := range g.At(from) {
			if other == to && !yield(edge) {
				return
			}
		}
	}
}
