// Package sim owns the state of a 3D world, and steps it. The stores that it
// holds know nothing of each other; what concerns more than one is done here.
package sim

import (
	"github.com/jostle/jostle/internal/d3/air"
	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/cloth"
	"github.com/jostle/jostle/internal/d3/contact"
	"github.com/jostle/jostle/internal/d3/field"
	"github.com/jostle/jostle/internal/d3/grab"
	"github.com/jostle/jostle/internal/d3/joint"
	"github.com/jostle/jostle/internal/d3/soft"
	"github.com/jostle/jostle/internal/d3/spring"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/d3/water"
	"github.com/jostle/jostle/internal/island"
	"github.com/jostle/jostle/internal/links"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/rules"
	"github.com/jostle/jostle/internal/slot"
)

// Rules are a world's settings.
type Rules = rules.Rules[vec.V, vec.Box]

// Failure is a spring or a joint that gave way.
type Failure struct {
	ID    slot.ID
	Point vec.V
}

// Sim is a world.
type Sim struct {
	Bodies   *body.Store    `snap:"own"`
	Contacts *contact.Store `snap:"own"`
	Springs  *spring.Store  `snap:"own"`
	Joints   *joint.Store   `snap:"own"`
	Grabs    *grab.Store    `snap:"own"`
	Fields   *field.Store   `snap:"own"`
	Softs    *soft.Store    `snap:"own"`
	Cloths   *cloth.Store   `snap:"own"`
	Water    *water.Store   `snap:"own"`
	Air      *air.Store     `snap:"own"`
	Forces   roster.Forces[wrench]

	// The springs and joints that gave way in the last step:
	Snapped, Broken []Failure
	failed          []int32 `snap:"-"`
	excuses         links.Excuses

	rules    Rules
	stepping bool `snap:"-"`
	steps    uint64
	islands  island.Islands
	beside   []int32 `snap:"-"`
	free     []bool  `snap:"-"` // by body: nothing holds it
	wading   `snap:"-"`
}

// New returns an empty world.
func New(r Rules) *Sim {
	b := body.NewStore()
	s := &Sim{Bodies: b, Joints: joint.NewStore(b), Grabs: grab.NewStore(b), Fields: field.NewStore(b)}
	s.islands = island.New(&b.Roster, (*sleeper)(s))
	s.Springs = spring.NewStore(b)
	s.excuses = s.Springs.NewExcuses((*collider)(s))
	s.Contacts = contact.NewStore(b, s.veto)
	s.Softs = soft.NewStore(b)
	s.Cloths = cloth.NewStore(b, &s.Springs.Ledger)
	s.Water = water.NewStore(b)
	s.Air = air.NewStore(b)
	s.SetRules(r)
	return s
}

// SetRules changes the settings, and wakes whatever they may set moving.
func (s *Sim) SetRules(r Rules) {
	old := s.rules
	s.rules = r
	s.Bodies.Workers.SetSize(r.Workers)
	s.Contacts.SetRules(r.Contact)
	s.Water.Settle(r.Gravity, r.Bounds)
	if r.Upsets(&old) {
		s.WakeAll()
	}
	if r.Bounds != old.Bounds {
		s.Contacts.SetBounds(r.Bounds)
		s.Contacts.Confine()
	}
}

// Hash returns a digest of every body's pose, velocity and sleep, and of what the air remembers of it.
func (s *Sim) Hash() uint64 { return s.Bodies.Hash(s.Air.AppendState) }

// Copied follows the copying of the world from a snapshot, and sets what that leaves out.
func (s *Sim) Copied() { s.Springs.DealJoins() }

// Stepping reports whether a step is under way.
func (s *Sim) Stepping() bool { return s.stepping }

// veto reports whether two bodies are kept from colliding by what ties them.
func (s *Sim) veto(a, b int32) bool { return s.excuses.Forbid(a, b) || s.Joints.Forbids(a, b) }
