// Package joint ties rigid bodies together in space. Each joint has one lane: a pin,
// if it is a free ball, and otherwise a block of locks and rows.
package joint

import (
	"math"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/joinery"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/slot"
)

// Def describes a joint.
type Def struct {
	A, B        body.Anchor
	Track, Axle vec.V // the directions in the world that it may slide along and turn about
	joinery.Terms
}

type joint struct {
	a, b                  body.Anchor
	frameA, frameB, track vec.Rot // see the kernel's Stance
	length                float32 // between the ends, when it was made
	// What its lane held last, to start warm from.
	hold, brace vec.V
	rows        [rowCount]float32
	twist       float32
	hefts       [2]float32
}

// Store holds the joints, by slot.
type Store struct {
	joinery.Ledger[Load]

	bodies *body.Store `snap:"-"`
	joints []joint
	pins   graph.Colors[k3.State, k3.Pin]
	blocks graph.Colors[k3.State, k3.Joint]
}

// NewStore returns an empty store.
func NewStore(bodies *body.Store) *Store {
	s := &Store{bodies: bodies}
	s.Ledger = joinery.NewLedger(&bodies.Roster, joinery.Solver[Load]((*solver)(s)))
	return s
}

// Add adds a joint, and returns its slot.
func (s *Store) Add(d Def) int32 {
	a, b := s.bodies.Rotation[d.A.Body], s.bodies.Rotation[d.B.Body]
	j := joint{a: d.A, b: d.B, frameB: frame(b.Unrotate(d.Axle)), track: frame(a.Unrotate(d.Track))}
	j.frameA = a.Inverse().Mul(b).Mul(j.frameB).Unit()
	if d.Kind == joinery.Distance {
		j.length = s.apart(&j).Len()
	}
	i := s.Slots.Add()
	slot.Put(&s.joints, i, j)
	s.Enter(i, d.Terms, d.A.Body, d.B.Body)
	return i
}

var unitX = vec.V{X: 1}

// frame returns a rotation that takes x to a direction. If that is along an axis, so
// are the other two.
func frame(x vec.V) vec.Rot {
	if x.X < 0 {
		return frame(x.Neg()).Mul(vec.Rot{V: vec.V{Y: 1}})
	}
	return vec.Rot{V: unitX.Cross(x), W: 1 + x.X}.Unit()
}

// Unseat takes the lanes from a body's joints when its kind or mass changes, and has
// their springs made again for the new masses.
func (s *Store) Unseat(of int32) {
	s.Ledger.Unseat(of)
	for i := range s.Graph.At(of) {
		s.joints[i].hefts = [2]float32{}
	}
}

// Ends returns a joint's point on each body.
func (s *Store) Ends(i int32) (a, b body.Anchor) { return s.joints[i].a, s.joints[i].b }

func (s *Store) apart(j *joint) vec.V { return s.bodies.Point(j.b).Sub(s.bodies.Point(j.a)) }

// turn returns B's frame as A's sees it.
func (s *Store) turn(j *joint) vec.Rot {
	return s.bodies.Rotation[j.a.Body].Mul(j.frameA).Inverse().Mul(s.bodies.Rotation[j.b.Body].Mul(j.frameB))
}

// Travel returns how far a joint has moved since it was made.
func (s *Store) Travel(i int32) float64 {
	switch j, terms := &s.joints[i], s.Terms(i); {
	case terms.Kind.Turns():
		near, turn := terms.Spring.Rest, s.turn(j)
		if winds(&terms) {
			near = j.twist
			if s.blocks.Seated(i) {
				block, lane := s.blocks.At(i)
				near = block.Twist[lane]
			}
		}
		if !(f32.Abs(near) < 1e12) {
			near = 0
		}
		twist := float64(2 * exact.Atan2(float64(turn.V.X), float64(turn.W)))
		return twist + float64(2*math.Pi*math.Round((float64(near)-twist)/(2*math.Pi)))
	case terms.Kind == joinery.Distance:
		return float64(s.apart(j).Len() - j.length)
	default:
		return float64(s.apart(j).Dot(s.bodies.Rotation[j.a.Body].Mul(j.track).Rotate(unitX)))
	}
}

// Swing returns the angle between the axle that A carries and the one that B does.
func (s *Store) Swing(i int32) float64 {
	turn := s.turn(&s.joints[i])
	sin, cos := vec.V{Y: turn.V.Y, Z: turn.V.Z}.Len(), vec.V{X: turn.V.X, Y: turn.W}.Len()
	return 2 * exact.Atan2(float64(sin), float64(cos))
}

func (s *Store) apply(pins func(*k3.State, []k3.Pin), blocks func(*k3.State, []k3.Joint)) {
	s.pins.Apply(&s.bodies.Workers, &s.bodies.State, pins)
	s.blocks.Apply(&s.bodies.Workers, &s.bodies.State, blocks)
}

// Steady lends inertia to overloaded links. It comes before the turners are prepared.
func (s *Store) Steady() {
	s.pins.Pack()
	s.blocks.Pack()
	s.apply(k3.SteadyPins, k3.SteadyJoints)
}

// Prepare readies the joints for a step's substeps, once the turners are ready.
func (s *Store) Prepare() { s.apply(k3.PreparePins, k3.PrepareJoints) }

// Warm applies the last substep's impulses.
func (s *Store) Warm() { s.apply(k3.WarmPins, k3.WarmJoints) }

// Solve draws the joints together.
func (s *Store) Solve() { s.apply(k3.SolvePins, k3.SolveJoints) }

// Relax takes back the speed that drawing gave.
func (s *Store) Relax() { s.apply(k3.RelaxPins, k3.RelaxJoints) }
