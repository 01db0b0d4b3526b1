package contact

import (
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/pairs"
)

type pass = func(*k3.State, []k3.Contact)

// apply runs the kernel that suits the rules and the seated pairs.
func (s *Store) apply(plain, rolling, simple pass) {
	s.lanes.Apply(&s.bodies.Workers, &s.bodies.State, pairs.Choose(&s.Rules, s.rolling > 0, plain, rolling, simple))
}

// Prepare readies the contacts for a step's substeps.
func (s *Store) Prepare() {
	s.lanes.Pack()
	s.skinLanes.Clear() // here, so that a step that a panic cut short leaves none
	s.clothLanes.Clear()
	s.apply(k3.PrepareContacts, k3.PrepareContacts, k3.PrepareSimple)
	s.prepareEdges()
}

// Warm applies the last substep's impulses.
func (s *Store) Warm() {
	s.applyEdges(k3.WarmEdges, k3.WarmCrossings)
	s.applyToSkins(k3.WarmTouches)
	s.lanes.ApplyBackward(&s.bodies.Workers, &s.bodies.State, pairs.Choose(&s.Rules, s.rolling > 0, k3.WarmContacts, k3.WarmRolling, k3.WarmSimple))
}

// Solve pushes overlapping things apart.
func (s *Store) Solve() {
	s.applyEdges(k3.SolveEdges, k3.SolveCrossings)
	s.stopCrossings()
	s.applyToSkins(k3.SolveTouches)
	s.apply(k3.SolveContacts, k3.SolveContacts, k3.SolveSimple)
}

// Relax takes back the speed that pushing gave, and applies friction.
func (s *Store) Relax() {
	s.applyEdges(k3.RelaxEdges, k3.RelaxCrossings)
	s.applyToSkins(k3.RelaxTouches)
	s.clothLanes.Apply(&s.bodies.Workers, &s.bodies.State, k3.MeasureTouches)
	s.apply(k3.RelaxContacts, k3.RelaxRolling, k3.RelaxSimple)
}

// Bounce applies restitution.
func (s *Store) Bounce() {
	if s.bouncy > 0 {
		s.apply(k3.Bounce, k3.Bounce, k3.BounceSimple)
	}
}

// Finish follows a step in which the bodies have moved. It brings back any
// that got through a wall, and notes the events.
func (s *Store) Finish() {
	s.finishEdges()
	s.finishGrazes()
	s.catchFast()
	s.Confine()
	s.notice()
	s.Sense()
	s.Newborn.Clear()
	s.stray = -1
}
