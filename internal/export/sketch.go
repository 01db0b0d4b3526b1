package export

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// IsSketch reports whether a path is a Go file, or a folder that has some.
func IsSketch(path string) bool {
	isGo := func(name string) bool { return filepath.Ext(name) == ".go" }
	entries, _ := os.ReadDir(path) // a file has none
	return isGo(path) || slices.ContainsFunc(entries, func(e os.DirEntry) bool { return isGo(e.Name()) })
}

// Sketch compiles a site of the program at a path, as go build would there.
func Sketch(ctx context.Context, path string, progress io.Writer) (*Site, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	dir, target := path, "."
	if !info.IsDir() {
		dir, target = filepath.Dir(path), "./"+filepath.Base(path)
	}
	g, err := findGo(ctx, dir)
	if err != nil {
		return nil, err
	}
	listed, err := g.run(ctx, "list", "-f", `{{.Name}} {{join .Deps " "}}`, target)
	if err != nil {
		return nil, err
	}
	if words := strings.Fields(listed); !strings.HasPrefix(listed, "main ") || !slices.Contains(words, module+"/play") {
		return nil, fmt.Errorf("%s is not a sketch: that is a package main that calls play.Run", path)
	}
	// The page must be of the version that the sketch is, which may not be this command's.
	page, err := g.run(ctx, "list", "-f", "{{.Dir}}", module+"/web")
	if err != nil {
		return nil, err
	}

	fmt.Fprintln(progress, "Compiling jostle.wasm")
	wasm, err := g.build(ctx, target)
	if err != nil {
		return nil, err
	}
	hideReplacements(wasm)
	s := newSite(g)
	s.addProgram("jostle", shrink(wasm, nil))
	return s, s.addPage(os.DirFS(page), "Jostle")
}
