// Package pairs keeps the books of collision, for any number of dimensions:
// which parts may meet, which are near, which touch, and what there is to report.
//
// A body is made of parts. Two parts whose boxes overlap make a pair, and a pair
// that touches, or soon may, is seated in a lane of the solver:
//
//	no pair  ⇄  loose  ⇄  seated
//	              ⇅         ↓
//	           dormant  ←───┘    (nothing in it is moving)
//
// Loose pairs are tested every step. A seated one is tested only when a kernel
// finds that its parts have moved against each other. Dormant ones cost nothing.
package pairs

import (
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// None stands for no part, or no pair.
const None = -1

// Space is what a ledger needs of a world's geometry and its solver. Its methods
// take the slots of pairs, but for the first three, which take those of parts.
type Space interface {
	Part(id int32) *Part
	Allowed(a, b int32) bool
	Leads(a, b int32) bool // a rather than b should be part A of their pair
	Added(id int32)
	Stirring(id int32) bool // anything in it is moving
	Parted(id int32) bool   // its boxes no longer overlap
	Senses(id int32) bool   // its part B is in its sensor, or went right through
	Still(id int32) bool    // nothing in it is awake
	Seat(id int32)
	Seated(id int32) bool
	Unseat(id int32) // if it is seated
	Forget(id int32) // it is near no more, and has no use for its impulses
}

// Ledger holds the pairs, each with a memo M that only its space reads. Events
// have vectors of type V.
type Ledger[M, V any] struct {
	Rules Rules
	// Veto says which two bodies never collide. Call Separate, or file the parts
	// of one of them again, when its answer changes.
	Veto func(a, b int32) bool `snap:"-"`

	PartSlots slot.Pool
	FirstPart []int32  // by body
	nextPart  []int32  // by part: the next of the same body
	Newborn   slot.Set // the bodies that were made since the last step

	PairSlots slot.Pool
	Pairs     []Pair[M]
	Graph     graph.Edges // pairs, between bodies
	// Lists holds the pairs of each role that are tested every step, but for the solid ones.
	Lists [roles]slot.List
	loose slot.Set

	// Work lists the pairs to test, and Verdicts what came of each.
	Work     []int32
	Verdicts []Verdict
	// Sleepers lists the bodies that the tests have disturbed.
	Sleepers []int32

	bodies  *roster.Roster `snap:"-"`
	space   Space          `snap:"-"`
	finder  finder         `snap:"-"`
	index   index
	events  []Event[V]
	parting []int32

	// Scratch space.
	batch  []entry           `snap:"-"`
	judged [verdicts][]int32 `snap:"-"`
}

// NewLedger returns an empty ledger.
func NewLedger[M, V any](bodies *roster.Roster, space Space, boxes Boxes, veto func(a, b int32) bool) Ledger[M, V] {
	return Ledger[M, V]{bodies: bodies, space: space, finder: finder{boxes: boxes}, Veto: veto, FirstPart: []int32{roster.Ground: None}}
}

// ChangeRules changes the rules, for existing pairs too. It calls refresh for
// each body that may now meet other things than it did.
func (l *Ledger[M, V]) ChangeRules(rules Rules, refresh func(body int32)) {
	old := l.Rules
	if l.Rules = rules; rules == old {
		return
	}
	for id := range l.PairSlots.All() {
		if l.Pairs[id].Role != Embraced {
			l.Loosen(id)
		}
	}
	if rules.ParticleCollisions != old.ParticleCollisions {
		for i := range l.bodies.Slots.All() {
			if info := &l.bodies.Info[i]; info.Particle && !info.Soft {
				refresh(i)
			}
		}
	}
}
