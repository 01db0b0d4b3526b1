// Package d2 holds the text of the 2D world's kernels, and describes the
// structs that they work on. Units are metres, kilograms and seconds.
package d2

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// State is what every kernel is given: a few arrays indexed by a body's slot,
// and the numbers that are the same in all lanes.
type State struct {
	Pose     Array[Pose] // at the start of the step
	Next     Array[Pose] // at its end, if nothing gets in the way
	Velocity Array[Velocity]
	Move     Array[Move]
	Spin     Array[Spin]
	Force    Array[Force]
	Flight   Array[rule.Flight]

	rule.Tuning
	Gravity Vec
}

// Velocity holds all that an impulse at the centre of mass needs. InvMass is
// zero unless the body is dynamic.
type Velocity struct {
	V       Vec
	W       F
	InvMass F
}

// Move is how far a body has gone since the step began. Summing this, rather
// than positions, keeps substeps accurate far from the origin.
type Move struct {
	D      Vec
	Turn   F
	Unused F
}

// Spin holds what has to do with turning.
type Spin struct {
	Angle, Turns F // from -π to π, and whole turns besides
	InvInertia   F
	Reach        F // how far from the centre turning moves the surface; zero for a disc
}

// Force is what was applied since the last step.
type Force struct {
	F      Vec
	Torque F
	Unused F
}

// Kernels returns every kernel of the 2D world.
func Kernels() []*Kernel {
	return []*Kernel{
		Record("Predict", "finds where each body is heading.", predict),
		Record("PrepareMovers", "turns forces and drag into changes per substep.", prepareMovers),
		Record("Accelerate", "applies a substep of forces and drag.", accelerate),
		Record("Advance", "moves each body on by a substep.", advance),
		Record("FinishMovers", "adds the step's moves to the poses.", finishMovers),

		Record("Sift", "finds the pairs that stay clear of each other.", sift),
		Record("Recheck", "finds the contacts whose manifolds are out of date.", recheck),
		Record("PrepareContacts", "makes rows from manifolds.", full.prepare),
		Record("WarmContacts", "applies the last substep's impulses.", full.warm),
		Record("SolveContacts", "pushes overlapping bodies apart.", full.solve),
		Record("RelaxContacts", "takes back the speed that pushing gave, and applies friction.", full.relax),
		Record("WarmRolling", "is WarmContacts with rolling resistance.", rolling.warm),
		Record("RelaxRolling", "is RelaxContacts with rolling resistance.", rolling.relax),
		Record("PrepareSimple", "is PrepareContacts without friction or spin.", simple.prepare),
		Record("WarmSimple", "is WarmContacts without friction or spin.", simple.warm),
		Record("SolveSimple", "is SolveContacts without friction or spin.", simple.solve),
		Record("RelaxSimple", "is RelaxContacts without friction or spin.", simple.relax),
		Record("PrepareBeads", "is PrepareContacts between particles.", beads.prepare),
		Record("WarmBeads", "is WarmContacts between particles.", beads.warm),
		Record("SolveBeads", "is SolveContacts between particles.", beads.solve),
		Record("RelaxBeads", "is RelaxContacts between particles.", beads.relax),
		Record("Bounce", "applies restitution.", bounce),
		Record("Notice", "finds the contacts that began, ended or hit.", notice),

		Record("WarmEdges", "applies the last substep's impulses.", warmEdges),
		Record("SolveEdges", "pushes bodies out of solid springs.", solveEdges),
		Record("SolveSkins", "is SolveEdges with a hard stop behind the soft one.", solveSkins),
		Record("RelaxEdges", "takes back the speed that pushing gave, and applies friction.", relaxEdges),

		Record("SteadyPins", "lends inertia to the bodies whose pins overload them.", steadyPins),
		Record("PreparePins", "measures each pin.", preparePins),
		Record("WarmPins", "applies the last substep's impulses.", warmPins),
		Record("SolvePins", "draws each pin's two points together.", solvePins),
		Record("RelaxPins", "measures again, and takes back the speed that drawing gave.", relaxPins),
		Record("SteadyJoints", "lends inertia to the bodies whose joints overload them.", steadyJoints),
		Record("PrepareJoints", "measures each joint.", prepareJoints),
		Record("WarmJoints", "applies the last substep's impulses.", warmJoints),
		Record("SolveJoints", "applies locks, limits, motors and springs.", solveJoints),
		Record("RelaxJoints", "measures again, and takes back the speed that correcting gave.", relaxJoints),

		Record("PrepareLinks", "measures each link.", prepareLinks),
		Record("SolveLinks", "applies springs between centres.", solveLinks),
		Record("PrepareTies", "measures each tie.", prepareTies),
		Record("SolveTies", "applies springs between points on bodies.", solveTies),

		Record("PrepareRims", "notes where a soft body's particles start.", prepareRims),
		Record("WeighRims", "finds each particle's share of the best rigid fit.", weighRims),
		Record("RecallRims", "draws particles towards the rest shape.", recallRims),
		Record("MeasureRims", "sets up the linear system of a ring's links and area.", measureRims),
		Record("PressRims", "applies its solution.", pressRims),
	}
}
