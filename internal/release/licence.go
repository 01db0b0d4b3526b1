package main

import (
	"context"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// licencesOf returns the licences of the modules in a program, which ask to go wherever that does.
func licencesOf(ctx context.Context, info *buildinfo.BuildInfo) ([]byte, error) {
	text := []byte("Go's runtime and standard library are under the same licence as golang.org/x/sys, below.\n")
	for _, module := range info.Deps {
		dir, err := runGo(ctx, []string{"GOWORK=off"}, "list", "-m", "-f", "{{.Dir}}", module.Path)
		if err != nil {
			return nil, err
		}
		var names []string
		for _, pattern := range []string{"LICEN[CS]E*", "COPYING*", "NOTICE*", "font/gofont/ttfs/README"} { // the last is that of the Go fonts
			found, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are good
			names = slices.Concat(names, found)
		}
		if len(names) == 0 {
			return nil, fmt.Errorf("%s has no licence in %s", module.Path, dir)
		}
		for _, name := range names {
			licence, err := fs.ReadFile(os.DirFS(dir), name)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n==== %s %s: %s\n\n%s\n", module.Path, module.Version, name, strings.TrimSpace(string(licence)))
		}
	}
	return text, nil
}
