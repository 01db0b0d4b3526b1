// Package busy is a chaotic scene for each world, a toy and sand, that uses every part of the
// engine, so that a difference of one bit anywhere soon shows in its hash.
//
// It rounds its own products, as any scene must that is to be reproducible.
package busy

const planeSteps, spaceSteps, toySteps, sandSteps = 480, 240, 210, 90

// Steps is the length of a trace.
const Steps = planeSteps + spaceSteps + toySteps + sandSteps

// Trace runs the 2D scene, the 3D one, the toy and the sand, and returns the hash of the state
// after each step.
func Trace(workers int) ([]string, error) {
	var all []string
	for _, trace := range []func(int) ([]string, error){tracePlane, traceSpace, traceToy, traceSand} {
		hashes, err := trace(workers)
		if all = append(all, hashes...); err != nil {
			return nil, err
		}
	}
	return all, nil
}
