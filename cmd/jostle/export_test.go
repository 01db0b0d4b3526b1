package main

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goitalic"

	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/testenv"
	"github.com/jostle/jostle/splat"
)

// Package web has the tests that compile a site, and play it.

func wantRefusal(t *testing.T, line string, want int, words string) {
	t.Helper()
	if status, _, messages := call(t.Context(), line); status != want || !strings.Contains(messages, words) {
		t.Errorf("jostle %s: status %d: %s\nwant status %d: %s", line, status, messages, want, words)
	}
	if _, err := os.Stat("site"); err == nil {
		t.Errorf("jostle %s left a site", line)
	}
}

func TestExportFindsMistakesBeforeItLooksForGo(t *testing.T) {
	inFolder(t, map[string]string{"drop.yaml": drop, "typo.yaml": "world:\n  gravty: [0, 1]\n", "index.html": "mine", "main.go": "package main"})
	t.Setenv("PATH", t.TempDir())
	wantRefusal(t, "export drop.yaml", 2, "-o site")
	wantRefusal(t, "export -o site", 2, "at least 1")
	wantRefusal(t, "export main.go drop.yaml -o site", 2, "by itself")
	wantRefusal(t, "export drop.yaml typo.yaml -o site", 1, `typo.yaml:2:3: world: unknown key "gravty"`)
	wantRefusal(t, "export piramid -o site", 1, `"pyramid"`)
	wantRefusal(t, "export drop.yaml -o .", 1, "its index.html is not from an earlier export")
	wantRefusal(t, "export drop.yaml -o typo.yaml", 1, "cannot export to typo.yaml: not a directory")
	wantRefusal(t, "export drop.yaml -o site", 1, "there is no go command on PATH")
	wantRefusal(t, "export main.go -o site", 1, "there is no go command on PATH")
}

func TestExportSaysWhenGoIsTooOld(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the old Go is a shell script")
	}
	inFolder(t, nil)
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	for _, script := range []string{"echo go1.19.8", `[ "$3" ] && exit 1; echo go1.19.8`} { // the second cannot read our go.mod
		if err := os.WriteFile(filepath.Join(bin, "go"), []byte("#!/bin/sh\n"+script), 0o777); err != nil {
			t.Fatal(err)
		}
		wantRefusal(t, "export pyramid -o site", 1, "needs Go 1.26 or later, and the go command on PATH is go1.19.8")
	}
}

func TestExportRefusesAProgramThatIsNoSketch(t *testing.T) {
	inFolder(t, map[string]string{"go.mod": "module mine\ngo 1.26\n", "main.go": "package main\nfunc main() {}\n"})
	wantRefusal(t, "export . -o site", 1, "is not a sketch")
}

// wantPacked wants a scene to be packed with just some files, and to run the same with nothing but them.
func wantPacked(t *testing.T, scene string, up splat.Axis, files ...string) {
	t.Helper()
	file, packed, err := (&reader{up: up, messages: func() io.Writer { return io.Discard }}).pack(scene)
	if err != nil {
		t.Fatal(err)
	}
	moved := filepath.Join(t.TempDir(), "scene")
	if got := slices.Sorted(maps.Keys(packed.Files)); !slices.Equal(got, files) {
		t.Errorf("%s is packed with %q, want %q", scene, got, files)
	}
	if here, _ := os.Getwd(); strings.Contains(string(packed.Text)+string(packed.Traces), here) {
		t.Errorf("%s is packed as %s", scene, packed.Text)
	}
	put := func(name string, data []byte, err error) {
		if name = filepath.Join(moved, name); err != nil || os.MkdirAll(filepath.Dir(name), 0o777) != nil || os.WriteFile(name, data, 0o666) != nil {
			t.Fatalf("cannot write %s: %v", name, err)
		}
	}
	put("packed.yaml", packed.Text, nil)
	put(scenefile.TracesPath, packed.Traces, nil)
	for name, from := range packed.Files {
		data, err := os.ReadFile(from)
		put(name, data, err)
	}
	unpacked := reflect.New(reflect.TypeOf(file).Elem()).Interface().(scenefile.File)
	if err := scenefile.Unpack(filepath.Join(moved, "packed.yaml"), unpacked); err != nil {
		t.Fatal(err)
	}
	var hashes []string
	for _, file := range []scenefile.File{file, unpacked} {
		built, err := build(file)
		if err != nil {
			t.Fatal(err)
		}
		built.setWorkers(1)
		built.Step()
		hashes = append(hashes, built.observe(1).Hash)
	}
	if hashes[0] != hashes[1] {
		t.Errorf("%s has the hash %s, and packed, %s", scene, hashes[0], hashes[1])
	}
}

func TestAPackedSceneHasItsOwnFilesAndNoPaths(t *testing.T) {
	const wedge = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 9h9L4 0z"/></svg>`
	inFolder(t, map[string]string{
		"a.svg": wedge, "b.svg": wedge, "post.ply": capture(t, 2),
		"a.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n", "unused.obj": "", "a.ttf": string(goitalic.TTF),
		"near.yaml": "{world: {dimensions: 3}, bodies: [{mesh: ./a.obj}]}",
	})
	far, _ := filepath.Abs("b.svg")
	text := "title: \"<a> \\\"b\\\" \\\\ é\"\nworld:\nbodies:\n  - &far {svg: " + strconv.Quote(far) + ", at: [0, 3]}\n  - {<<: *far, at: [3, 3]}\n  - {svg: a.svg}\n  - {text: hi, font: a.ttf, at: [6, 0]}"
	if err := os.WriteFile("far.yaml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	wantPacked(t, "near.yaml", 0, "a.obj")
	wantPacked(t, "far.yaml", 0)
	wantPacked(t, "a.svg", 0)
	wantPacked(t, "a.ttf", 0)
	wantPacked(t, "a.obj", 0, "../0/a.obj")
	wantPacked(t, "post.ply", splat.ZUp, "../0/post.ply")
}

func TestAPackedSOGHasItsImages(t *testing.T) {
	folder := testenv.Sample(t, "splats/playbot/sog-folder")
	images, err := filepath.Glob(filepath.Join(folder, "*.webp"))
	if err != nil || len(images) == 0 {
		t.Fatalf("the sample has no images: %v", err)
	}
	files := []string{"../0/meta.json"}
	for _, image := range images {
		files = append(files, "../0/"+filepath.Base(image))
	}
	slices.Sort(files)
	wantPacked(t, folder, 0, files...)
}

func TestExportSaysWhenItCannotFetchItsModules(t *testing.T) {
	inFolder(t, nil)
	t.Setenv("GOMODCACHE", t.TempDir())
	t.Setenv("GOPROXY", "off")
	wantRefusal(t, "export pyramid -o site", 1, "The first export needs a network")
}
