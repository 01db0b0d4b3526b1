package scenefile

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/splat"
)

// loadParts builds a list of [Splats] coarsely, with their files in a folder.
func loadParts(dir, text string) (parts []*Splats, err error) {
	root, err := document.Parse("toy.yaml", []byte(text))
	if err == nil {
		err = root.Decode(&parts)
	}
	if err != nil {
		return nil, err
	}
	return parts, (&Header{folder: newFolder(dir)}).LoadSplats(5, parts...)
}

func loadKit(t *testing.T, shapes string) *Splats {
	t.Helper()
	parts, err := loadParts("", "- kit: "+shapes)
	if err != nil {
		t.Fatal(err)
	}
	return parts[0]
}

func span(x0, y0, z0, x1, y1, z1 float64) geom.Box {
	return geom.Box{Min: geom.V3(x0, y0, z0), Max: geom.V3(x1, y1, z1)}
}

func wantBounds(t *testing.T, what string, got, want geom.Box) {
	t.Helper()
	if slack := 0.04 * want.Size().Len(); got.Min.Dist(want.Min) > slack || got.Max.Dist(want.Max) > slack {
		t.Errorf("%s lies in %.2f, not %.2f", what, got, want)
	}
}

func TestEachKitKeyGivesItsShape(t *testing.T) {
	for shapes, want := range map[string]geom.Box{
		"{sphere: 1, at: [0, 2, 0]}":                                                   span(-1, 1, -1, 1, 3, 1),
		"{ellipsoid: [2, 1, 4]}":                                                       span(-1, -0.5, -2, 1, 0.5, 2),
		"{box: [2, 1, 4], rotation: {y: 90deg}, scale: [1, 2, 1]}":                     span(-2, -1, -1, 2, 1, 1),
		"{cylinder: [4, 1, 1], rounded: 0.1}":                                          span(-2, -0.5, -0.5, 2, 0.5, 0.5),
		"{capsule: [1, 1, 4], grow: 0.5}":                                              span(-1, -1, -2.5, 1, 1, 2.5),
		"{cone: [4, 2, 0], within: {box: [9, 2, 9], at: [0, 1, 0]}}":                   span(-1, 0, -1, 1, 1, 1),
		"{torus: [1, 0.5], wedge: 180deg}":                                             span(0, -0.5, -1.5, 1.5, 0.5, 1.5),
		"{lathe: [[1, 0], [2, 1], [0, 2]], smooth: true}":                              span(-2, 0, -2, 2, 2, 2),
		"{tube: [[0, 0, 0], [0, 3, 0]], radius: [1, 0.5]}":                             span(-1, -1, -1, 1, 3.5, 1),
		"{sheet: [[0, 0, 0], [2, 0, 0], [2, 1, 1]], thickness: 0.01}":                  span(0, 0, 0, 2, 1, 1),
		"{outline: [[0, 0], [0, 2], [3, 2], [3, 0]], thickness: 1}":                    span(0, 0, -0.5, 3, 2, 0.5),
		"{sphere: 1, hollow: 0.2, cut: {box: [3, 2, 3], at: [0, 1, 0]}}":               span(-1, -1, -1, 1, 0, 1),
		"{shapes: {sphere: 1, at: [1, 0, 0]}, at: [1, 0, 0], mirror: x}":               span(-3, -1, -1, 3, 1, 1),
		"{box: [2, 1, 1], repeat: {ring: 4, radius: 2}}":                               span(-3, -0.5, -3, 3, 0.5, 3),
		"{text: T, size: 2, thickness: 1, within: {box: [9, 1, 9], at: [0, -0.5, 0]}}": span(-0.1, -0.72, -0.5, 0.1, 0, 0.5), // its stem is down
	} {
		wantBounds(t, shapes, loadKit(t, shapes).Cloud().Bounds(), want)
	}
}

func TestAKitShapeInheritsThePaintThatItLeavesOut(t *testing.T) {
	cloud := loadKit(t, `
    finish: metal
    color: "#ff0000"
    shapes:
      - {sphere: 0.4}
      - {sphere: 0.4, at: [1, 0, 0], color: "#0000ff"}
      - {sphere: 0.4, at: [2, 0, 0], finish: glowing, opacity: 0.5}
      - {sphere: 0.4, at: [3, 0, 0], paint: {sphere: 1, color: {stripes: ["#00ff00", "#0000ff"], size: 9, along: [-1, 0, 0]}, at: [0.5, 0, 0]}}`).Cloud()
	for _, s := range cloud.Splats {
		i := int(math.Round(s.Center().X))
		if s.Color[[]int{0, 2, 0, 1}[i]] < 0.35 || (s.Finish == splat.Glowing) != (i == 2) || (s.Finish == splat.Metal) == (i == 2) || (s.Opacity < 1) != (i == 2) {
			t.Fatalf("ball %d has %+v", i, s)
		}
	}
}

func TestEachSolidShapeAndCopyHasAHull(t *testing.T) {
	hulls := loadKit(t, "[{box: [1, 2, 1], at: [2, 0, 0], mirror: x}, {sphere: 1, solid: false}, {box: [4, 1, 1], rotation: {y: 90deg}}]").Hulls()
	want := []geom.Box{span(1.5, -1, -0.5, 2.5, 1, 0.5), span(-2.5, -1, -0.5, -1.5, 1, 0.5), span(-0.5, -0.5, -2, 0.5, 0.5, 2)}
	if len(hulls) != len(want) {
		t.Fatalf("there are %d hulls", len(hulls))
	}
	for i := range want {
		wantBounds(t, "a hull", geom.BoxAround(hulls[i]...), want[i])
	}
}

func TestPartsThatSayTheSameShareACloud(t *testing.T) {
	parts, err := loadParts("", "[{kit: &k {sphere: 1}}, {kit: *k, color: red}, {kit: *k}, {}]")
	if err != nil {
		t.Fatal(err)
	}
	first := func(i int) *splat.Splat { return &parts[i].Cloud().Splats[0] }
	if first(0) != first(2) || first(0).Color == first(1).Color || parts[3].Given() {
		t.Error("the wrong parts share a cloud")
	}
}

func TestSplatsComeFromFilesAndMeshes(t *testing.T) {
	dir := t.TempDir()
	var ply strings.Builder
	if err := loadKit(t, "{box: [1, 2, 4]}").Cloud().WritePLY(&ply); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"box.ply": ply.String(), "flag.obj": "v 0 0 0\nv 1 0 0\nv 1 0 2\nv 0 0 2\nf 1 2 3 4\n"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	parts, err := loadParts(dir, "[{splats: box.ply}, {splats: box.ply, up: z, size: 8}, {mesh: flag.obj, up: z}, {kit: {mesh: flag.obj, size: 4}}]")
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []geom.Box{span(-0.5, -1, -2, 0.5, 1, 2), span(-1, -4, -2, 1, 4, 2), span(0, 0, 0, 1, 2, 0), span(-1, 0, -2, 1, 0, 2)} {
		wantBounds(t, parts[i].source().Text, parts[i].Cloud().Bounds(), want)
	}
}

func TestKitMistakesNameTheirLine(t *testing.T) {
	const ball = "kit: {sphere: 1, "
	bomb := "{sphere: 1}"
	for range 5 {
		bomb = "{shapes: " + bomb + ", repeat: {ring: 100, radius: 1}}"
	}
	for part, want := range map[string]string{
		"kit: {sphre: 1}":                                  `did you mean "sphere"?`,
		"kit: {color: red}":                                "needs sphere, ellipsoid",
		"kit: []":                                          "nothing of it shows",
		"kit: {tube: [[0, 0, 0], [1, 0, 0]]}":              "needs radius",
		"kit: {text: a}":                                   "needs thickness",
		"kit: {box: [1, 1, 1], rounded: 2}":                "from 0 to 0.5",
		"kit: {lathe: [[0, 0], [0, 1]]}":                   "enclose nothing",
		"kit: {mesh: a.obj}":                               "not loaded from a file",
		"kit: " + bomb:                                     "limit of 20000 shapes",
		"splats: a.ply, color: red":                        "only for a kit or a mesh",
		"splats: a.ply, kit: {sphere: 1}":                  `cannot go with "splats"`,
		"mesh: a.obj, up: x":                               "y or z",
		ball + "rounded: 1}":                               "only for a box",
		ball + "wedge: 90}":                                "up to 360deg",
		ball + "finish: shiny}":                            "unknown word",
		ball + "cut: {sphere: 2}}":                         "nothing of it shows",
		ball + "cut: {sphere: 2, solid: false}}":           "top of a kit",
		ball + "color: {stripes: [red, blue]}}":            "needs size",
		ball + "color: {wood: [red, blue], size: 0}}":      "want a number",
		ball + "color: {gradient: [red, blue]}}":           "needs from and to",
		ball + "repeat: {grid: [100000, 100000, 100000]}}": "limit of 20000 shapes",
		ball + "repeat: {ring: 300, radius: 9}}":           "limit of 256 solid",
		ball + "at: [0, 0, 0]}, detail: 1e-6":              "too fine",
	} {
		_, err := loadParts("", "- {}\n- {"+part+"}")
		if err == nil || !strings.HasPrefix(err.Error(), "toy.yaml:2:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q on line 2", part, err, want)
		}
	}
}
