// Command api holds Jostle's public packages to their record, docs/api.txt. It fails if a
// program that built against the record might not build now.
//
//	go run -C .ci/api .           compare
//	go run -C .ci/api . -write    renew the record
//
// It is a module of its own, so that no user's build sees its dependencies.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/exp/apidiff"
)

const recordPath = "docs/api.txt"

var errIncompatible = errors.New("the public API has changed incompatibly; see docs/compatibility.md")

func main() {
	write := flag.Bool("write", false, "renew "+recordPath)
	flag.Parse()
	run := compare
	if *write {
		run = renew
	}
	if err := run("../..", os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "api:", err)
		os.Exit(1)
	}
}

// compare lists how the module in a folder differs from its record.
func compare(root string, out io.Writer) error {
	now, err := load(root)
	if err != nil {
		return err
	}
	if _, err := record(now.Module); err != nil {
		return err
	}
	text, err := os.ReadFile(filepath.Join(root, recordPath))
	if err != nil {
		return err
	}
	then, err := parse(string(text), now.Path, now.others)
	if err != nil {
		return err
	}
	report := apidiff.ModuleChanges(then, now.Module)
	if len(report.Changes) == 0 {
		return nil
	}
	if err := report.Text(out); err != nil {
		return err
	}
	for _, change := range report.Changes {
		if !change.Compatible {
			return errIncompatible
		}
	}
	_, err = fmt.Fprintln(out, "To keep these too: go run -C .ci/api . -write")
	return err
}

// renew writes the record, and proves that it reads back as the same API.
func renew(root string, out io.Writer) error {
	now, err := load(root)
	if err != nil {
		return err
	}
	text, err := record(now.Module)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(root, recordPath), []byte(text), 0o666); err != nil {
		return err
	}
	return compare(root, out)
}
