// Package body holds the state of every body, in the arrays that kernels
// gather from. A particle is a body that does not turn.
//
// A body that is not awake has no velocity, has not moved, and is heading for
// the pose that it has. Constraints can therefore read any body alike.
package body

import (
	"math"

	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// Def describes a new body.
type Def struct {
	Kind                    roster.Kind
	Particle, Soft          bool
	Position                vec.V // of the origin
	Angle                   float64
	Velocity                vec.V
	Spin                    float32
	Center                  vec.V // of mass, from the origin
	Mass, Inertia           float32
	Damping, AngularDamping float32
	GravityScale            float32
	FixedRotation           bool
	Asleep, NeverSleep      bool
}

// Build is how a body's mass and shape are spread.
type Build struct {
	Inertia float32 // that it has when dynamic
	Center  vec.V
	stride  float32
}

// Anchor is a point on a body, at an arm from its centre of mass in its own frame.
type Anchor = roster.Anchor[vec.V]

// Store holds the bodies, by slot.
type Store struct {
	k2.State
	roster.Roster
	Build  []Build
	Movers graph.Lanes[k2.State, k2.Mover] // the bodies that are awake
}

// NewStore returns a store that holds the ground.
func NewStore() *Store {
	s := new(Store)
	s.Add(Def{Kind: roster.Static})
	return s
}

// Add adds a body, asleep, and returns its slot.
func (s *Store) Add(d Def) int32 {
	i := s.Enrol(roster.Info{Kind: d.Kind, Particle: d.Particle, Soft: d.Soft, FixedRotation: d.FixedRotation, NeverSleep: d.NeverSleep, Mass: d.Mass})
	slot.Put(&s.Build, i, Build{Inertia: min(d.Inertia, roster.Heaviest), Center: d.Center, stride: math.MaxFloat32})
	slot.Put(&s.Flight, i, k2.Flight{GravityScale: d.GravityScale, Damping: d.Damping, AngularDamping: d.AngularDamping})
	slot.Put(&s.Velocity, i, k2.Velocity{})
	slot.Put(&s.Spin, i, k2.Spin{})
	slot.Put(&s.Force, i, k2.Force{})
	slot.Reach(&s.Move, i)
	slot.Reach(&s.Pose, i)
	slot.Reach(&s.Next, i)
	s.Place(i, d.Position, d.Angle)
	s.Weigh(i)
	return i
}

// Remove frees a body's slot.
func (s *Store) Remove(i int32) {
	s.Sleep(i)
	s.Slots.Remove(i)
}

// Weigh brings the inverse masses into line with the Info.
func (s *Store) Weigh(i int32) {
	info := &s.Info[i]
	s.Velocity[i].InvMass, s.Spin[i].InvInertia = info.InvMass(), info.InvInertia(s.Build[i].Inertia)
	if s.Awake(i) {
		block, lane := s.Movers.At(info.Lane)
		block.InvInertia[lane] = s.Spin[i].InvInertia
	}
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
