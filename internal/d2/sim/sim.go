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
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/slot"
)

// Rules are a world's settings, in metres.
type Rules struct {
	Gravity              vec.V
	Drag                 float64 // the share of speed lost in 1/60 s
	Bounds               vec.Box
	NoSleep              bool
	MinHitSpeed          float32
	Substeps, Iterations int
	Integrator           field.Integrator
	Workers              int
	Contact              contact.Rules
}

// Failure is a spring or a joint that gave way.
type Failure struct {
	ID    slot.ID
	Point vec.V
}

// Sim is a world.
type Sim struct {
	Bodies   *body.Store
	Contacts *contact.Store
	Joints   *joint.Store
	Grabs    *joint.Grabs
	Springs  *spring.Store
	Softs    *soft.Store
	Fields   *field.Store
	Water    *water.Store

	// Snapped and Broken hold what gave way in the last step.
	Snapped, Broken []Failure

	rules    Rules
	stepping bool
	steps    uint64
	excuses  []slot.ID // by particle: a body that it passes through

	forces
	wading

	flood          graph.Flood
	free           []bool
	failed, beside []int32
}

// New returns an empty world.
func New(rules Rules) *Sim {
	b := body.NewStore()
	s := &Sim{Bodies: b, Joints: joint.NewStore(b), Grabs: joint.NewGrabs(b), Springs: spring.NewStore(b), Fields: field.NewStore(b)}
	s.Softs = soft.NewStore(b)
	s.Contacts = contact.NewStore(b, s.veto)
	s.Water = water.NewStore(b)
	slot.Reach(&s.excuses, body.Ground)
	s.SetRules(rules)
	return s
}

// SetRules changes the settings, and wakes whatever they may set moving.
func (s *Sim) SetRules(rules Rules) {
	old := s.rules
	s.rules = rules
	s.Bodies.Workers.SetSize(rules.Workers)
	s.Contacts.SetRules(rules.Contact)
	s.Water.Settle(rules.Gravity, rules.Bounds)
	if rules.Gravity != old.Gravity || rules.Bounds != old.Bounds || rules.NoSleep && !old.NoSleep ||
		rules.Contact.Friction != old.Contact.Friction || rules.Contact.Simple != old.Contact.Simple ||
		rules.Contact.ParticleCollisions != old.Contact.ParticleCollisions {
		s.WakeAll()
	}
	if rules.Bounds != old.Bounds {
		s.Contacts.SetBounds(rules.Bounds)
		s.Contacts.Confine()
	}
}

// Stepping reports whether a step is under way.
func (s *Sim) Stepping() bool { return s.stepping }
