// Package d3 holds the text of the 3D world's kernels, and describes the
// structs that they work on.
package d3

import (
	"slices"

	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// State is what every kernel is given: arrays indexed by a body's slot, of which
// one kernel may use eight, and the numbers that are the same in all lanes.
type State struct {
	// At the start of the step, and at its end if nothing gets in the way:
	Position, NextPosition Array[Position]
	Rotation, NextRotation Array[Rot]

	Velocity Array[Velocity]
	Spin     Array[Spin]
	Move     Array[Move]
	Turn     Array[Move] // the sum of its spins times the substep
	Heading  Array[Rot]  // its rotation now
	// Its inverse inertia in the world's axes, as it is turned now:
	Inertia  Array[Inertia]
	Products Array[Products]

	Force, Torque Array[Force]
	Flight        Array[rule.Flight]

	rule.Tuning
	Gravity Vec
	Beat    Beat
}

// Position is where a body's centre of mass is.
type Position struct {
	P      Vec
	Unused F
}

// Velocity holds all that an impulse at the centre of mass needs. InvMass is
// zero unless the body is dynamic.
type Velocity struct {
	V       Vec
	InvMass F
}

// Spin is an angular velocity, in the world's axes.
type Spin struct {
	W     Vec
	Reach F // how far from the centre turning moves the surface; zero for a ball
}

// Move is how far a body has gone since the step began. Summing this, rather
// than positions, keeps substeps accurate far from the origin.
type Move struct {
	D      Vec
	Unused F
}

// Inertia is the diagonal of an inverse inertia.
type Inertia struct {
	Diagonal Vec
	// Lent, if set before the turners are prepared, is the least moment that the
	// body has about any axis in this step.
	Lent F
}

// Products is the rest of an inverse inertia.
type Products struct {
	Off    Vec
	Unused F
}

// Force is what was applied since the last step.
type Force struct {
	F      Vec
	Unused F
}

func (s *State) pose(at Ref) Pose { return Pose{s.Position.Gather(at).P, s.Rotation.Gather(at)} }

func (s *State) next(at Ref) Pose {
	return Pose{s.NextPosition.Gather(at).P, s.NextRotation.Gather(at)}
}

func (s *State) invInertia(at Ref) Sym {
	return Sym{s.Inertia.Gather(at).Diagonal, s.Products.Gather(at).Off}
}

// Kernels returns every kernel of the 3D world.
func Kernels() []*Kernel {
	return slices.Concat(
		moverKernels(),

		turnerKernels(),

		springKernels(),
		edgeKernels(),

		contactKernels(),
		pinKernels(),
		jointKernels(),

		touchKernels(),
		threadKernels(),

		cellKernels(),
	)
}
