package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"strings"

	"golang.org/x/exp/apidiff"
)

var heading = regexp.MustCompile(`(?m)^package \w+ // import "(.*)"`)

// parse reads a record back. Packages that it imports and does not hold come from others.
func parse(text, modulePath string, others types.Importer) (*apidiff.Module, error) {
	r := reader{files: token.NewFileSet(), sources: map[string]string{}, done: map[string]*types.Package{}, others: others}
	var paths []string
	headings := heading.FindAllStringSubmatchIndex(text, -1)
	for i, at := range headings {
		end := len(text)
		if i+1 < len(headings) {
			end = headings[i+1][0]
		}
		paths = append(paths, text[at[2]:at[3]])
		above := strings.Repeat("\n", strings.Count(text[:at[0]], "\n")) // so that an error has the record's line
		r.sources[paths[i]] = above + text[at[0]:end]
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s lists no package", recordPath)
	}

	m := &apidiff.Module{Path: modulePath}
	for _, path := range paths {
		p, err := r.Import(path)
		if err != nil {
			return nil, err
		}
		m.Packages = append(m.Packages, p)
	}
	return m, nil
}

type reader struct {
	files   *token.FileSet
	sources map[string]string
	done    map[string]*types.Package
	others  types.Importer
}

func (r reader) Import(path string) (*types.Package, error) {
	source, recorded := r.sources[path]
	if !recorded {
		return r.others.Import(path)
	}
	if p := r.done[path]; p != nil {
		return p, nil
	}
	file, err := parser.ParseFile(r.files, recordPath, source, 0)
	if err != nil {
		return nil, err
	}
	config := types.Config{Importer: r, IgnoreFuncBodies: true}
	r.done[path], err = config.Check(path, r.files, []*ast.File{file}, nil)
	return r.done[path], err
}
