// Package spring holds the springs and sticks that particles are tied with. Package
// links keeps its books.
package spring

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/links"
	"github.com/jostle/jostle/internal/slot"
)

// Def describes a spring.
type Def = links.Def[vec.V]

// Store holds the springs, by slot.
type Store struct {
	links.Ledger[vec.V]
	bodies   *body.Store `snap:"-"`
	links    graph.Colors[k3.State, k3.Link]
	ties     graph.Colors[k3.State, k3.Tie]
	threaded slot.List // bodies
	rigging  `snap:"-"`
	stiffening
	guying
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store {
	s := &Store{bodies: bodies}
	s.Ledger = links.NewLedger[vec.V](&bodies.Roster, &bodies.Tuning, (*space)(s))
	s.Gradual = true
	return s
}

// Prepare readies the springs for a step's substeps.
func (s *Store) Prepare(brushes []body.Brush) {
	if s.Changed() {
		s.seatKinks()
	}
	s.Ledger.Prepare()
	s.findWraps(brushes)
	s.measurePaths()
	for i := range s.paths {
		s.Ropes[i].Excuse(s.paths[i].Path)
	}
	s.findGuys()
	s.links.Apply(&s.bodies.Workers, &s.bodies.State, k3.PrepareLinks)
	s.ties.Apply(&s.bodies.Workers, &s.bodies.State, k3.PrepareTies)
	s.kinkLanes.Apply(&s.bodies.Workers, &s.bodies.State, k3.PrepareKinks)
}

// Solve applies the springs.
func (s *Store) Solve() {
	s.solvePaths(s.bodies.Path)
	b, repeat := s.bodies, s.bodies.Repeat
	if repeat == 0 {
		s.Reel()
	}
	s.solveThreads()
	for range s.Passes() {
		s.kinkLanes.Apply(&b.Workers, &b.State, k3.SolveKinks)
		s.links.Apply(&b.Workers, &b.State, k3.SolveLinks)
		s.ties.Apply(&b.Workers, &b.State, k3.SolveTies)
		b.Repeat = 1
	}
	b.Repeat = repeat
	s.solveTethers()
}
