// Package examples_test runs the sketches as their users would.
package examples_test

import (
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/studio"
	"github.com/jostle/jostle/internal/testenv"
)

var sketches = []string{"buggy", "crates", "jelly", "sand", "tower"}

// goTool runs a command of Go's for a system, or for this one, and returns what it prints.
func goTool(t *testing.T, wasm bool, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	if wasm {
		cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return string(out)
}

func TestEachSketchRunsAndDraws(t *testing.T) {
	programs := t.TempDir()
	goTool(t, false, "build", "-ldflags=-w", "-o", programs, "./...")
	if built, _ := os.ReadDir(programs); len(built) != len(sketches) {
		t.Errorf("there are %v, and tests for %v", built, sketches)
	}
	for _, name := range sketches {
		t.Run(name, func(t *testing.T) {
			if name == "tower" {
				testenv.Need(t, studio.Browsers...)
			}
			picture := filepath.Join(t.ArtifactDir(), name+".png")
			cmd := exec.CommandContext(t.Context(), filepath.Join(programs, name), "-o", picture, "--seconds", "3", "--size", "480x300")
			if said, err := cmd.CombinedOutput(); err != nil || string(said) != "wrote "+picture+"\n" {
				t.Fatalf("%v: %s", err, said)
			}
			if n := vividPixels(t, picture); n < 500 {
				t.Errorf("only %d pixels have a colour", n)
			}
		})
	}
}

// vividPixels counts those that are not of a backdrop, a floor or a wall.
func vividPixels(t *testing.T, path string) (n int) {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if c := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA); max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 70 {
				n++
			}
		}
	}
	return n
}

func TestEachSketchBuildsForWasm(t *testing.T) {
	programs := t.TempDir()
	goTool(t, true, "build", "-o", programs, "./...")
	linked := func(program, function string) bool {
		wasm, err := os.ReadFile(filepath.Join(programs, program))
		if err != nil {
			t.Fatal(err)
		}
		return strings.Contains(string(wasm), function)
	}
	const step2, step3 = "phys2d.(*World).Step", "phys3d.(*World).Step"
	if !linked("crates", step2) || linked("crates", step3) || !linked("tower", step3) || linked("tower", step2) {
		t.Error("a sketch should link its own world, and not the other dimension's")
	}
}

func TestAPlainSketchLinksNoServerBrowserYAMLOrFont(t *testing.T) {
	for linked := range strings.FieldsSeq(goTool(t, true, "list", "-deps", "./crates", "./tower", "./sand")) {
		for _, heavy := range []string{"net/http", "os/exec", "chromedp", "yaml", "font", "text/template"} {
			if strings.Contains(linked, heavy) {
				t.Errorf("a sketch in wasm links %s", linked)
			}
		}
	}
}
