package links

import (
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// Collider is what excuses need of a world's contacts.
type Collider interface {
	// Inside reports whether a particle is well inside a body.
	Inside(particle, body int32) bool
	// Refresh takes account of a change to what a particle passes through.
	Refresh(particle int32)
}

// Excuses holds what springs keep from colliding: the two particles of a spring, and
// a rope with a body that it starts inside. So a rope can be tied to a body's centre,
// and not be squeezed out of it.
type Excuses struct {
	bodies   *roster.Roster `snap:"-"`
	springs  *graph.Edges   `snap:"-"`
	collider Collider       `snap:"-"`
	through  []slot.ID      // by particle: a body that it passes through
	flood    graph.Flood
}

// NewExcuses returns the excuses of a ledger's springs.
func (l *Ledger[V]) NewExcuses(collider Collider) Excuses {
	return Excuses{bodies: l.bodies, springs: &l.Graph, collider: collider, through: []slot.ID{roster.Ground: {}}}
}

// AddBody readies the excuses for a new body or particle.
func (e *Excuses) AddBody(i int32) { slot.Put(&e.through, i, slot.ID{}) }

// Forbid reports whether two things are kept from colliding.
func (e *Excuses) Forbid(a, b int32) bool {
	switch particleA, particleB := e.bodies.Info[a].Particle, e.bodies.Info[b].Particle; {
	case particleA && particleB:
		return e.tied(a, b)
	case particleA:
		return e.through[a] == e.bodies.Slots.ID(b)
	case particleB:
		return e.through[b] == e.bodies.Slots.ID(a)
	}
	return false
}

func (e *Excuses) tied(a, b int32) bool {
	for range e.springs.Between(a, b) {
		return true
	}
	return false
}

// Tie follows the tying of two things.
func (e *Excuses) Tie(a, b int32) {
	e.excuse(a, b)
	e.excuse(b, a)
}

// Untie follows their untying.
func (e *Excuses) Untie(a, b int32) {
	e.recall(a, b)
	e.recall(b, a)
}

// excuse follows the tying of a particle to something. If that is a body, or a
// particle that passes through one, and the particle is inside that body, then it
// passes through too, and so on down the rope.
func (e *Excuses) excuse(particle, tiedTo int32) {
	through := e.through[tiedTo]
	if !e.bodies.Info[tiedTo].Particle {
		through = e.bodies.Slots.ID(tiedTo)
	}
	if through.Index == roster.Ground || !e.bodies.Slots.Holds(through) {
		return
	}
	e.spread(particle, through, func(i int32) bool { return e.through[i] != through && e.collider.Inside(i, through.Index) })
}

// recall undoes excuse.
func (e *Excuses) recall(particle, untied int32) {
	if through := e.bodies.Slots.ID(untied); e.through[particle] == through && !e.tied(particle, untied) {
		e.spread(particle, slot.ID{}, func(i int32) bool { return e.through[i] == through })
	}
}

// spread sets the excuse of the particles that can be reached along springs
// from a start, through those that qualify.
func (e *Excuses) spread(start int32, through slot.ID, qualifies func(int32) bool) {
	visit := func(i int32) {
		if info := &e.bodies.Info[i]; info.Particle && !info.Soft && qualifies(i) {
			e.flood.Add(i)
		}
	}
	e.flood.Forget()
	e.flood.Start()
	visit(start)
	for k := 0; k < len(e.flood.Island); k++ {
		i := e.flood.Island[k]
		e.through[i] = through
		e.collider.Refresh(i)
		for _, other := range e.springs.At(i) {
			visit(other)
		}
	}
}
