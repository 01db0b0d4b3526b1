package spring

import (
	"slices"

	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/slot"
)

// Springs hold a cell of a lattice as well inside out as the right way round, so
// one hard blow would crease it for good. A brace keeps the triangle between two
// springs from being squashed flat, and until then does nothing.
const (
	leastArea = 0.4 // the share of its area that a braced triangle keeps
	unfolding = 0.2 // the share of any shortfall that it makes up in a substep
)

type brace struct {
	springs [2]slot.ID
	corners [3]int32 // anticlockwise
	least   float32  // twice the area
}

// bracing holds the braces. They nearly always have nothing to do, which takes one
// cross product to tell, so they need no kernel.
type bracing struct{ braces, awakeBraces []brace }

// Brace braces two springs that meet at a particle, for as long as both last.
func (s *Store) Brace(i, j int32) {
	first, second := s.Def(i), s.Def(j)
	s.Review(first.A.Body)
	a, b, c := first.A.Body, first.B.Body, second.A.Body
	if c == a || c == b {
		c = second.B.Body
	}
	pose := s.bodies.Pose
	area := pose[b].P.Sub(pose[a].P).Cross(pose[c].P.Sub(pose[a].P))
	if area < 0 {
		b, c = c, b
	}
	s.braces = append(s.braces, brace{[2]slot.ID{s.Slots.ID(i), s.Slots.ID(j)}, [3]int32{a, b, c}, leastArea * f32.Abs(area)})
}

func (s *Store) findBraces() {
	s.braces = slices.DeleteFunc(s.braces, func(t brace) bool { return !s.Slots.Holds(t.springs[0]) || !s.Slots.Holds(t.springs[1]) })
	s.awakeBraces = slices.Grow(s.awakeBraces[:0], len(s.braces))
	for _, t := range s.braces {
		if slices.ContainsFunc(t.corners[:], s.bodies.Active) {
			s.awakeBraces = append(s.awakeBraces, t)
		}
	}
}

// solveBraces judges each triangle where its corners are about to be. Moving a
// corner adds to the area in proportion to the side opposite, and square to it.
func (s *Store) solveBraces() {
	b := s.bodies
	for i := range s.awakeBraces {
		t := &s.awakeBraces[i]
		var now, next [3]vec.V
		for k, p := range t.corners {
			now[k] = b.Pose[p].P.Sub(b.Pose[t.corners[0]].P).Add(b.Move[p].D)
			next[k] = now[k].Plus(b.H, b.Velocity[p].V)
		}
		lack := t.least - twiceArea(next)
		if lack <= 0 {
			continue
		}
		lack -= float32((1 - unfolding) * max(t.least-twiceArea(now), 0))

		var ways [3]vec.V
		var give float32
		for k, p := range t.corners {
			ways[k] = next[(k+2)%3].Sub(next[(k+1)%3]).Perp()
			give += float32(b.Velocity[p].InvMass * ways[k].Dot(ways[k]))
		}
		impulse := max(lack, 0) * b.InvH * f32.Inverse(give)
		for k, p := range t.corners {
			b.Push(p, ways[k].Scale(impulse), 0)
		}
	}
}

func twiceArea(p [3]vec.V) float32 { return p[1].Sub(p[0]).Cross(p[2].Sub(p[0])) }
