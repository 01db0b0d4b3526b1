// Package sand is grains on a grid, one to a cell, in the plane or in space. They fall
// under a gravity that may point anywhere, heap up, pour, and carry a picture with them.
// There is liquid too, and in the plane rigid bodies rest on the sand and dig in it.
//
//	w, _ := sand.New2D(sand.Config2D{Width: 200, Height: 100, Gravity: geom.V(0, -600)})
//	w.Fill(sand.Circle(geom.V(100, 70), 25), sand.FillDef{})
//	for !w.Still() {
//		w.Step()
//		grains = w.AppendGrains(grains[:0]) // and draw them
//	}
//
// A grain moves at most one cell in a step, so gravity's direction matters more than its size.
// The grid never turns. To turn a box of sand, give the world gravity and spin as
// seen from the box, and draw it turned.
//
// Given the same seed and calls, a world is the same for any number of workers and on
// every platform. It is for one goroutine at a time, even to read.
package sand

import "github.com/jostle/jostle/internal/enum"

// StepTime is the time that a step stands for, in seconds.
const StepTime = 1.0 / 60

// Kind is how a grain moves.
type Kind int

// The kinds of grain.
const (
	// Dry grains fall, and slide off each other into heaps.
	Dry Kind = iota
	// Damp grains fall but never slide, so they stand in cliffs.
	Damp
	// Liquid finds its level, through pipes too. Other grains sink in it.
	Liquid
)

// String returns the kind's name in lower case.
func (k Kind) String() string { return enum.Name(k, "dry damp liquid") }
