// Package sim owns the state of a 2D world, and steps it. The stores that it
// holds know nothing of each other; what concerns more than one is done here.
package sim

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/contact"
	"github.com/jostle/jostle/internal/d2/field"
	"github.com/jostle/jostle/internal/d2/joint"
	"github.com/jostle/jostle/internal/d2/soft"
	"github.com/jostle/jostle/internal/d2/spring"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/d2/water"
	"github.com/jostle/jostle/internal/island"
	"github.com/jostle/jostle/internal/kernel/k2"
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
	Joints   *joint.Store   `snap:"own"`
	Grabs    *joint.Grabs   `snap:"own"`
	Springs  *spring.Store  `snap:"own"`
	Softs    *soft.Store    `snap:"own"`
	Fields   *field.Store   `snap:"own"`
	Water    *water.Store   `snap:"own"`
	Forces   roster.Forces[k2.Force]

	// Snapped and Broken hold what gave way in the last step.
	Snapped, Broken []Failure

	rules    Rules
	stepping bool `snap:"-"`
	steps    uint64
	excuses  links.Excuses

	wading `snap:"-"`

	islands        island.Islands
	free           []bool  `snap:"-"`
	failed, beside []int32 `snap:"-"`
}

// New returns an empty world.
func New(r Rules) *Sim {
	b := body.NewStore()
	s := &Sim{Bodies: b, Joints: joint.NewStore(b), Grabs: joint.NewGrabs(b), Springs: spring.NewStore(b), Fields: field.NewStore(b)}
	s.islands = island.New(&b.Roster, (*sleeper)(s))
	s.Softs = soft.NewStore(b)
	s.Contacts = contact.NewStore(b, s.veto)
	s.Water = water.NewStore(b)
	s.excuses = s.Springs.NewExcuses((*collider)(s))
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

// Copied follows the copying of the world from a snapshot, and sets what that leaves out.
func (s *Sim) Copied() {
	s.Springs.DealJoins()
	s.Softs.Copied()
}

// Stepping reports whether a step is under way.
func (s *Sim) Stepping() bool { return s.stepping }
