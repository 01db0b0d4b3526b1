// Package contact keeps things from passing through each other. Package pairs keeps
// its books; this one finds what is near, and gives it lanes in the solver.
package contact

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/broad"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/skin"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/worker"
)

const margin, touchGap, none = pairs.Margin, pairs.TouchGap, pairs.None

type lanes = graph.Colors[k2.State, k2.Contact]

// Store holds the parts of all bodies, and the pairs among them.
type Store struct {
	pairs.Ledger[memo, vec.V]
	bodies *body.Store `snap:"-"`
	bounds vec.Box

	parts     []part
	shapes    [8]*shape.Convex `snap:"-"` // those seen last, to share
	edgeOf    []int32          // by spring: one more than its part, or zero
	edgeParts slot.List
	skinParts slot.List

	grid   broad.Grid
	tight  []vec.Box // by part: holds it throughout the step, with half of the margin
	crates k2.Crates
	stray  float32 // how far a part may lie outside its box; negative if unknown
	strays []int32 // the bodies that lie farther out than that

	blocked slot.List // the bodies that a wall will stop short in this step
	detours []vec.V   // by body: from where such a one is heading to where it will get

	embraces []embrace // by pair, for those with a skin

	grazes, spareGrazes []graze // those of this step, or of the last
	midstep             bool    // bodies have moved on from their poses

	lanes           lanes
	beads           lanes // of pairs of particles, whose kernels read half as much
	edgeLanes       graph.Colors[k2.State, k2.Edge]
	skinLanes       graph.Colors[k2.State, k2.Edge]
	bouncy, rolling int // how many seated pairs need those kernels

	// Brushes holds where solid springs meet bodies in this step.
	Brushes []body.Brush

	// Scratch space.
	found, answer   []int32                       `snap:"-"`
	outgrown, hasty worker.Bins[int32]            `snap:"-"`
	newcomers       []newcomer                    `snap:"-"`
	hurrying        []int32                       `snap:"-"`
	stopped         worker.Bins[stop]             `snap:"-"`
	finders         [worker.MaxChunks]skin.Finder `snap:"-"`
	touched         worker.Bins[found]            `snap:"-"`
}

// NewStore returns an empty store. Two bodies for which veto is true never
// collide; call Separate or [Store.Reunite] when its answer changes.
func NewStore(bodies *body.Store, veto func(a, b int32) bool) *Store {
	s := &Store{bodies: bodies}
	s.Ledger = pairs.NewLedger[memo, vec.V](&bodies.Roster, (*space)(s), &s.grid, veto)
	s.lanes.FixedLast, s.skinLanes.FixedLast = true, true
	return s
}

// SetRules changes the rules, for existing contacts too.
func (s *Store) SetRules(rules pairs.Rules) { s.ChangeRules(rules, s.Refresh) }
