package contact

import (
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/pairs"
)

type pass = func(*k2.State, []k2.Contact)

// kernels holds the versions of a kernel that suit different pairs.
type kernels struct{ plain, rolling, beads, simple pass }

// choose returns the versions that suit the rules and the seated pairs.
func (s *Store) choose(k kernels) (forLanes, forBeads pass) {
	return pairs.Choose(&s.Rules, s.rolling > 0, k.plain, k.rolling, k.simple), pairs.Choose(&s.Rules, false, k.beads, nil, k.simple)
}

func (s *Store) apply(k kernels) {
	forLanes, forBeads := s.choose(k)
	s.beads.Apply(&s.bodies.Workers, &s.bodies.State, forBeads)
	s.lanes.Apply(&s.bodies.Workers, &s.bodies.State, forLanes)
}

// Prepare readies the contacts for a step's substeps.
func (s *Store) Prepare() {
	s.lanes.Pack()
	s.beads.Pack()
	s.apply(kernels{k2.PrepareContacts, k2.PrepareContacts, k2.PrepareBeads, k2.PrepareSimple})
	s.prepareEdges()
	s.skinLanes.Clear() // here, so that a step that a panic cut short leaves none
}

// Warm applies the last substep's impulses.
func (s *Store) Warm() {
	s.edgeLanes.Apply(&s.bodies.Workers, &s.bodies.State, k2.WarmEdges)
	forLanes, forBeads := s.choose(kernels{k2.WarmContacts, k2.WarmRolling, k2.WarmBeads, k2.WarmSimple})
	s.lanes.ApplyBackward(&s.bodies.Workers, &s.bodies.State, forLanes)
	s.beads.ApplyBackward(&s.bodies.Workers, &s.bodies.State, forBeads)
	s.skinLanes.Apply(&s.bodies.Workers, &s.bodies.State, k2.WarmEdges)
}

// Solve pushes overlapping things apart.
func (s *Store) Solve() {
	s.edgeLanes.Apply(&s.bodies.Workers, &s.bodies.State, k2.SolveEdges)
	s.apply(kernels{k2.SolveContacts, k2.SolveContacts, k2.SolveBeads, k2.SolveSimple})
	s.skinLanes.Apply(&s.bodies.Workers, &s.bodies.State, k2.SolveSkins)
}

// Relax takes back the speed that pushing gave, and applies friction.
func (s *Store) Relax() {
	s.edgeLanes.Apply(&s.bodies.Workers, &s.bodies.State, k2.RelaxEdges)
	s.apply(kernels{k2.RelaxContacts, k2.RelaxRolling, k2.RelaxBeads, k2.RelaxSimple})
	s.skinLanes.Apply(&s.bodies.Workers, &s.bodies.State, k2.RelaxEdges)
}

// Bounce applies restitution.
func (s *Store) Bounce() {
	if s.bouncy > 0 {
		s.apply(kernels{k2.Bounce, k2.Bounce, k2.Bounce, k2.Bounce})
	}
}

// Finish follows a step in which the bodies have moved. It brings back any
// that got through a wall, and notes the events.
func (s *Store) Finish() {
	s.catchFast()
	s.Confine()
	s.keepEdgeImpulses()
	s.finishGrazes()
	s.notice()
	s.Sense()
	s.Newborn.Clear()
	s.stray = -1
}
