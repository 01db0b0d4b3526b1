package sandpit_test

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage/stage2"
	"github.com/jostle/jostle/internal/stage/stagetest"
	"github.com/jostle/jostle/sand"
)

var plane = stagetest.ParserOf(stage2.New)

// room is 100 cells each way, given a cell of 0.1.
const room = "world: {bounds: {min: [0, 0], max: [10, 10]}}\n"

var red, blue, white = color.RGBA{R: 0xff, A: 0xff}, color.RGBA{B: 0xff, A: 0xff}, color.RGBA{0xff, 0xff, 0xff, 0xff}

func run(s display.Sim, seconds float64) {
	for range int(seconds * display.Rate) {
		s.Step()
	}
}

func wantColors(t *testing.T, s *stage2.Stage, want map[geom.Vec2]color.RGBA) {
	t.Helper()
	for at, c := range want {
		if g, _ := s.Sand().GrainAt(at); g.Color != c {
			t.Errorf("at %v the sand is %v, want %v", at, g.Color, c)
		}
	}
}

func TestAPlaceHasTheCellsThatMeetItsConditions(t *testing.T) {
	for keys, want := range map[string]int{
		"fills: [{}]":                                            10000,
		"fills: [{above: 2, below: 5}]":                          3000,
		"fills: [{box: [4, 2], at: [0, 5], angle: 90deg}]":       400,
		"fills: [{min: [1, 1], max: [3, 9], below: 2}]":          200,
		"fills: [{below: 2, except: {box: [1, 1], at: [5, 1]}}]": 1900,
		"fills: [{below: 2, color: [red, blue]}, {below: 3}]":    3000,
		"fills: [{outline: [[1, 1], [1, 3], [4, 3], [4, 1]]}]":   600,
		"fills: [{}], walls: [{below: 1}]":                       9000,
		"fills: [{}], container: {box: [4, 4], at: [5, 1]}":      1200,
	} {
		if got := plane.Start(t, room+"sand: {cell: 0.1, "+keys+"}").Sand().Count(); got != want {
			t.Errorf("%s: %d grains, want %d", keys, got, want)
		}
	}
}

func TestLayersAndPicturesStandUprightWhicheverWayYPoints(t *testing.T) {
	const flag = `'<svg viewBox="0 0 9 2"><path d="M0 0h9v1H0z" fill="blue"/><path d="M0 1h9v1H0z" fill="red"/></svg>'`
	for gravity, ys := range map[string][2]float64{"-10": {0.05, 9.95}, "10": {9.95, 0.05}} {
		for _, keys := range []string{
			"fills: [{color: ['#f00', '#00f'], speckle: 0}]", "fills: [{color: ['#f00', '#00f'], stripes: 10, speckle: 0}]",
			"fills: [{}], front: " + flag, "fills: [{svg: " + flag + ", size: 45, at: [5, 5], speckle: 0}]",
		} {
			s := plane.Start(t, "world: {gravity: [0, "+gravity+"]}\nsand: {container: {min: [0, 0], max: [10, 10]}, cell: 0.1, "+keys+"}")
			wantColors(t, s, map[geom.Vec2]color.RGBA{{X: 5, Y: ys[0]}: red, {X: 5, Y: ys[1]}: blue})
		}
	}
}

func TestRepaintingFadesThroughEachPictureAndTypesItsCaption(t *testing.T) {
	s := plane.Start(t, room+`sand: {cell: 0.1, fills: [{below: 2, color: '#f00', speckle: 0}]}
actions:
  - key: p
    repaint:
      - {front: {outline: [[0, 0], [1, 0], [1, 1], [0, 1]], color: white}, seconds: 1, caption: A square}
      - {front: {text: ., background: '#00f'}, seconds: 0}`)
	middle, side := geom.V(5, 1), geom.V(3.5, 1)
	s.Key("p")
	run(s, 0.2)
	var frame display.List
	s.Draw(&frame)
	if g, _ := s.Sand().GrainAt(middle); g.Color == red || g.Color == white || frame.Banner.Typed == "" || frame.Banner.Rest == "" {
		t.Errorf("part of the way, the sand is %v and the caption %q", g.Color, frame.Banner)
	}
	run(s, 1)
	wantColors(t, s, map[geom.Vec2]color.RGBA{middle: white, side: red}) // the square is not stretched
	s.Key("p")
	wantColors(t, s, map[geom.Vec2]color.RGBA{side: blue})
}

func TestAPictureIsFoundBesideItsScene(t *testing.T) {
	dir := t.TempDir()
	picture := image.NewRGBA(image.Rect(0, 0, 2, 1))
	picture.Set(0, 0, red)
	picture.Set(1, 0, blue)
	var encoded strings.Builder
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	load := func(front string) (scenefile.File, error) {
		for name, text := range map[string]string{"flag.png": encoded.String(), "cut.png": encoded.String()[:40], "s.yaml": room + "sand: {fills: [{}], front: " + front + "}"} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		return scenefile.Load(filepath.Join(dir, "s.yaml"))
	}
	for front, says := range map[string]string{"cut.png": "cut.png: cannot read this PNG", "flog.png": `"flag.png"`, "s.yaml": "not a PNG, JPEG or WebP"} {
		if _, err := load(front); err == nil || !strings.Contains(err.Error(), "s.yaml:2:") || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %s", front, err, says)
		}
	}
	file, err := load("flag.png")
	if err != nil {
		t.Fatal(err)
	}
	s, err := stage2.New(file.(*scenefile.File2))
	if err != nil {
		t.Fatal(err)
	}
	wantColors(t, s, map[geom.Vec2]color.RGBA{{X: 1, Y: 5}: red, {X: 9, Y: 5}: blue})
}

func TestATapKeepsItsRateAndTheSandFollowsTheWorldsGravity(t *testing.T) {
	s := plane.Start(t, room+`sand: {cell: 0.1, taps: [{name: tap, at: [5, 9], rate: 45}]}
actions: [{key: x, set: {tap.rate: 0, world.gravity: [10, 0]}}]`)
	run(s, 2)
	s.Key("x")
	run(s, 3)
	grains := s.Sand().AppendGrains(nil)
	if len(grains) != 90 || grains[0].Position.X < 9 {
		t.Errorf("%d grains, the first at %v", len(grains), grains[0].Position)
	}
}

func TestBrushesPourBuildAndDigWhereNothingIsGrabbed(t *testing.T) {
	s := plane.Start(t, room+`bodies: [{circle: 0.5, at: [8, 0.5]}]
sand:
  cell: 0.1
  container: {except: {min: [0, 4], max: [1, 6]}}
  brushes: [{key: w, tool: wall}, {key: l, kind: liquid}, {key: d, tool: dig, radius: 4}]`)
	stroke := func(from, to geom.Vec2) {
		if !s.Press(displaytest.Down(1), from, 0.1) {
			t.Fatal("the press was not taken")
		}
		s.Drag(displaytest.Far(1), to)
		s.Release(displaytest.Far(1), to)
	}
	stroke(geom.V(8, 0.5), geom.V(8, 2))
	stroke(geom.V(2, 5), geom.V(6, 5))
	if w := s.Sand(); w.WallAt(geom.V(8, 2)) || !w.WallAt(geom.V(4, 5)) {
		t.Error("only the stroke that began on no body should leave a wall")
	}

	s.Key("l")
	s.Press(displaytest.Down(1), geom.V(4, 7), 0.1)
	first := s.Sand().Count()
	run(s, 0.5)
	s.Cancel(1)
	poured := s.Sand().Count()
	run(s, 0.1)
	if w := s.Sand(); poured < 5*first || w.Count() != poured || w.AppendGrains(nil)[0].Kind != sand.Liquid {
		t.Errorf("%d grains at the press, %d when held, and %d after", first, poured, w.Count())
	}
	var frame display.List
	if s.Draw(&frame); len(frame.Hints) != 3 || frame.Hints[1] != (display.Hint{Key: "l", Action: "liquid", Chosen: true}) || frame.Hints[0].Chosen {
		t.Errorf("the buttons are %v", frame.Hints)
	}

	s.Key("d")
	stroke(geom.V(1, 5), geom.V(6, 5))
	frame.Clear()
	if s.Draw(&frame); s.Sand().Count() != 0 || len(frame.Sand.Walls) != 0 || !s.Sand().WallAt(geom.V(0.5, 5)) {
		t.Errorf("digging left %d grains and %d runs of wall, or broke the container", s.Sand().Count(), len(frame.Sand.Walls))
	}
}

func TestActionsPourAndDigAtTheClick(t *testing.T) {
	s := plane.Start(t, room+`sand: {cell: 0.1}
actions:
  - {click: true, key: p, pour: {box: [2, 2], at: [2, 2], color: '#f00', speckle: 0}}
  - {click: true, dig: {box: [1, 1]}}`)
	s.Key("p")
	s.ClickAt(geom.V(7, 7))
	s.ClickAt(geom.V(1e9, 0))
	wantColors(t, s, map[geom.Vec2]color.RGBA{{X: 2, Y: 2}: red, {X: 7.8, Y: 7}: red, {X: 7, Y: 7}: {}})
	if n := s.Sand().Count(); n != 700 {
		t.Errorf("%d grains", n)
	}
}

func TestAShellLeavesACraterAndABodyRests(t *testing.T) {
	s := plane.Start(t, room+`bodies:
  - {circle: 0.2, at: [3, 9], velocity: [0, -20], blasts: {radius: 1, speed: 12}}
  - {box: [1, 0.5], at: [8, 3.3]}
  - {box: [1, 0.5], at: [6, 3.3], layers: ghost}
sand: {cell: 0.1, ignore: ghost, fills: [{below: 3, kind: damp}]}`)
	run(s, 0.6)
	_, filled := s.Sand().GrainAt(geom.V(3, 2.6))
	run(s, 1)
	var heights []float64
	for _, b := range s.Bodies() {
		heights = append(heights, b.Position().Y)
	}
	if filled || s.Sand().Count() != 3000 || len(heights) != 2 || heights[0] < 2.9 || heights[1] > 0.3 {
		t.Errorf("crater filled: %t; %d grains; bodies at heights %.2f", filled, s.Sand().Count(), heights)
	}
}

func TestMistakesInThePlaneAreToldWhereTheyAre(t *testing.T) {
	for text, says := range map[string]string{
		room + "sand: {cells: 5000}":                                                          "25000000 cells, more than the limit of 16777216",
		room + "sand: {cell: 1e-6}":                                                           "along x, more than the limit of 16384",
		room + "sand: {cell: 1, cells: 5}":                                                    "cannot go with",
		"sand: {fills: [{}]}\nworld: {gravity: [0, .nan]}":                                    "world.gravity",
		"sand: {fills: [{}]}":                                                                 "needs a container",
		room + "sand: {container: {circle: 1, at: [20, 0]}}":                                  "leaves no room",
		room + "sand: {fills: [{kind: wet}]}":                                                 "damp",
		room + "sand: {fills: [{at: [1, 1]}]}":                                                "only for a shape",
		room + "sand: {fills: [{stripes: 2}]}":                                                "a list of colours",
		room + "sand: {walls: [{segment: [[0, 0], [1, 1]]}]}":                                 "rounded",
		room + "sand: {walls: [{circle: 1e8, at: [1e9, 0]}]}":                                 "reaches past",
		room + "sand: {fills: [{circle: 1, at: [50, 50], color: [red, blue]}]}":               "no free cell in the container, which is from [",
		room + "sand: {fills: [{kind: water}]}":                                               `did you mean "liquid"`,
		room + "sand: {taps: [{at: [11, 5]}]}":                                                "outside the container",
		room + "sand: {brushes: [{tool: dig, color: red}]}":                                   "a brush that pours",
		room + "sand: {front: me.png}":                                                        "not loaded from a file",
		room + "sand: {front: {text: a}, back: {text: b}}":                                    "sand in 3D",
		room + "sand: {upright: true}":                                                        "3D scene",
		room + "sand: {}\nactions: [{key: a, repaint: []}]":                                   "needs front or caption",
		room + "actions: [{key: a, dig: {}}]":                                                 "a scene with sand",
		room + "bodies: [{circle: 1, blasts: {radius: 1}}]":                                   "a scene with sand",
		room + "sand: {cells: 1300, fills: [{except: [" + strings.Repeat("{}, ", 90) + "]}]}": "cells in all",
	} {
		plane.Refuses(t, text, says)
	}
}
