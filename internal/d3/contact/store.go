// Package contact keeps things in space from passing through each other. Package
// pairs keeps its books; this one finds what is near, and gives it lanes in the solver.
package contact

import (
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/broad"
	"github.com/jostle/jostle/internal/d3/collide"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/worker"
)

const margin, touchGap, none = pairs.Margin, pairs.TouchGap, pairs.None

// Store holds the parts of all bodies, and the pairs among them.
type Store struct {
	pairs.Ledger[memo, vec.V]
	bodies *body.Store `snap:"-"`
	bounds vec.Box
	parts  []part

	grid   broad.Grid
	tight  []vec.Box // by part: holds it throughout the step, with half of the margin
	stray  float32   // how far a part may lie outside its box; negative if unknown
	strays []int32   // the bodies that lie farther out than that

	blocked slot.List // the bodies that a wall will stop short in this step
	detours []vec.V   // by body: from where such a one is heading to where it will get

	patchSlots      slot.Pool
	patches         []patch
	lanes           graph.Colors[k3.State, k3.Contact] // lent to patches
	bouncy, rolling int                                // how many of those need these kernels

	edging
	skinning

	// Scratch space.
	found, answer   []int32                          `snap:"-"`
	outgrown, hasty worker.Bins[int32]               `snap:"-"`
	finders         [worker.MaxChunks]collide.Finder `snap:"-"`
}

// NewStore returns an empty store. Two bodies for which veto is true never
// collide; call Separate or [Store.Reunite] when its answer changes.
func NewStore(bodies *body.Store, veto func(a, b int32) bool) *Store {
	s := &Store{bodies: bodies}
	s.Ledger = pairs.NewLedger[memo, vec.V](&bodies.Roster, (*space)(s), &s.grid, veto)
	s.lanes.FixedLast, s.skinLanes.FixedLast, s.clothLanes.FixedLast = true, true, true
	return s
}

// SetRules changes the rules, for existing contacts too.
func (s *Store) SetRules(rules pairs.Rules) {
	rules.Crossings = true
	rules.SkinsMeetAll = true
	s.ChangeRules(rules, s.Refresh)
}
