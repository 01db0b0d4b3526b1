// Package scene builds a world from a scene file, in YAML or JSON.
//
// A file lists bodies, particles, soft bodies, ropes, cloth, joints and fields. It
// can also move numbers over time, and bind keys and clicks to actions. docs/scenes.md
// describes the keys.
//
// A file with toy is a [ToyScene], one with world: {dimensions: 3} a [Scene3D], and any
// other a [Scene2D].
//
// A mistake in a file is an error that starts with the file's name, line and
// column, and suggests the nearest valid word.
package scene

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/jostle/jostle/internal/backstage"
	"github.com/jostle/jostle/internal/scenefile"
)

// ErrDimensions is wrapped by the error for a scene of one kind, 2D, 3D or toy, that is asked for as another.
var ErrDimensions = errors.New("wrong number of dimensions")

// door lets package play show a scene.
type door = backstage.Door

// build makes the stage for a file that has just been read, if it is of the kind wanted.
func build[File scenefile.File, Stage any](file scenefile.File, err error, put func(File) (*Stage, error)) (*Stage, error) {
	if err != nil {
		return nil, err
	}
	wanted, ok := file.(File)
	if !ok {
		source, kind := file.Head().Source, strings.Replace(scenefile.KindOf(file), "toy", "Toy", 1)
		at := cmp.Or(source.Get("toy"), source.Get("world").Get("dimensions"), source)
		return nil, fmt.Errorf("%w: %w", at.Errorf("the scene is for Load%s or Parse%[1]s", kind), ErrDimensions)
	}
	return put(wanted)
}

// findWhole finds a rope, a cloth or a lattice by way of either of its end particles.
func findWhole[Particle, Whole interface{ Valid() bool }](names interface{ Handle(string) any }, name string, of func(Particle) Whole) (Whole, bool) {
	for _, end := range [...]string{".first", ".last"} {
		if p, ok := find[Particle](names, name+end); ok && p.Valid() {
			return of(p), of(p).Valid()
		}
	}
	return *new(Whole), false
}

func find[Handle any](names interface{ Handle(string) any }, name string) (Handle, bool) {
	handle, ok := names.Handle(name).(Handle)
	return handle, ok
}
