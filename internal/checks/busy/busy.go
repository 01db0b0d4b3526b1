// Package busy is a chaotic scene for each world, a toy and sand, that uses every part of the
// engine, so that a difference of one bit anywhere soon shows in its hash. It also has
// crashes that are saved half way, and goes on from snapshots that were stored.
//
// It rounds its own products, as any scene must that is to be reproducible.
package busy

import (
	"fmt"
	"io/fs"
)

// Options say how to make a trace.
type Options struct {
	Workers int
	// Steps, unless zero, is how long each world's scene runs, in place of its usual few seconds.
	Steps int
	// Stored holds the snapshots to go on from.
	Stored fs.FS
}

// A Part is the hash of some state after each of its steps.
type Part struct {
	Name   string
	Hashes []string
	// Restless says that no two of them should be the same.
	Restless bool
}

// A scene is some worlds, and what is done to them.
type scene interface {
	// step takes the step that has a number.
	step(n int)
	hash() uint64
	// fault returns what has gone wrong so far.
	fault() error
	// save returns a file for each world, and restore takes them.
	save() [][]byte
	restore(files [][]byte) error
}

// A kind is the scenes of one sort of world.
type kind struct {
	name        string
	steps       int // for which the busy one usually runs
	empty, busy func(workers int) scene
	crash       func(workers int) crash
}

var kinds = []kind{
	{"plane", 480, func(n int) scene { return newPlane(n) }, busyPlane, planeCrash},
	{"space", 240, func(n int) scene { return newSpace(n) }, busySpace, spaceCrash},
	{"sand", 90, func(n int) scene { return newSands(n) }, busySands, sandCrash},
}

// Trace runs every scene.
func Trace(o Options) (parts []Part, err error) {
	note := func(name string, restless bool, hashes []string, fault error) {
		if parts = append(parts, Part{name, hashes, restless}); fault != nil && err == nil {
			err = fmt.Errorf("%s: %w", name, fault)
		}
	}
	for _, k := range kinds {
		hashes, fault := run(k.busy(o.Workers), 0, max(o.Steps, k.steps))
		note(k.name, true, hashes, fault)
		hashes, fault = k.survive(o.Workers)
		note(k.name+"/crash", false, hashes, fault)
		hashes, fault = k.resume(o.Stored, o.Workers)
		note(k.name+"/stored", true, hashes, fault)
	}
	hashes, fault := traceToy(o.Workers)
	note("toy", true, hashes, fault)
	return parts, err
}

// run takes some steps, from the one that has a number.
func run(s scene, first, steps int) (hashes []string, err error) {
	for n := first; n < first+steps; n++ {
		s.step(n)
		hashes = append(hashes, fmt.Sprintf("%016x", s.hash()))
	}
	return hashes, s.fault()
}
