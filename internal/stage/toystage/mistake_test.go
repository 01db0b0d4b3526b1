package toystage

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/stage/stagetest"
)

const (
	block  = "toy:\n  kit: {box: [1, 1, 1]}\n  "
	pieces = block + "pieces:\n  - {name: lid, kit: &k {box: [1, 0.2, 1], at: [0, 0.6, 0]}, joint: hinge}\n  - "
	cast   = pieces + "{name: pegs, kit: *k, joint: weld, repeat: {line: 3, to: [0, 1, 0]}}\n  - {name: bolts, kit: *k, joint: slider, repeat: {line: 2, to: [0, 2, 0]}}\n  controls: [glow]\n"
)

// mistakes holds scenes whose last line is wrong, each with what its error must say.
var mistakes = map[string]string{
	"toy: {ropes: [{name: a, kit: {sphere: 1}}]}":                                                 "needs a path",
	"toy: {ropes: [{name: a, path: [[0, 0, 0], [0, 1, 0]], splats: a.ply}]}":                      "a capture is never bent",
	"toy: {ropes: [{name: a, path: [[0, 0, 0], [0, 1, 0]], from: bdy}]}":                          `did you mean "body"?`,
	"toy:\n  ropes:\n    - {name: a, path: [[0, 1, 0], [0, 1, 0]], repeat: {ring: 2, radius: 1}}": "two or more",
	"toy:\n  cloths:\n    - {name: a, corners: [[0, 0, 0], [1, 1, 0], [1, 0, 0], [0, 1, 0]]}":     "in order round",

	cast + "  layers: [{name: a, axis: [0, 0, 0]}]":                                      "has no direction",
	cast + "  layers: [{name: top row}]":                                                 "no space",
	cast + "  layers: [{name: a, handles: peg}]":                                         `did you mean "pegs"?`,
	cast + "  layers:\n  - {name: a, at: [0, 9, 0], thickness: 1}":                       "the middle of no piece",
	cast + "  layers: [{name: top}]\nactions: [{key: a, turn: top tip2}]":                `did you mean "top"?`,
	cast + "  layers: [{name: top}]\nactions: [{key: a, turn: top99999999999999999999}]": "limit of 360",
	cast + "  layers: [{name: top}]\nactions: [{key: a, turn: [top]}]":                   "with spaces between them",

	"toy:":                                    "want the path of a splat file",
	"toy: {}":                                 "needs splats, mesh or kit",
	"toy: plant.sog":                          "was not loaded from a file",
	"tyo: plant.sog":                          `did you mean "toy"?`,
	"toy: {splat: plant.sog}":                 `did you mean "splats"?`,
	"toy: a.ply\nworld: {dimensions: 3}":      `"world" cannot go beside "toy": a toy makes its own`,
	"toy: a.ply\nbodies: []":                  "its bodies are its pieces",
	"toy: a.ply\npieces: []":                  `it goes inside "toy"`,
	"toy: a.ply\nfloor: 0":                    "a toy's floor is at its base",
	block + "parts: []":                       `did you mean "pieces"?`,
	block + "strings: []":                     `did you mean "ropes"?`,
	block + "material: football":              `did you mean "soccer-ball"?`,
	block + "softness: 2":                     "from 0 to 1",
	block + "material: basketbal":             `did you mean "basketball"?`,
	block + "fixed: true\n  upright: true":    "only for a toy that is not fixed",
	block + "solid: {at: [0, 0, 0]}":          "needs sphere, box",
	block + "controls: [{name: a, min: 2}]":   "less than its max",
	block + "controls: [{name: a, value: 2}]": "from 0 to 1",
	block + "controls: [body]":                `already named "body"`,
	block + "solid: {hull: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]}": "solid",

	pieces + "{kit: *k}":                                                          "needs name",
	pieces + "{name: a}":                                                          "needs region, splats, mesh or kit",
	pieces + "{name: lid, kit: *k}":                                               `already named "lid"`,
	pieces + "{name: a.b, kit: *k}":                                               "no dot",
	pieces + "{name: a, kit: *k, parent: lod}":                                    `did you mean "lid"?`,
	pieces + "{name: a, kit: *k, parent: a}":                                      "must come before",
	pieces + "{name: a, kit: *k, repeat: {pyramid: 1000}}":                        "limit of 63 pieces",
	pieces + "{name: a, kit: *k, joint: soket}":                                   `did you mean "socket"?`,
	pieces + "{name: a, kit: *k, joint: {type: dial, limits: [0, 1]}}":            "only for a hinge or a slider",
	pieces + "{name: a, kit: *k, joint: {type: hinge, limits: [1, 0]}}":           "lesser limit",
	pieces + "{name: a, kit: *k, joint: {type: hinge, limits: [0, 1], start: 2}}": "start: want a number from 0 to 1",
	pieces + "{name: a, kit: *k, joint: {type: hinge, start: 120deg}}":            "start: want a number from 0 to 1.57",
	pieces + "{name: a, kit: *k, joint: knob}":                                    `did you mean "dial"?`,
	pieces + "{name: a, kit: *k, joint: {type: slider, start: 9deg}}":             "not an angle",
	pieces + "{name: a, kit: *k, joint: {type: dial, spring: {hertz: 500}}}":      "hertz: want a number from 0 to 100",
	pieces + "{name: a, kit: *k, tune: {every: 1, notes: C5}}":                    "only for a piece on a hinge",
	pieces + "{name: a, kit: *k, joint: dial, tune: {every: 1, notes: H5}}":       `"H5" is not a note`,
	pieces + "{name: a, kit: *k, joint: dial, tune: {every: 0, notes: C5}}":       "from one beat to the next",
	pieces + "{name: a, region: {above: 7}}":                                      "pieces[1]: its region holds none of the body's splats, which lie from",
	pieces + "{name: a, region: {}}":                                              "needs a shape",
	pieces + "{name: a, region: {above: 1, below: 0}}":                            "higher than above",
	pieces + "{name: a, region: {min: [0, 0, 0]}}":                                "less than its max",
	pieces + "{name: a, region: {above: 0, at: [0, 1, 0]}}":                       "only for a shape",

	cast + "drives: [{target: pegs.scael, ratio: 1}]":                         `did you mean "scale"?`,
	cast + "drives: [{target: pgs.scale, ratio: 1}]":                          `did you mean "pegs"?`,
	cast + "drives: [{target: pegs.offset, ratio: 1}]":                        `"pegs.offset.y"`,
	cast + "drives: [{target: pegs.scale}]":                                   "needs sine, curve or ratio",
	cast + "drives: [{target: pegs.travel, ratio: 1}]":                        "only a piece on a hinge",
	cast + "drives: [{target: lid.rotation.x, ratio: 1}]":                     "drive its travel",
	cast + "drives: [{target: glow.value, ratio: 1}]":                         "a drive moves a part",
	cast + "drives: [{target: pegs.scale, ratio: 1, by: body}]":               `"body" is not a control`,
	cast + "drives: [{target: pegs.scale, ratio: 1, by: bolts}]":              `choose one, such as "bolts.0"`,
	cast + "drives: [{target: pegs.scale, ratio: 1deg}]":                      "not an angle",
	cast + "drives: [{target: pegs.scale, by: glow, curve: [[9deg, 1]]}]":     "not an angle",
	cast + "drives: [{target: pegs.scale, by: lid, curve: [[1, 1], [0, 2]]}]": "inputs must rise",
	cast + "actions: [{toggle: lid}]":                                         "needs key, tap, click or every",
	cast + "actions: [{key: a, toggle: []}]":                                  "want a name",
	cast + "actions: [{key: a}]":                                              "needs toggle, turn, home, set or cycle",
	cast + "actions: [{key: a, home: false}]":                                 "want true",
	cast + "actions: [{tap: glow, home: true}]":                               "only a part can be tapped",
	cast + "actions: [{key: a, toggle: pegs}]":                                `"pegs" is not a control`,
	cast + "actions: [{key: a, set: {glow.value: 2}}]":                        "from 0 to 1",
	cast + "actions: [{key: a, set: {lid.angle: 1}}]":                         `did you mean "travel"?`,
	cast + "labels: [{text: '{glwo.value}'}]":                                 `did you mean "glow"?`,
}

func TestMistakesNameTheirLineAndTheirCure(t *testing.T) {
	for text, says := range mistakes {
		parse.Refuses(t, text, says)
	}
}

func TestTheManualsScenesRun(t *testing.T) {
	for _, text := range stagetest.Manual(t, "toy-scenes.md") {
		if strings.Contains(text, "plant.ply") {
			play(besideAPlant(t, text))
		} else {
			play(parse.Start(t, text))
		}
	}
}

// play does a little of everything.
func play(s *Stage) {
	for _, hint := range s.frame().Hints {
		s.Key(hint.Key)
	}
	for _, slider := range s.frame().Sliders {
		s.Slide(slider.Name, slider.Max)
	}
	hand, last := stagetest.NewHand(s), s.parts[len(s.parts)-1]
	hand.Tap(last.Position())
	if hand.Press(last.Position()) {
		hand.Move(s.toy.Area().Max, 0.05)
	}
	s.GoHome()
	s.Step()
	s.frame()
}

func FuzzScene(f *testing.F) { parse.Fuzz(f, slices.Sorted(maps.Keys(mistakes)), play) }
