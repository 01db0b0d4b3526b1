package main

import (
	"encoding/base64"
	"encoding/binary"
	"io"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/jostle/jostle/internal/player"
	"github.com/jostle/jostle/outline"
	"github.com/jostle/jostle/scene"
)

// A spelling is how some editor or system would have saved a clean file.
type spelling struct{ name, text func(string) string }

func same(text string) string { return text }

func utf16(order unicode.Endianness, mark unicode.BOMPolicy) func(string) string {
	return func(text string) string {
		text = strings.NewReplacer("\n", "\r\n", `encoding="UTF-8"`, `encoding="UTF-16"`).Replace(text)
		encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
		return encoded
	}
}

var spellings = map[string]spelling{
	"Notepad":  {same, func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }},
	"UTF-16LE": {same, utf16(unicode.LittleEndian, unicode.UseBOM)},
	"UTF-16BE": {same, utf16(unicode.BigEndian, unicode.UseBOM)},
	"Windows paths": {same, strings.NewReplacer(
		": dé/", `: .\dé\`, `: "dé/`, `: "dé\\`, `"./p`, `".\\p`).Replace},
	"names from a Mac": {norm.NFD.String, same},
	"numbers": {same, strings.NewReplacer(
		"size: 0.5", `size: "0.5"`, "[0.5, 1]", "[.5, +1]", "line: 10", "line: 1e1", `"line": 10`, `"line": "10.0"`, "dimensions: 3", `dimensions: "3"`,
		`r="0.5"`, `r=".5"`, `width="10"`, `width="+1e1"`, " 0 0 1\n", " -0 0e0 +1.\n").Replace},
}

// cleanFiles has every kind of text that is read.
func cleanFiles() map[string]string {
	corners, _ := binary.Append(nil, binary.LittleEndian, []float32{0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1})
	gltf := func(uri string) string {
		return `{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "pièce", "mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "bufferViews": [{"buffer": 0, "byteLength": 108}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 9, "type": "VEC3"}], "buffers": [{"byteLength": 108, "uri": "` + uri + `"}]}`
	}
	facet := func(a, b, c string) string {
		return "facet normal 0 0 0\nouter loop\nvertex " + a + "\nvertex " + b + "\nvertex " + c + "\nendloop\nendfacet\n"
	}
	return map[string]string{
		"plané.yaml": "bodies:\n  - {name: мяч, svg: dé/ロゴ.svg, size: 0.5, at: [0.5, 1], repeat: {line: 10, to: [9, 1]}}\n" +
			"joints:\n  - {type: hinge, b: мяч.last}\n",
		"plané.json": "{\n\t\"bodies\": [{\"name\": \"球\", \"svg\": \"dé/ロゴ.svg\", \"repeat\": {\"line\": 10, \"to\": [19, 1]}}]\n}\n",
		"éspace.yaml": "world: {dimensions: 3}\nbodies:\n  - {mesh: dé/pièce.obj}\n  - {mesh: dé/pièce.stl, at: [2, 0, 0]}\n" +
			"  - {mesh: dé/pièce.gltf, at: [4, 0, 0]}\n",
		"dé/ロゴ.svg": "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\">\n<style>#é\n{fill: none}</style>\n" +
			"<circle id=\"è\" r=\"0.5\"/>\n<rect width=\"10\"\nheight=\"4\"/>\n<circle id=\"é\" r=\"20\"/></svg>\n",
		"dé/pièce.obj":  "o pièce\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n",
		"dé/pièce.stl":  "solid pièce\n" + facet("0 0 0", "0 1 0", "1 0 0") + facet("0 0 0", "1 0 0", "0 0 1") + "endsolid\n",
		"dé/pièce.gltf": gltf("./pi%C3%A8ce.bin"),
		"dé/pièce.bin":  string(corners),
		"whole.gltf":    gltf("data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(corners)),
		"drawing":       "<svg><rect width=\"10\" height=\"4\"/></svg>\n",
	}
}

func quietly(messages io.Writer) *reader {
	return &reader{messages: func() io.Writer { return messages }}
}

// save writes the clean files in a spelling, and returns them as a page would drop them.
func (s spelling) save(t *testing.T) (dropped map[string][]byte) {
	dropped = map[string][]byte{}
	for name, text := range cleanFiles() {
		if name = s.name(name); path.Ext(name) != ".bin" {
			text = s.text(text)
		}
		if os.MkdirAll(path.Dir(name), 0o777) != nil || os.WriteFile(name, []byte(text), 0o666) != nil {
			t.Fatalf("cannot write %s", name)
		}
		dropped[path.Base(name)] = []byte(text)
	}
	return dropped
}

// hashOf returns that of a scene on the page, some steps on.
func hashOf(t *testing.T, offered player.Scene) uint64 {
	sim, err := offered.Open()
	if err != nil {
		t.Fatal(err)
	}
	for range 3 {
		sim.Step()
	}
	return sim.(interface{ Hash() uint64 }).Hash()
}

// throughEachDoor saves the files, and returns what each way of reading them gives.
func (s spelling) throughEachDoor(t *testing.T) map[string]any {
	t.Chdir(t.TempDir())
	dropped, got := s.save(t), map[string]any{}
	for _, name := range []string{"plané.yaml", "plané.json", "éspace.yaml", "dé/ロゴ.svg", "dé/pièce.obj", "dé/pièce.stl", "dé/pièce.gltf", "whole.gltf", "drawing"} {
		file := s.name(name)
		if status, _, messages := call(t.Context(), "check "+file); status != 0 || messages != "" {
			t.Fatalf("check %s: status %d: %s", name, status, messages)
		}
		got["run "+name] = succeed(t, "run --steps 3 --format json "+file)
		if !slices.Contains([]string{".yaml", ".json"}, path.Ext(name)) {
			got["inspect "+name] = succeed(t, "inspect --json "+file)
		}
	}

	succeed(t, "render --steps 3 -o out.svg "+s.name("plané.json"))
	picture, _ := os.ReadFile("out.svg")
	got["render"] = string(picture)

	wantPacked(t, s.name("plané.yaml"), 0)
	wantPacked(t, s.name("éspace.yaml"), 0, "dé/pièce.bin", "dé/pièce.gltf", "dé/pièce.obj", "dé/pièce.stl")

	list := newPlaylist()
	defer list.Close()
	for _, names := range [][]string{{"plané.json", "ロゴ.svg"}, {"éspace.yaml", "pièce.obj", "pièce.stl", "pièce.gltf", "pièce.bin"}} {
		together := map[string][]byte{}
		for _, name := range names {
			together[s.name(name)] = dropped[s.name(name)]
		}
		if _, err := list.Drop(together); err != nil {
			t.Fatal(err)
		}
		got["drop "+names[0]] = hashOf(t, list.Scenes()[0])
	}

	flat, err := scene.Load2D(s.name("plané.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	flat.Step()
	_, named := flat.Body("мяч.9")
	got["package scene"], got["names"] = flat.World().Hash(), named

	drawing, err := outline.ReadSVG(strings.NewReader(s.text(cleanFiles()["dé/ロゴ.svg"])))
	if err != nil {
		t.Fatal(err)
	}
	got["package outline"], got["ids"] = drawing.Silhouette.Area(), drawing.Elements[0].ID
	return got
}

func TestFilesAsPeopleSaveThemGiveWhatCleanOnesDo(t *testing.T) {
	want := spelling{same, same}.throughEachDoor(t)
	if want["names"] != true || want["ids"] != "è" {
		t.Fatalf("the clean files lose their names: %v", want)
	}
	for name, s := range spellings {
		t.Run(name, func(t *testing.T) {
			for door, got := range s.throughEachDoor(t) {
				if got != want[door] {
					t.Errorf("%s gives\n%.300v\nwant\n%.300v", door, got, want[door])
				}
			}
		})
	}
}

func TestAWatchedSceneMayBeSavedAgainInAnySpelling(t *testing.T) {
	for name, s := range spellings {
		t.Chdir(t.TempDir())
		spelling{s.name, same}.save(t)
		list := newPlaylist()
		if err := fill(list, []string{s.name("plané.yaml")}, quietly(t.Output())); err != nil {
			t.Fatal(err)
		}
		first := list.Scenes()[0]
		want := hashOf(t, first)
		// Then the drawing, which is watched by the path that the scene now has for it.
		for _, file := range []string{"plané.yaml", "dé/ロゴ.svg"} {
			last := list.Scenes()[0].Edition
			if err := os.WriteFile(filepath.FromSlash(s.name(file)), []byte(s.text(cleanFiles()[file])), 0o666); err != nil {
				t.Fatal(err)
			}
			for giveUp := time.Now().Add(time.Minute); list.Scenes()[0].Edition == last; time.Sleep(10 * time.Millisecond) {
				if time.Now().After(giveUp) {
					t.Fatalf("%s: saving %s was never noticed", name, file)
				}
			}
			if got := hashOf(t, list.Scenes()[0]); got != want {
				t.Errorf("%s: once %s is saved, the hash is %x, want %x", name, file, got, want)
			}
		}
		list.Close()
	}
}

func TestAnAmbiguousFileIsToldWhy(t *testing.T) {
	const room = "world: {bounds: {min: [0, 0], max: [5, 5]}}\n"
	unmarked := utf16(unicode.LittleEndian, unicode.IgnoreBOM)
	for _, test := range []struct{ name, text, want string }{
		{"a.yaml", unmarked(drop), "UTF-16 with no byte order mark"},
		{"a.svg", unmarked(logo), "UTF-16 with no byte order mark"},
		{"a.obj", unmarked(cleanFiles()["dé/pièce.obj"]), "UTF-16 with no byte order mark"},
		{"a.gltf", unmarked(cleanFiles()["whole.gltf"]), "UTF-16 with no byte order mark"},
		{"a.json", "{\"title\": \"caf\xe9\"}", "Latin-1"},
		{"a.yaml", "bodies: [{circle: 0,5}]", `"0,5" has a comma in it`},
		{"a.yaml", "bodies:\n- circle: 1\n  angle: 1,5deg", `"1,5deg" has a comma in it`},
		{"a.yaml", "bodies: [{circle: 1, at: [0,5, 1]}]", "thousands with no mark\n"}, // and nothing of 3D
		{"a.yaml", `bodies: [{svg: "art\new.svg"}]`, `\ starts an escape`},
		{"a.json", `{"world": {"dimensions": 3}, "bodies": [{"mesh": "art\new.obj"}]}`, `\ starts an escape`},
		{"a.yaml", `bodies: [{svg: "C:\Users\me\a.svg"}]`, `\ starts an escape`},
		{"a.yaml", room + "sand: {gravity: [0, 1]}", `sand: unknown key "gravity"; it goes in "world"`},
		{"a.yaml", room + "sand: {seed: 1}", `sand: unknown key "seed"; it goes at the top level of the file`},
		{"a.yaml", "gravity: [0, 1]", `unknown key "gravity"; it goes in "world"`},
		{"a.yaml", "world: {bodies: []}", `world: unknown key "bodies"; it goes at the top level of the file`},
	} {
		inFolder(t, map[string]string{test.name: test.text})
		for _, command := range []string{"check", "run", "render -o a.png", "export -o site", "play --no-open"} {
			wantRefusal(t, command+" "+test.name, 1, test.want)
		}
		list := newPlaylist()
		if _, err := list.Drop(map[string][]byte{test.name: []byte(test.text)}); err == nil || !strings.Contains(err.Error()+"\n", test.want) {
			t.Errorf("dropping %q: got %v, want %q", test.text, err, test.want)
		}
		list.Close()
	}
}

func TestAPathToAWindowsDriveIsNamedElsewhere(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the drive is there")
	}
	inFolder(t, map[string]string{"a.yaml": `bodies: [{svg: C:\Users\me\a.svg}]`})
	wantRefusal(t, "check a.yaml", 1, "on a drive of a Windows computer")
}
