// Package links keeps the books of springs, for any number of dimensions: what
// they tie, which have lanes in the solver and how those are tuned, and which
// make up ropes.
package links

import (
	"math"

	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/phys"
)

// Def describes a spring among vectors V.
type Def[V comparable] struct {
	A, B         roster.Anchor[V]
	Length       float32
	Stiffness    float32 // from 0 to 1; see [Hertz]
	K            float32 // takes the place of Stiffness, unless zero
	Damping      float32
	SnapStrain   float32 // zero for never
	Slack, Solid bool
	Woven        bool // it is a thread of a cloth, which solves it and snaps it
}

// Describe returns a user's spring, once it is vetted, with a length in metres.
func Describe[V comparable](a, b roster.Anchor[V], length float32, def *phys.SpringDef) Def[V] {
	return Def[V]{a, b, length, float32(def.Stiffness), float32(def.K), float32(def.Damping), float32(def.SnapStrain), def.Slack, def.Solid, false}
}

// Public undoes [Describe], given the length in the user's units.
func (d *Def[V]) Public(length float64, data any) phys.SpringDef {
	return phys.SpringDef{
		Length: phys.Some(length), Stiffness: float64(d.Stiffness), K: float64(d.K), Damping: float64(d.Damping),
		Slack: d.Slack, SnapStrain: float64(d.SnapStrain), Solid: d.Solid, UserData: data,
	}
}

// Central reports whether both ends are at centres of mass, so that it turns nothing.
func (d *Def[V]) Central() bool { return d.A.Arm == *new(V) && d.B.Arm == *new(V) }

func (d *Def[V]) rigid() bool { return d.K == 0 && d.Stiffness == 1 && !d.Woven }

// Hertz returns the frequency of a spring whose stiffness is below 1. That is
// the share of its error which it takes out in an implicit step of 1/60 s.
func Hertz(stiffness float64) float64 { return math.Sqrt(omegaSquared(stiffness)) / (2 * math.Pi) }

// Give returns the inverse square of that in rad/s, which is zero at a stiffness of 1.
func Give(stiffness float64) float32 { return float32(1 / omegaSquared(stiffness)) }

func omegaSquared(stiffness float64) float64 { return 60 * 60 * stiffness / (1 - stiffness) }

type spring[V comparable] struct {
	Def[V]
	stiff   bool    // it has a lane, and needs several passes
	tension float32 // its own, when it was last unseated
	aid     float32 // what its rope carried for it in the last step
	lag     float32 // how much longer than Length it still is; see reel.go
	pace    float32 // how much of that goes in each substep
	memory  memory  // of the rope that it is the first link of
}

// Space is what a ledger needs of a world's geometry and its solver.
type Space[V comparable] interface {
	// Span returns the distance between a spring's ends.
	Span(d *Def[V]) float32
	// Mobility returns the most speed that a unit impulse gives an anchor.
	Mobility(end roster.Anchor[V]) float32

	// Seat gives a spring a lane that names its ends.
	Seat(i int32, d *Def[V], nodes graph.Nodes) (*kernel.Pull, int)
	// Pull returns a spring's lane, or nil if it has none.
	Pull(i int32) (*kernel.Pull, int)
	// Unseat takes back the lane of a spring that has one.
	Unseat(i int32)
	// Pack closes the holes that Unseat left.
	Pack()
}

// Ledger holds the springs, by slot.
//
// What a lane holds depends on the substep, and on the masses and the other
// springs at both ends. So a change has those springs seated again, at the next step.
type Ledger[V comparable] struct {
	// Gradual has links take up and give up a rope's load slowly. Where they can swing
	// sideways, a quick change plucks them, and a light load on them never rests.
	Gradual bool

	Slots slot.Pool
	Graph graph.Edges // springs, between bodies

	bodies           *roster.Roster `snap:"-"`
	tuning           *kernel.Tuning `snap:"-"`
	space            Space[V]       `snap:"-"`
	springs          []spring[V]
	brittle, reeling slot.List

	seating
	rigging[V]
}

// NewLedger returns an empty ledger.
func NewLedger[V comparable](bodies *roster.Roster, tuning *kernel.Tuning, space Space[V]) Ledger[V] {
	return Ledger[V]{bodies: bodies, tuning: tuning, space: space}
}

// Add adds a spring, and returns its slot.
func (l *Ledger[V]) Add(d Def[V]) int32 {
	i := l.Slots.Add()
	slot.Put(&l.springs, i, spring[V]{Def: d})
	slot.Reach(&l.joinOf, i)
	l.Graph.Add(i, d.A.Body, d.B.Body)
	if d.SnapStrain > 0 && !d.Woven {
		l.brittle.Add(i)
	}
	l.jostle(i)
	l.delay(i, l.pulled(i))
	return i
}

// Remove removes a spring.
func (l *Ledger[V]) Remove(i int32) {
	l.jostle(i)
	l.unseated.Remove(i)
	l.brittle.Remove(i)
	l.reeling.Remove(i)
	l.joinOf[i] = 0
	l.Graph.Remove(i)
	l.Slots.Remove(i)
}

// Def returns a spring's definition.
func (l *Ledger[V]) Def(i int32) Def[V] { return l.springs[i].Def }

// Tune changes a spring's length, stiffness or damping, and reports whether
// anything came of it.
func (l *Ledger[V]) Tune(i int32, change func(*Def[V])) bool {
	old := l.springs[i].Def
	if change(&l.springs[i].Def); l.springs[i].Def == old {
		return false
	}
	l.unseat(i)
	l.delay(i, old.Length-l.springs[i].Length)
	return true
}

// Retie moves a spring's ends to other anchors at the same places.
func (l *Ledger[V]) Retie(i int32, a, b roster.Anchor[V]) {
	l.jostle(i)
	l.Graph.Remove(i)
	p := &l.springs[i]
	p.A, p.B, p.tension, p.memory = a, b, 0, memory{}
	l.Graph.Add(i, a.Body, b.Body)
	l.jostle(i)
}

// Strain returns a spring's stretch over its length at rest.
func (l *Ledger[V]) Strain(i int32) float32 {
	return min(float32(l.stretch(i)*f32.Inverse(l.springs[i].Length)), math.MaxFloat32)
}

func (l *Ledger[V]) stretch(i int32) float32 {
	d := &l.springs[i].Def
	return l.space.Span(d) - d.Length
}

// Tension returns the force with which a spring pulled in the last substep.
func (l *Ledger[V]) Tension(i int32) float32 {
	d := &l.springs[i].Def
	if l.bodies.Node(d.A.Body) != 0 || l.bodies.Node(d.B.Body) != 0 {
		return f32.Finite(l.ownTension(i) + l.springs[i].aid)
	}
	return f32.Finite(d.K * l.pulled(i))
}

func (l *Ledger[V]) ownTension(i int32) float32 {
	if pull, k := l.space.Pull(i); pull != nil {
		return -pull.Impulse[k] / l.h
	}
	return l.springs[i].tension
}

// AppendOverstretched appends the springs that are past snapping to dst.
func (l *Ledger[V]) AppendOverstretched(dst []int32) []int32 {
	for _, i := range l.brittle.Items {
		p := &l.springs[i]
		if (l.bodies.Awake(p.A.Body) || l.bodies.Awake(p.B.Body)) && l.stretch(i)-p.lag > p.SnapStrain*p.Length && p.Length > 0 {
			dst = append(dst, i)
		}
	}
	return dst
}
