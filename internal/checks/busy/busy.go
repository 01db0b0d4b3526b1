// Package busy is a chaotic scene for each world, and a toy, that uses every part of the
// engine, so that a difference of one bit anywhere soon shows in its hash.
//
// It rounds its own products, as any scene must that is to be reproducible.
package busy

const planeSteps, spaceSteps, toySteps = 480, 240, 210

// Steps is the length of a trace.
const Steps = planeSteps + spaceSteps + toySteps

// Trace runs the 2D scene, the 3D one and the toy, and returns the hash of the state
// after each step.
func Trace(workers int) ([]string, error) {
	var all []string
	for _, trace := range []func(int) ([]string, error){tracePlane, traceSpace, traceToy} {
		hashes, err := trace(workers)
		if all = append(all, hashes...); err != nil {
			return nil, err
		}
	}
	return all, nil
}
