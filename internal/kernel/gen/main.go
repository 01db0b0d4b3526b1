// Command gen writes the solver's kernels into the packages under the directory that it is given.
//
// Package lane is the small language that kernels are written in, packages d2
// and d3 hold the kernels of each world, package rule holds what those share, and
// package emit turns them into Go and assembly.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/jostle/jostle/internal/kernel/gen/d2"
	"github.com/jostle/jostle/internal/kernel/gen/d3"
	"github.com/jostle/jostle/internal/kernel/gen/emit"
	"github.com/jostle/jostle/internal/kernel/gen/lane"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: gen DIR")
	}
	if err := errors.Join(write("2", d2.Kernels()), write("3", d3.Kernels())); err != nil {
		log.Fatal(err)
	}
}

// write writes the package of the world that has so many dimensions.
func write(dimensions string, kernels []*lane.Kernel) error {
	files, err := emit.Package("k"+dimensions, "d"+dimensions, kernels)
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(os.Args[1], "k"+dimensions, name), text, 0o644))
	}
	return err
}
