// Package roster holds what is known of a body in any number of dimensions:
// what moves it, what it weighs, and whether it is awake.
package roster

import (
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/graph"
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

// Info is what kernels need not know of a body.
type Info struct {
	Kind                                Kind
	Particle, FixedRotation, NeverSleep bool
	Soft                                bool    // it is a particle of a soft body
	Threaded                            bool    // it is a body with a rope through its centre
	Mass                                float32 // that it has when dynamic
	Ballast                             float32 // more mass, for as long as it is held
	Windage                             float32 // its share of the wind that its whole body feels
	Layers                              uint32  // of all its parts
	Lane                                int32   // among the movers, or graph.Vacant
}

// InvMass returns the inverse of the mass that constraints meet. Masses are held
// to a range whose products fit in a float32.
func (info *Info) InvMass() float32 {
	if info.Kind != Dynamic {
		return 0
	}
	return 1 / f32.Clamp(info.Mass+info.Ballast, 1e-12, 1e15)
}

// InvInertia does the same for one of the body's moments of inertia.
func (info *Info) InvInertia(moment float32) float32 {
	if info.Kind != Dynamic || info.FixedRotation || moment <= 0 {
		return 0
	}
	return 1 / f32.Clamp(moment+float32(moment*f32.Inverse(info.Mass)*info.Ballast), 1e-18, 1e30)
}

// Anchor is a point on a body, at an arm from its centre of mass in its own frame.
type Anchor[V any] struct {
	Body int32
	Arm  V
}

// Roster lists the bodies, by slot.
type Roster struct {
	Slots   slot.Pool
	Info    []Info
	Workers worker.Pool `snap:"-"`

	numbers []float32 `snap:"-"` // scratch space
}

// Heaviest is the most that a mass or a moment of inertia is kept as. That of a huge shape would overflow.
const Heaviest = 1e30

// Enrol adds a body, asleep, and returns its slot.
func (r *Roster) Enrol(info Info) int32 {
	i := r.Slots.AddMarked(info.Particle)
	info.FixedRotation, info.Windage, info.Lane = info.FixedRotation || info.Particle, 1, graph.Vacant
	info.Mass = min(info.Mass, Heaviest)
	slot.Put(&r.Info, i, info)
	return i
}

// Node returns a body's slot if constraints can move it, and otherwise zero.
func (r *Roster) Node(i int32) int32 {
	if r.Info[i].Kind == Dynamic {
		return i
	}
	return 0
}

// Awake reports whether steps move a body.
func (r *Roster) Awake(i int32) bool { return r.Info[i].Lane != graph.Vacant }

// Asleep reports whether a body could be awake, and is not.
func (r *Roster) Asleep(i int32) bool { return r.Info[i].Kind != Static && !r.Awake(i) }

// Active reports whether a body is dynamic and awake.
func (r *Roster) Active(i int32) bool { return r.Info[i].Kind == Dynamic && r.Awake(i) }

// Dormant reports whether a body is dynamic and asleep.
func (r *Roster) Dormant(i int32) bool { return r.Info[i].Kind == Dynamic && !r.Awake(i) }
