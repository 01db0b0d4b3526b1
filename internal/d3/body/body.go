// Package body holds the state of every body in space, in the arrays that kernels
// gather from. A particle is a body that does not turn.
//
// A body that is not awake has no velocity, has not moved, and is heading for
// the pose that it has. Constraints can therefore read any body alike.
package body

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// Def describes a new body.
type Def struct {
	Kind           roster.Kind
	Particle, Soft bool
	Pose           vec.Pose // of the origin
	Velocity, Spin vec.V
	Mass           float32
	Spread
	Damping, AngularDamping float32
	GravityScale            float32
	FixedRotation           bool
	Asleep, NeverSleep      bool
}

// Spread is how a body's mass is spread, in its own frame.
type Spread struct {
	Center  vec.V   // from the origin
	Moments vec.V   // of inertia, about the principal axes
	Axes    vec.Rot // from those to the body's frame
}

// Build is what the roster does not know of a body.
type Build struct {
	Spread
	stride float32
	turner int32 // its lane among them, or graph.Vacant
}

// Anchor is a point on a body, at an arm from its centre of mass in its own frame.
type Anchor = roster.Anchor[vec.V]

// Store holds the bodies, by slot.
type Store struct {
	k3.State
	roster.Roster
	Build   []Build
	Movers  graph.Lanes[k3.State, k3.Mover]  // all that are awake
	Turners graph.Lanes[k3.State, k3.Turner] // those of them that are not particles
}

// NewStore returns a store that holds the ground.
func NewStore() *Store {
	s := new(Store)
	s.Add(Def{Kind: roster.Static})
	return s
}

// Add adds a body, asleep, and returns its slot. A zero rotation is taken for none.
func (s *Store) Add(d Def) int32 {
	i := s.Enrol(roster.Info{Kind: d.Kind, Particle: d.Particle, Soft: d.Soft, FixedRotation: d.FixedRotation, NeverSleep: d.NeverSleep, Mass: d.Mass})
	d.Axes, d.Pose.Q = cmp.Or(d.Axes, vec.Identity), cmp.Or(d.Pose.Q, vec.Identity)
	d.Moments = Bearable(d.Moments)
	slot.Put(&s.Build, i, Build{Spread: d.Spread, stride: math.MaxFloat32, turner: graph.Vacant})
	slot.Put(&s.Flight, i, k3.Flight{GravityScale: d.GravityScale, Damping: d.Damping, AngularDamping: d.AngularDamping})
	zero(i, &s.Position, &s.NextPosition)
	zero(i, &s.Rotation, &s.NextRotation, &s.Heading)
	zero(i, &s.Velocity)
	zero(i, &s.Spin)
	zero(i, &s.Move, &s.Turn)
	zero(i, &s.Inertia)
	zero(i, &s.Products)
	zero(i, &s.Force, &s.Torque)
	s.Place(i, d.Pose)
	return i
}

// Bearable holds moments of inertia to [roster.Heaviest].
func Bearable(m vec.V) vec.V {
	return vec.V{X: min(m.X, roster.Heaviest), Y: min(m.Y, roster.Heaviest), Z: min(m.Z, roster.Heaviest)}
}

func zero[R any](i int32, arrays ...*[]R) {
	for _, records := range arrays {
		slot.Put(records, i, *new(R))
	}
}

// Remove frees a body's slot.
func (s *Store) Remove(i int32) {
	s.Sleep(i)
	s.Slots.Remove(i)
}

// Weigh brings the inverse masses into line with the Info, the Build and the rotation.
func (s *Store) Weigh(i int32) {
	info, build := &s.Info[i], &s.Build[i]
	s.Velocity[i].InvMass = info.InvMass()
	if info.Particle {
		return
	}
	// A blow would spin a needle about its length faster than a substep can follow.
	const slenderest = 200
	m := build.Moments
	least := max(m.X, m.Y, m.Z) / slenderest
	inverse := vec.V{X: info.InvInertia(max(m.X, least)), Y: info.InvInertia(max(m.Y, least)), Z: info.InvInertia(max(m.Z, least))}
	axes := s.Heading[i].Mul(build.Axes).Mat()
	world := axes.Stretch(inverse)
	s.Inertia[i], s.Products[i] = k3.Inertia{Diagonal: world.Diagonal}, k3.Products{Off: world.Off}
	if build.turner != graph.Vacant {
		block, lane := s.Turners.At(build.turner)
		block.InvMoments.Set(lane, inverse)
	}
}

// InvInertia returns a body's inverse inertia in the world's axes, as it is turned now.
func (s *Store) InvInertia(i int32) vec.Sym {
	return vec.Sym{Diagonal: s.Inertia[i].Diagonal, Off: s.Products[i].Off}
}

// SetExtent says how far from its centre turning moves a body's surface, and
// how far it can go in a step with no risk of passing through a wall.
func (s *Store) SetExtent(i int32, reach, stride float32) {
	s.Spin[i].Reach, s.Build[i].stride = reach, stride
	if s.Awake(i) {
		block, lane := s.Movers.At(s.Info[i].Lane)
		block.Stride[lane] = stride
	}
}

// Extent returns what SetExtent was told.
func (s *Store) Extent(i int32) (reach, stride float32) { return s.Spin[i].Reach, s.Build[i].stride }
