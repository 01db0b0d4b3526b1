// Package contact keeps things from passing through each other.
//
// A body is made of convex parts. Two parts whose boxes overlap make a pair,
// and a pair that touches, or soon may, is seated in a lane of the solver:
//
//	no pair  ⇄  loose  ⇄  seated
//	              ⇅         ↓
//	           dormant  ←───┘    (nothing in it is moving)
//
// Loose pairs are tested every step. A seated one is tested only when a kernel
// finds that its parts have moved against each other. Dormant ones cost nothing.
package contact

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/broad"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/skin"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/worker"
)

const (
	// margin is the gap within which parts get a contact, in metres. It covers
	// what forces add to a step's predicted motion.
	margin = 0.02
	// touchGap is the gap within which parts count as touching.
	touchGap = 0.005
	none     = -1
)

// Rules are the world's settings that bear on contacts.
type Rules struct {
	Friction, Restitution float32
	ParticleCollisions    bool
	Simple                bool // no friction or spin
}

// Store holds the parts of all bodies, and the pairs among them.
type Store struct {
	bodies *body.Store
	rules  Rules
	bounds vec.Box
	veto   func(a, b int32) bool

	partSlots slot.Pool
	parts     []part
	firstPart []int32          // by body
	shapes    [8]*shape.Convex // those seen last, to share
	edgeOf    []int32          // by spring: one more than its part, or zero
	edgeParts slot.List
	skinParts slot.List

	grid   broad.Grid
	tight  []vec.Box // by part: holds it throughout the step, with half of the margin
	moved  slot.List // parts whose boxes have changed since pairs were last found
	was    []vec.Box // by part: its box then
	stray  float32   // how far a part may lie outside its box; negative if unknown
	strays []int32   // the bodies that lie farther out than that

	blocked slot.List // the bodies that a wall will stop short in this step
	detours []vec.V   // by body: from where such a one is heading to where it will get

	pairSlots slot.Pool
	pairs     []pair
	graph     graph.Edges // pairs, between bodies
	loose     slot.List
	sensing   slot.List // pairs with a sensor
	brushing  slot.List // pairs with a solid spring
	embracing slot.List // pairs with a skin
	embraces  []embrace // by pair, for those

	grazes, spareGrazes []graze // those of this step, or of the last
	midstep             bool    // bodies have moved on from their poses

	lanes           graph.Colors[k2.State, k2.Contact]
	edgeLanes       graph.Colors[k2.State, k2.Edge]
	skinLanes       graph.Colors[k2.State, k2.Edge]
	bouncy, rolling int // how many seated pairs need those kernels

	// Brushes holds where solid springs meet bodies in this step.
	Brushes []body.Brush
	events  []Event

	// Scratch space.
	work, parting, sleepers, found, answer []int32
	verdicts                               []verdict
	outgrown, hasty                        worker.Bins[int32]
	candidates                             worker.Bins[[2]int32]
	searches                               [worker.MaxChunks][]int32
	finders                                [worker.MaxChunks]skin.Finder
	touched                                worker.Bins[found]
}

// NewStore returns an empty store. Two bodies for which veto is true never
// collide; call [Store.Separate] or [Store.Reunite] when its answer changes.
func NewStore(bodies *body.Store, veto func(a, b int32) bool) *Store {
	s := &Store{bodies: bodies, veto: veto, firstPart: []int32{body.Ground: none}}
	s.lanes.FixedLast, s.skinLanes.FixedLast = true, true
	return s
}

// SetRules changes the rules, for existing contacts too.
func (s *Store) SetRules(rules Rules) {
	old := s.rules
	if s.rules = rules; rules == old {
		return
	}
	for i := range s.pairSlots.All() {
		if s.pairs[i].role != embraced {
			s.loosen(i)
		}
	}
	if rules.ParticleCollisions != old.ParticleCollisions {
		for i := range s.bodies.Slots.All() {
			if info := &s.bodies.Info[i]; info.Particle && !info.Soft {
				s.Refresh(i)
			}
		}
	}
}
