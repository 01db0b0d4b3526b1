// Command gen writes the solver's kernels into the directory that it is given.
//
// Package lane is the small language that kernels are written in, package d2
// holds the kernels of the 2D world, and package emit turns them into Go and
// assembly.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/jostle/jostle/internal/kernel/gen/d2"
	"github.com/jostle/jostle/internal/kernel/gen/emit"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: gen DIR")
	}
	files, err := emit.Package("k2", d2.Kernels())
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(os.Args[1], name), text, 0o644))
	}
	if err != nil {
		log.Fatal(err)
	}
}
