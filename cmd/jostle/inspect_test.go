package main

import (
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

const washer = `<svg viewBox="0 0 6 6"><path d="M1 1h4v4H1zM2 2v2h2V2z"/></svg>`

const tetrahedron = "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 3\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n"

func TestInspectDescribesSVGsFontsAndMeshes(t *testing.T) {
	inFolder(t, map[string]string{"washer.svg": washer, "drawing": "\ufeff\n" + washer, "model": tetrahedron, "font": string(goregular.TTF)})
	for line, want := range map[string]string{
		"inspect washer.svg --json": `{"kind":"svg","bounds":{"min":[1,1],"max":[5,5]},"area":12,"pieces":1,"holes":1,"elements":1}` + "\n",
		"inspect washer.svg":        "bounds  (1, 1) to (5, 5)\narea    12\n",
		"inspect font --json":       `"name":"Go Regular","glyphs":`,
		"inspect drawing":           "kind    svg",
		"inspect model --json":      `{"kind":"mesh","bounds":{"min":[0,0,0],"max":[1,2,3]},"triangles":4,"points":4,"closed":true,"volume":1}`,
		"inspect model":             "bounds     (0, 0, 0) to (1, 2, 3)\n",
		"inspect font":              `"Go Regular"`,
	} {
		if got := succeed(t, line); !strings.Contains(got, want) {
			t.Errorf("jostle %s printed %q, want %q in it", line, got, want)
		}
	}
}

func TestInspectSaysWhatIsWrong(t *testing.T) {
	inFolder(t, map[string]string{
		"label.svg": strings.Replace(washer, "<path", "<text>M6</text><path", 1), "cut.svg": washer[:40], "empty.ttf": "",
		"empty.stl": "", "notes": "hello",
	})
	for line, want := range map[string]struct {
		status int
		says   string
	}{
		"inspect label.svg": {0, "label.svg: warning: line 1: <text>: live text"},
		"inspect cut.svg":   {1, "cut.svg: the SVG is truncated"},
		"inspect empty.ttf": {1, "empty.ttf: the font is empty"},
		"inspect empty.stl": {1, "empty.stl: the mesh file is empty"},
		"inspect notes":     {1, "notes: it is not an SVG, a font or splats, and as a mesh: the file is not an OBJ, STL or glTF mesh"},
		"inspect none.svg":  {1, "none.svg"},
		"inspect":           {2, "1 arg"},
	} {
		if status, _, stderr := call(t.Context(), line); status != want.status || !strings.Contains(stderr, want.says) {
			t.Errorf("jostle %s: status %d and %q, want %+v", line, status, stderr, want)
		}
	}
}
