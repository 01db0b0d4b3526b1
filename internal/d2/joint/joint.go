// Package joint ties rigid bodies together. Every joint is built from two
// parts that kernels solve: a pin, which holds two points together, and rows,
// each of which locks, limits, drives or pulls on one number.
package joint

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/slot"
)

// Kind says what freedom a joint leaves, which is its travel.
type Kind uint8

// The kinds.
const (
	Hinge Kind = iota
	Distance
	Weld
	Slider
	Wheel
)

// Def describes a joint.
type Def struct {
	A, B                    body.Anchor
	Axis                    vec.V // in A's frame
	Limits                  Limits
	Motor                   Motor
	Spring                  Spring
	BreakForce, BreakTorque float32 // zero for never
	Kind                    Kind
	Collide                 bool
}

// Limits bound the travel, unless both are zero.
type Limits struct{ Min, Max float32 }

// Motor drives the travel, unless its force is zero.
type Motor struct{ Speed, MaxForce float32 }

// Spring pulls on the travel, unless its frequency is zero.
type Spring struct{ Hertz, DampingRatio, Rest float32 }

type joint struct {
	Def
	angle, length float32 // between the bodies and between the ends, when it was made
	// What its lanes held last: to start warm from, and to read while it sleeps.
	pin    vec.V
	rows   [roles]float32
	force  vec.V
	torque float32
	// What a breakable one has carried so far in this step.
	impulse vec.V
	moment  float32
	seated  bool
}

// Store holds the joints, by slot.
type Store struct {
	Slots slot.Pool
	Graph graph.Edges // joints, between bodies

	bodies    *body.Store
	joints    []joint
	breakable slot.List
	pins      graph.Colors[k2.State, k2.Pin]
	rows      graph.Colors[k2.State, k2.Row]
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store { return &Store{bodies: bodies} }

// Add adds a joint, and returns its slot.
func (s *Store) Add(d Def) int32 {
	i := s.Slots.Add()
	slot.Put(&s.joints, i, joint{Def: d, angle: s.angle(&d), length: s.apart(&d).Len()})
	s.Graph.Add(i, d.A.Body, d.B.Body)
	if d.BreakForce > 0 || d.BreakTorque > 0 {
		s.breakable.Add(i)
	}
	s.reseat(i)
	return i
}

// Remove removes a joint.
func (s *Store) Remove(i int32) {
	s.unseat(i)
	s.breakable.Remove(i)
	s.Graph.Remove(i)
	s.Slots.Remove(i)
}

// Def returns a joint's definition.
func (s *Store) Def(i int32) Def { return s.joints[i].Def }

// Tune changes a joint's limits, motor and spring.
func (s *Store) Tune(i int32, d Def) {
	s.unseat(i)
	s.joints[i].Def = d
	s.reseat(i)
}

// Retie moves a joint to other bodies, which are at the same angles as its own.
func (s *Store) Retie(i int32, a, b body.Anchor) {
	s.unseat(i)
	s.Graph.Remove(i)
	j := &s.joints[i]
	*j = joint{Def: j.Def, angle: j.angle, length: j.length}
	j.A, j.B = a, b
	s.Graph.Add(i, a.Body, b.Body)
	s.reseat(i)
}

// Review seats or unseats the joints of a body that has woken or fallen asleep.
func (s *Store) Review(of int32) {
	for i := range s.Graph.At(of) {
		s.reseat(i)
	}
}

// Unseat takes the lanes from a body's joints, before its kind or mass changes.
func (s *Store) Unseat(of int32) {
	for i := range s.Graph.At(of) {
		s.unseat(i)
	}
}

// Drives reports whether a motor is set to move a body, however slowly.
func (s *Store) Drives(of int32) bool {
	for i := range s.Graph.At(of) {
		if s.joints[i].Motor.Speed != 0 {
			return true
		}
	}
	return false
}

// Forbids reports whether a joint keeps two bodies from colliding.
func (s *Store) Forbids(a, b int32) bool {
	for i := range s.Graph.Between(a, b) {
		if !s.joints[i].Collide {
			return true
		}
	}
	return false
}

func (s *Store) angle(d *Def) float32 {
	return float32(s.bodies.Angle(d.B.Body) - s.bodies.Angle(d.A.Body))
}
func (s *Store) apart(d *Def) vec.V { return s.bodies.Point(d.B).Sub(s.bodies.Point(d.A)) }

// Travel returns how far a joint has moved since it was made.
func (s *Store) Travel(i int32) float32 {
	j := &s.joints[i]
	switch j.Kind {
	case Hinge, Weld:
		return s.angle(&j.Def) - j.angle
	case Distance:
		return s.apart(&j.Def).Len() - j.length
	default:
		return s.apart(&j.Def).Dot(s.bodies.Pose[j.A.Body].Q.Rotate(j.Axis))
	}
}

// Gauge adds a substep's load to each breakable joint's sum. A blow may be over
// within one substep.
func (s *Store) Gauge() {
	for _, i := range s.breakable.Items {
		if j := &s.joints[i]; j.seated {
			force, torque := s.Load(i)
			j.impulse, j.moment = j.impulse.Plus(s.bodies.H, force), j.moment+float32(s.bodies.H*torque)
		}
	}
}

// AppendOverloaded appends to dst the joints whose mean load in this step was
// more than they can carry.
func (s *Store) AppendOverloaded(dst []int32) []int32 {
	for _, i := range s.breakable.Items {
		j, dt := &s.joints[i], s.bodies.Dt
		if j.BreakForce > 0 && j.impulse.Len() > j.BreakForce*dt || j.BreakTorque > 0 && f32.Abs(j.moment) > j.BreakTorque*dt {
			dst = append(dst, i)
		}
		j.impulse, j.moment = vec.V{}, 0
	}
	return dst
}

func (s *Store) apply(rows func(*k2.State, []k2.Row), pins func(*k2.State, []k2.Pin)) {
	s.rows.Apply(&s.bodies.Workers, &s.bodies.State, rows)
	s.pins.Apply(&s.bodies.Workers, &s.bodies.State, pins)
}

// Prepare readies the joints for a step's substeps. It may change inertias, so it
// comes before anything that reads them.
func (s *Store) Prepare() {
	s.rows.Pack()
	s.pins.Pack()
	s.pins.Apply(&s.bodies.Workers, &s.bodies.State, k2.SteadyPins)
	s.apply(k2.PrepareRows, k2.PreparePins)
}

// Warm applies the last substep's impulses.
func (s *Store) Warm() { s.apply(k2.WarmRows, k2.WarmPins) }

// Solve draws the joints together.
func (s *Store) Solve() { s.apply(k2.SolveRows, k2.SolvePins) }

// Relax takes back the speed that drawing gave.
func (s *Store) Relax() { s.apply(k2.RelaxRows, k2.RelaxPins) }
