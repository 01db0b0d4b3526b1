// Package island puts things to sleep, and wakes them.
//
// An island is a group of dynamic bodies that touch or are tied. It sleeps and
// wakes as one. Islands are not kept, but flooded when there is a reason to ask.
package island

import (
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/roster"
)

const (
	// Every is the number of steps between looks for islands that can sleep.
	Every = 8
	// SleepTime is how long a body must have been slow, as in the kernels' Drowsy.
	SleepTime = 0.5
)

// World is what islands need of a world.
type World interface {
	// Ties returns the bodies that one is tied to, and Neighbours those and then
	// the ones that it touches. The result lasts until the next call of either.
	Ties(i int32) []int32
	Neighbours(i int32) []int32
	// Stirring reports whether a body keeps its neighbours awake.
	Stirring(i int32) bool
	// Drowsy reports whether a body has been slow for long enough, and nothing drives it.
	Drowsy(i int32) bool
	// Rouse wakes one body, with its constraints.
	Rouse(i int32)
	// Stop puts one body to sleep. Settle follows for each, once all of its
	// island have stopped, and does the same for its constraints.
	Stop(i int32)
	Settle(i int32)
}

// Islands floods a world. Its Flood may be borrowed between calls.
type Islands struct {
	graph.Flood
	bodies *roster.Roster `snap:"-"`
	world  World          `snap:"-"`
}

// New returns the islands of a world.
func New(bodies *roster.Roster, world World) Islands { return Islands{bodies: bodies, world: world} }

// Begin starts a flood afresh.
func (s *Islands) Begin() {
	s.Forget()
	s.Start()
}

// Wake wakes a body and its island, if it is asleep.
func (s *Islands) Wake(i int32) {
	if s.bodies.Asleep(i) {
		s.Begin()
		s.Add(i)
		s.WakeFlooded()
	}
}

// AddSleepers floods those of some bodies that are dynamic and asleep.
func (s *Islands) AddSleepers(bodies []int32) {
	for _, i := range bodies {
		if s.bodies.Dormant(i) {
			s.Add(i)
		}
	}
}

// WakeFlooded wakes the flooded bodies, and their islands.
func (s *Islands) WakeFlooded() {
	for k := 0; k < len(s.Island); k++ {
		s.world.Rouse(s.Island[k])
		s.AddSleepers(s.world.Neighbours(s.Island[k]))
	}
}

// Lull puts a drowsy body's island to sleep, if all of it is drowsy. Call Forget
// before a round of these.
func (s *Islands) Lull(start int32) {
	if !s.floodDrowsy(start) {
		return
	}
	for _, i := range s.Island {
		s.world.Stop(i)
	}
	for _, i := range s.Island {
		if s.bodies.Node(i) != 0 {
			s.world.Settle(i)
		}
	}
}

// floodDrowsy gathers a body's island, and reports whether it can sleep. It
// gives up at the first reason why not, or on meeting a flood that did.
func (s *Islands) floodDrowsy(start int32) bool {
	b := s.bodies
	if s.Start(); !s.Add(start) {
		return false
	}
	if b.Info[start].Kind == roster.Kinematic {
		return !s.world.Stirring(start) && !b.Info[start].NeverSleep
	}
	for k := 0; k < len(s.Island); k++ {
		i := s.Island[k]
		if b.Info[i].NeverSleep || !s.world.Drowsy(i) {
			return false
		}
		for _, other := range s.world.Neighbours(i) {
			if s.world.Stirring(other) && (b.Node(other) == 0 || !s.Add(other)) {
				return false
			}
		}
	}
	return true
}
