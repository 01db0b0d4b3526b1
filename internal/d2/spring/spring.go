// Package spring holds the springs and sticks that particles are tied with. Package
// links keeps its books.
package spring

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/links"
)

// Def describes a spring.
type Def = links.Def[vec.V]

// Store holds the springs, by slot.
type Store struct {
	links.Ledger[vec.V]
	bodies  *body.Store `snap:"-"`
	links   graph.Colors[k2.State, k2.Link]
	ties    graph.Colors[k2.State, k2.Tie]
	rigging `snap:"-"`
	bracing
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store {
	s := &Store{bodies: bodies}
	s.Ledger = links.NewLedger[vec.V](&bodies.Roster, &bodies.Tuning, (*space)(s))
	return s
}

// Prepare readies the springs for a step's substeps.
func (s *Store) Prepare(brushes []body.Brush) {
	if s.Changed() {
		s.Vacate() // so that the order of solving owes nothing to the order of changes
		s.findBraces()
	}
	s.Ledger.Prepare()
	s.findBends(brushes)
	s.measurePaths()
	s.links.Apply(&s.bodies.Workers, &s.bodies.State, k2.PrepareLinks)
	s.ties.Apply(&s.bodies.Workers, &s.bodies.State, k2.PrepareTies)
}

// Solve applies the springs.
func (s *Store) Solve() {
	s.solvePaths(s.bodies.Path)
	b, repeat := s.bodies, s.bodies.Repeat
	if repeat == 0 {
		s.Reel()
	}
	for range s.Passes() {
		s.links.Apply(&b.Workers, &b.State, k2.SolveLinks)
		s.ties.Apply(&b.Workers, &b.State, k2.SolveTies)
		b.Repeat = 1
	}
	b.Repeat = repeat
	s.solveTethers()
	s.solveBraces()
}
