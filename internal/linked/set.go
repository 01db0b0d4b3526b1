// Package linked lets `jostle export` leave out of a program the parts that its scenes do not use.
// Each is from 50 to 600 kB of gzipped wasm.
//
// Most parts go by a constant, which is false in the copy of this package that export compiles.
// That is not enough for a part that imports a package with initialisers, which the linker
// always keeps. It goes by a build tag, which swaps the files that have the import for a stand-in.
package linked

import (
	"errors"
	"fmt"
)

// ErrAbsent is the error of a part that was left out.
var ErrAbsent = errors.New("this program was built without the code for that")

// Set is some of the parts. None has the readers of fonts and SVG, since a packed scene comes with its outlines.
type Set uint

// The parts.
const (
	WithMeshes Set = 1 << iota
	WithSplats
	WithDress
	WithSand
	WithSOG
	WithZstd
	WithPictures
)

// File is the file that [Set.Source] stands in for.
const File = "internal/linked/linked.go"

// Source returns the constants for a program that has only these parts.
func (s Set) Source() []byte {
	const form = "package linked\n\nconst Fonts, Meshes, Splats, Dress, Sand = false, %t, %t, %t, %t\n"
	return fmt.Appendf(nil, form, s&WithMeshes != 0, s&WithSplats != 0, s&WithDress != 0, s&WithSand != 0)
}

// Tags returns the build tags for it.
func (s Set) Tags() (tags []string) {
	tags = []string{"jostle_nosvg"}
	for i, tag := range [...]string{"jostle_nosog", "jostle_nozstd", "jostle_nopictures"} {
		if s&(WithSOG<<i) == 0 {
			tags = append(tags, tag)
		}
	}
	return tags
}
