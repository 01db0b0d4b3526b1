// Package busy is a chaotic scene for each world that uses every part of the
// engine, so that a difference of one bit anywhere soon shows in its hash.
//
// It rounds its own products, as any scene must that is to be reproducible.
package busy

const planeSteps, spaceSteps = 480, 240

// Steps is the length of a trace.
const Steps = planeSteps + spaceSteps

// Trace runs the 2D scene and then the 3D one, and returns the hash of the state
// after each step.
func Trace(workers int) ([]string, error) {
	plane, err := tracePlane(workers)
	if err != nil {
		return nil, err
	}
	hashes, err := traceSpace(workers)
	return append(plane, hashes...), err
}
