package export

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/testenv"
)

// stacks does all that needs the runtime's tables: it grows a stack, collects garbage under it, recovers, and panics.
const stacks = `package main

import "runtime"

func deep(n int) *int {
	x := new(n)
	if n == 0 {
		runtime.GC()
		return x
	}
	return new(*deep(n - 1) + *x)
}

func main() {
	func() {
		defer func() { println("recovered", recover() != nil, *deep(5000)) }()
		_ = []int{}[*deep(1)]
	}()
	panic("the end")
}`

func TestAShrunkenProgramLosesOnlyItsLineNumbers(t *testing.T) {
	node := testenv.Need(t, "node")
	dir := folderOf(t, texts{"go.mod": "module stacks\ngo 1.26", "main.go": stacks})
	g, err := findGo(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	wasm, err := g.build(t.Context(), ".")
	if err != nil {
		t.Fatal(err)
	}
	for hasLines, program := range map[bool][]byte{true: shrink(wasm, nil), false: shrink(wasm, g.stripper())} {
		const run = `;const go = new Go(); WebAssembly.instantiate(require("fs").readFileSync("a.wasm"), go.importObject).then((r) => go.run(r.instance))`
		if os.WriteFile(filepath.Join(dir, "a.wasm"), program, 0o666) != nil || os.WriteFile(filepath.Join(dir, "a.cjs"), append(g.loader, run...), 0o666) != nil {
			t.Fatal("cannot write the program")
		}
		cmd := exec.CommandContext(t.Context(), node, "a.cjs")
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		if !strings.HasPrefix(string(out), "recovered true 12502500\npanic: the end\n") || strings.Contains(string(out), "main.go:19") != (hasLines || g.stripper() == nil) {
			t.Errorf("with lines %t: %v: %s", hasLines, err, out)
		}
	}
}

func TestALaterGoIsNotSecondGuessed(t *testing.T) {
	if (goTool{version: "go1.99"}).stripper() != nil {
		t.Error("the tables of an unknown Go would be stripped")
	}
	for name, sections := range map[string]string{
		"no data":           "\x01\x01\x00",
		"counted segments":  "\x0c\x01\x01" + "\x0b\x07\x01\x00\x41\x08\x0b\x01a",
		"a passive segment": "\x0b\x04\x01\x01\x01a",
		"a 64-bit address":  "\x0b\x07\x01\x00\x42\x08\x0b\x01a",
	} {
		if wasm := "\x00asm\x01\x00\x00\x00" + sections; string(shrink([]byte(wasm), nil)) != wasm {
			t.Errorf("a program with %s was changed", name)
		}
	}
}
