package joinery

import (
	"math"

	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// Load is a world's force and torque.
type Load[L any] interface {
	// Plus returns the load with a multiple of another added.
	Plus(times float32, other L) L
	// Sizes returns the magnitudes.
	Sizes() (force, torque float32)
}

// Solver is a world's lanes for joints.
type Solver[L any] interface {
	Seat(joint int32, nodes graph.Nodes)
	Unseat(joint int32)
	// Read returns what a seated joint put on B in the last substep, if its lanes know.
	Read(joint int32) (load L, ok bool)
}

type entry[L any] struct {
	Terms
	last    L // to read while it has no lanes
	carried L // so far in this step, as an impulse, if it can break
	seated  bool
}

// Ledger lists the joints, by slot. It gives lanes to those that have a body to move.
type Ledger[L Load[L]] struct {
	Slots slot.Pool
	Graph graph.Edges // joints, between bodies

	bodies    *roster.Roster `snap:"-"`
	solver    Solver[L]      `snap:"-"`
	entries   []entry[L]
	breakable slot.List
}

// NewLedger returns an empty ledger.
func NewLedger[L Load[L]](bodies *roster.Roster, solver Solver[L]) Ledger[L] {
	return Ledger[L]{bodies: bodies, solver: solver}
}

// Enter joins two bodies by a joint whose slot the solver has taken and filled.
func (l *Ledger[L]) Enter(i int32, terms Terms, a, b int32) {
	slot.Put(&l.entries, i, entry[L]{Terms: terms})
	l.Graph.Add(i, a, b)
	if terms.BreakForce > 0 || terms.BreakTorque > 0 {
		l.breakable.Add(i)
	}
	l.reseat(i)
}

// Detach parts a joint's bodies, and leaves it ready to be entered again.
func (l *Ledger[L]) Detach(i int32) {
	l.unseat(i)
	l.Graph.Remove(i)
}

// Remove removes a joint.
func (l *Ledger[L]) Remove(i int32) {
	l.Detach(i)
	l.breakable.Remove(i)
	l.Slots.Remove(i)
}

// Terms returns a joint's terms.
func (l *Ledger[L]) Terms(i int32) Terms { return l.entries[i].Terms }

// Tune changes what acts on a joint's travel, and reports whether that is a change.
func (l *Ledger[L]) Tune(i int32, terms Terms) bool {
	if terms == l.entries[i].Terms {
		return false
	}
	l.unseat(i)
	l.entries[i].Terms = terms
	l.reseat(i)
	return true
}

// Review seats or unseats the joints of a body that has woken or fallen asleep.
func (l *Ledger[L]) Review(of int32) {
	for i := range l.Graph.At(of) {
		l.reseat(i)
	}
}

// Unseat takes the lanes from a body's joints, when its kind or mass changes.
func (l *Ledger[L]) Unseat(of int32) {
	for i := range l.Graph.At(of) {
		l.unseat(i)
	}
}

func (l *Ledger[L]) reseat(i int32) {
	a, b := l.Graph.Ends(i)
	switch e := &l.entries[i]; {
	case !l.bodies.Active(a) && !l.bodies.Active(b):
		l.unseat(i)
	case !e.seated:
		e.seated = true
		l.solver.Seat(i, graph.Nodes{l.bodies.Node(a), l.bodies.Node(b)})
	}
}

func (l *Ledger[L]) unseat(i int32) {
	if e := &l.entries[i]; e.seated {
		e.last, e.seated = l.Load(i), false
		l.solver.Unseat(i)
	}
}

// Drives reports whether a motor is set to move a body, however slowly.
func (l *Ledger[L]) Drives(of int32) bool {
	for i := range l.Graph.At(of) {
		if l.entries[i].Motor.Speed != 0 {
			return true
		}
	}
	return false
}

// Forbids reports whether a joint keeps two bodies from colliding.
func (l *Ledger[L]) Forbids(a, b int32) bool {
	for i := range l.Graph.Between(a, b) {
		if !l.entries[i].Collide {
			return true
		}
	}
	return false
}

// Load returns what a joint put on B in the last substep.
func (l *Ledger[L]) Load(i int32) L {
	if l.entries[i].seated {
		// Absurd masses can overflow a load.
		load, ok := l.solver.Read(i)
		if force, torque := load.Sizes(); ok && force+torque <= math.MaxFloat32 {
			return load
		}
	}
	return l.entries[i].last
}

// Gauge adds the load of a substep of length h to each breakable joint's sum. A blow
// may be over within one substep.
func (l *Ledger[L]) Gauge(h float32) {
	for _, i := range l.breakable.Items {
		if e := &l.entries[i]; e.seated {
			e.carried = e.carried.Plus(h, l.Load(i))
		}
	}
}

// AppendOverloaded appends to dst the joints whose mean load in a step of length dt
// was more than they can carry.
func (l *Ledger[L]) AppendOverloaded(dst []int32, dt float32) []int32 {
	for _, i := range l.breakable.Items {
		e := &l.entries[i]
		if force, torque := e.carried.Sizes(); e.BreakForce > 0 && force > e.BreakForce*dt || e.BreakTorque > 0 && torque > e.BreakTorque*dt {
			dst = append(dst, i)
		}
		e.carried = *new(L)
	}
	return dst
}
