package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
)

// module is the public packages of a module, as the compiler sees them.
type module struct {
	*apidiff.Module
	others types.Importer
}

type listed struct {
	ImportPath, Name, Export string
	GoFiles                  []string
	Module                   struct{ Path string }
}

// load compiles the public packages of the module in a folder.
func load(root string) (module, error) {
	all, err := list(root, "-json=ImportPath,Name,GoFiles,Module", "./...")
	if err != nil {
		return module{}, err
	}
	m := module{Module: new(apidiff.Module)}
	var public []string
	for _, p := range all {
		if m.Path = p.Module.Path; p.Name != "main" && len(p.GoFiles) > 0 && !internal(p.ImportPath) {
			public = append(public, p.ImportPath)
		}
	}

	built, err := list(root, append([]string{"-json=ImportPath,Export", "-export", "-deps"}, public...)...)
	if err != nil {
		return module{}, err
	}
	exports := map[string]string{}
	for _, p := range built {
		exports[p.ImportPath] = p.Export
	}
	m.others = importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		if exports[path] == "" {
			return nil, fmt.Errorf("no public package uses %s now", path)
		}
		return os.Open(exports[path])
	})
	for _, path := range public {
		p, err := m.others.Import(path)
		if err != nil {
			return module{}, err
		}
		m.Packages = append(m.Packages, p)
	}
	return m, nil
}

func internal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }

func list(root string, args ...string) (packages []listed, err error) {
	cmd := exec.Command("go", append([]string{"list"}, args...)...)
	cmd.Dir, cmd.Stderr = root, os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}
