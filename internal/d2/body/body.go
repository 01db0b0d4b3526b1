// Package body holds the state of every body, in the arrays that kernels
// gather from. A particle is a body that does not turn.
//
// A body that is not awake has no velocity, has not moved, and is heading for
// the pose that it has. Constraints can therefore read any body alike.
package body

import (
	"math"

	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/slot"
	"github.com/jostle/jostle/internal/worker"
)

// Ground is the slot of the static body that stands for the background.
const Ground = 0

// Kind says what moves a body.
type Kind uint8

// The kinds.
const (
	Dynamic Kind = iota
	Static
	Kinematic
)

// Def describes a new body.
type Def struct {
	Kind                    Kind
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

// Info is what kernels need not know of a body.
type Info struct {
	Kind                                Kind
	Particle, FixedRotation, NeverSleep bool
	Soft                                bool    // it is a particle of a soft body
	Mass, Inertia                       float32 // that it has when dynamic
	Ballast                             float32 // more mass, for as long as it is held
	Windage                             float32 // its share of the wind that its whole body feels
	Center                              vec.V
	Layers                              uint32 // of all its parts

	stride float32
	lane   int32 // among the movers, or graph.Vacant
}

// Anchor is a point on a body, at an arm from its centre of mass in its own frame.
type Anchor struct {
	Body int32
	Arm  vec.V
}

// Store holds the bodies, by slot.
type Store struct {
	k2.State
	Slots   slot.Pool
	Info    []Info
	Movers  graph.Lanes[k2.State, k2.Mover] // the bodies that are awake
	Workers worker.Pool
}

// NewStore returns a store that holds the ground.
func NewStore() *Store {
	s := new(Store)
	s.Add(Def{Kind: Static})
	return s
}

// Add adds a body, asleep, and returns its slot.
func (s *Store) Add(d Def) int32 {
	i := s.Slots.Add()
	slot.Put(&s.Info, i, Info{
		Kind: d.Kind, Particle: d.Particle, Soft: d.Soft, FixedRotation: d.FixedRotation || d.Particle, NeverSleep: d.NeverSleep,
		Mass: d.Mass, Inertia: d.Inertia, Windage: 1, Center: d.Center, stride: math.MaxFloat32, lane: graph.Vacant,
	})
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

// Weigh brings the inverse masses into line with the Info. Masses are held to a
// range whose products fit in a float32.
func (s *Store) Weigh(i int32) {
	info := &s.Info[i]
	s.Velocity[i].InvMass, s.Spin[i].InvInertia = 0, 0
	if info.Kind == Dynamic {
		s.Velocity[i].InvMass = 1 / f32.Clamp(info.Mass+info.Ballast, 1e-12, 1e15)
	}
	if info.Kind == Dynamic && !info.FixedRotation && info.Inertia > 0 {
		s.Spin[i].InvInertia = 1 / f32.Clamp(info.Inertia+float32(info.Inertia*f32.Inverse(info.Mass)*info.Ballast), 1e-18, 1e30)
	}
	if s.Awake(i) {
		block, lane := s.Movers.At(info.lane)
		block.InvInertia[lane] = s.Spin[i].InvInertia
	}
}

// SetExtent says how far from its centre turning moves a body's surface, and
// how far it can go in a step with no risk of passing through a wall.
func (s *Store) SetExtent(i int32, reach, stride float32) {
	s.Spin[i].Reach, s.Info[i].stride = reach, stride
	if s.Awake(i) {
		block, lane := s.Movers.At(s.Info[i].lane)
		block.Stride[lane] = stride
	}
}

// Extent returns what SetExtent was told.
func (s *Store) Extent(i int32) (reach, stride float32) { return s.Spin[i].Reach, s.Info[i].stride }

// Node returns a body's slot if constraints can move it, and otherwise zero.
func (s *Store) Node(i int32) int32 {
	if s.Info[i].Kind == Dynamic {
		return i
	}
	return 0
}
