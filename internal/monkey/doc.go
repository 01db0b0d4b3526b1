// Package monkey holds a property test: no sequence of calls of the public API panics, makes
// a NaN or leaks. It finds methods by reflection, so that it plays with each new one too.
//
// Each call is made on a world and on its twin, and must give the same result on both. Only
// the first is meddled with during its steps, or taken on detours that a snapshot undoes.
// Only the twin is rebuilt from bytes.
//
// A failure is cut down to the calls that matter, and printed. For a long run:
//
//	go test ./internal/monkey -v -timeout 0 -runs 500 -seed 1000
package monkey
