// Package joint ties rigid bodies together. A free hinge is a pin, which holds two
// points together. Any other joint locks some of three numbers, and has rows that
// limit, drive or pull on its travel.
package joint

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/joinery"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/slot"
)

// Def describes a joint.
type Def struct {
	A, B body.Anchor
	Axis vec.V // in A's frame
	joinery.Terms
}

type joint struct {
	a, b          body.Anchor
	axis          vec.V
	angle, length float32 // between the bodies and between the ends, when it was made
	// What its lane held last, to start warm from.
	hold        vec.V
	brace, heft float32
	rows        [joinery.TravelRows]float32
}

// Store holds the joints, by slot.
type Store struct {
	joinery.Ledger[Load]

	bodies *body.Store `snap:"-"`
	joints []joint
	pins   graph.Colors[k2.State, k2.Pin]
	blocks graph.Colors[k2.State, k2.Joint]
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store {
	s := &Store{bodies: bodies}
	s.Ledger = joinery.NewLedger(&bodies.Roster, joinery.Solver[Load]((*solver)(s)))
	return s
}

// Add adds a joint, and returns its slot.
func (s *Store) Add(d Def) int32 {
	i, j := s.Slots.Add(), joint{a: d.A, b: d.B, axis: d.Axis}
	j.angle, j.length = s.angle(&j), s.apart(&j).Len()
	slot.Put(&s.joints, i, j)
	s.Enter(i, d.Terms, d.A.Body, d.B.Body)
	return i
}

// Ends returns a joint's point on each body.
func (s *Store) Ends(i int32) (a, b body.Anchor) { return s.joints[i].a, s.joints[i].b }

// Retie moves a joint to other bodies, which are at the same angles as its own.
func (s *Store) Retie(i int32, a, b body.Anchor) {
	s.Detach(i)
	j := &s.joints[i]
	*j = joint{a: a, b: b, axis: j.axis, angle: j.angle, length: j.length}
	s.Enter(i, s.Terms(i), a.Body, b.Body)
}

func (s *Store) angle(j *joint) float32 {
	return float32(s.bodies.Angle(j.b.Body) - s.bodies.Angle(j.a.Body))
}
func (s *Store) apart(j *joint) vec.V { return s.bodies.Point(j.b).Sub(s.bodies.Point(j.a)) }

// Travel returns how far a joint has moved since it was made.
func (s *Store) Travel(i int32) float32 {
	switch j, kind := &s.joints[i], s.Terms(i).Kind; {
	case kind.Turns():
		return s.angle(j) - j.angle
	case kind == joinery.Distance:
		return s.apart(j).Len() - j.length
	default:
		return s.apart(j).Dot(s.bodies.Pose[j.a.Body].Q.Rotate(j.axis))
	}
}

func (s *Store) apply(blocks func(*k2.State, []k2.Joint), pins func(*k2.State, []k2.Pin)) {
	s.blocks.Apply(&s.bodies.Workers, &s.bodies.State, blocks)
	s.pins.Apply(&s.bodies.Workers, &s.bodies.State, pins)
}

// Prepare readies the joints for a step's substeps. It may change inertias, so it
// comes before anything that reads them.
func (s *Store) Prepare() {
	s.blocks.Pack()
	s.pins.Pack()
	s.apply(k2.SteadyJoints, k2.SteadyPins)
	s.apply(k2.PrepareJoints, k2.PreparePins)
}

// Warm applies the last substep's impulses.
func (s *Store) Warm() { s.apply(k2.WarmJoints, k2.WarmPins) }

// Solve draws the joints together.
func (s *Store) Solve() { s.apply(k2.SolveJoints, k2.SolvePins) }

// Relax takes back the speed that drawing gave.
func (s *Store) Relax() { s.apply(k2.RelaxJoints, k2.RelaxPins) }
