package stage2

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/stage/stagetest"
)

// cast takes up lines 1 and 2.
const cast = `bodies: [{name: ball, circle: 1}, {name: row, circle: 1, repeat: {grid: [3, 1]}}]
particles: [{name: bob, at: [0, 5]}]
`

// mistakes maps a scene, whose last line is wrong, to what its error says.
var mistakes = map[string]string{
	`bodies: [{circle: 1, position: [0, 1]}]`:     `did you mean "at"?`,
	`bodies: [{circle: 1, color: #ff0000}]`:       `put the colour in quotes`,
	"novelty: 1\nversion: 2":                      "version: this Jostle reads scenes of version 1",
	"floor: 0\ndimensions: 3":                     `it goes in "world"`,
	"world: {dimensions: 4}":                      "world.dimensions: want a whole number from 2 to 3",
	"bodies: [{sphere: 1}]":                       `unknown key "sphere"; did you mean "circle"? (it would suit a 3D scene, which has world: {dimensions: 3})`,
	"floor: 0":                                    `unknown key "floor"; in 2D, the ground is a static body or the bottom of the world's bounds (it would suit a 3D`,
	"bodies: [{circle: 1, material: marble}]":     `unknown key "material" (it would suit a 3D`,
	"joints: [{type: ball, b: a}]":                `unknown word "ball"; did you mean "hinge"? (it would suit a 3D`,
	"bodies: [{box: [1, 1, 1]}]":                  "bodies[0].box: want two numbers, such as [1, 2], not a list of 3 (it would suit a 3D scene",
	"world: {gravty: [0, 1]}":                     `world: unknown key "gravty"; did you mean "gravity"?`,
	"world: {substeps: many}":                     `world.substeps: want a whole number from 1 to 1000, not "many"`,
	"world: {drag: .nan}":                         `world.drag: want a number from 0 to 1, not ".nan"`,
	"world: {bounds: {min: [1, 1], max: [0, 2]}}": "world.bounds: needs a min that is less than its max",

	"bodies: [{at: [0, 1]}]":                           "bodies[0]: needs circle, box,",
	"bodies: [{circle: 1, box: [1, 1]}]":               `bodies[0].box: cannot go with "circle"`,
	"bodies: [{circle: 0}]":                            "bodies[0].circle: want a number from 1e-9 to 1e9",
	"bodies: [{circle: 1, kind: statik}]":              `did you mean "static"?`,
	"bodies: [{circle: 1, color: tael}]":               `unknown color "tael"; did you mean "teal"?`,
	"bodies:\n  - circle: 1\n    color: #ff0000":       `"#rrggbb" with the quotes`,
	"bodies: [{circle: 1, angle: 15°}]":                "or degrees, such as 30deg",
	"bodies: [{circle: 1, angle: 1e11deg}]":            "bodies[0].angle: want a number from -1e9 to 1e9",
	"bodies: [{box: [1, 1], rounded: 0.5}]":            "bodies[0].rounded: must be less than 0.5",
	"bodies: [{polygon: [[0, 0], [1, 1], [2, 2]]}]":    "bodies[0]: the area is 0; want points that are not all in line",
	"bodies: [{circle: 1, ignore: defualt}]":           `unknown layer "defualt"; did you mean "default"?`,
	"bodies: [{name: world, circle: 1}]":               "the name of the world itself",
	"bodies: [{box: [1e9, 1], repeat: {grid: [9,1]}}]": "bodies[0]: position is",
	"particles: [{repeat: {grid: [2, 2]}}]":            "needs spacing",

	"bodies: [{outline: [[0, 0], [1, 1]]}]":                            "bodies[0].outline: has 2 points, and needs at least 3",
	"bodies: [{outline: [[0, 0], [1, 1], [2, 2]]}]":                    "bodies[0].outline: encloses no area",
	"bodies: [{text: a, fill_rule: nonzero}]":                          "is only for an outline",
	"bodies: [{size: [1, 1]}]":                                         `did you mean "box"?`,
	"bodies: [&t {text: a" + strings.Repeat(" ", 2000) + "a}, *t, *t]": "limit of 5000 characters",
	"bodies: [{text: a, align: centre}]":                               `did you mean "center"?`,
	"bodies: [{text: a, font: blod}]":                                  `did you mean "bold"`,
	"bodies: [{text: Hello, world}]":                                   `if it is the rest of "Hello", put quotes round the whole`,
	"bodies: [{text: ' '}]":                                            "bodies[0].text: the text has nothing to see",
	"bodies: [{text: a, split: elements}]":                             "is only for an svg",
	"bodies: [{circle: 1, split: pieces}]":                             "is only for an outline, text or an svg",
	"bodies: [{svg: logo.svg}]":                                        "the scene was not loaded from a file",
	"bodies: [{text: soft, repeat: {grid: [300, 300]}}]":               "limit of 1000000 points in all its shapes",

	"jelly: [{circle: 1}]":                                                                        `did you mean "soft_bodies"?`,
	"soft_bodies: [{circle: 1, shape_memroy: 1}]":                                                 `did you mean "shape_memory"?`,
	"soft_bodies: [{circle: 1, bend: 2}]":                                                         "soft_bodies[0].bend: want a number from 0 to 1",
	"soft_bodies: [{segment: [[0, 0], [1, 0]]}]":                                                  "unless rounded gives it a thickness",
	"soft_bodies: [{shapes: [{circle: 1, friction: 0}]}]":                                         "is only for a part of a rigid body",
	"soft_bodies: [{circle: 1e-8}]":                                                               "soft_bodies[0]: the area is",
	"soft_bodies: [{circle: 1, pins: [0, 1]}]":                                                    "want a point such as [1, 2]",
	"soft_bodies: [{circle: 1, pins: [{min: [4, 4], max: [5, 5]}]}]":                              "holds no part of the soft body",
	"actions: [{key: a, spawn: {soft_body: {circle: 1e-8}}}]":                                     "spawn.soft_body: the area is",
	"soft_bodies: [{circle: 1e8}]":                                                                "limit of 100000 bodies and particles",
	"soft_bodies: [{circle: 1, repeat: {grid: [40, 40]}}]":                                        "limit of 100000 bodies and particles",
	"actions: [{key: a, spawn: {keep: 2000, soft_body: {circle: 1}}}]":                            "limit of 100000 bodies and particles",
	"soft_bodies: [{name: j, circle: 1}]\nchains: [{from: j, to: [0, 5]}]":                        "a rope can be tied to it",
	"soft_bodies: [{repeat: {grid: [30, 30]}, shapes: [&c {circle: 1, color: red}, *c, *c, *c]}]": "limit of 400000 points in the art",

	cast + "fields: [{name: bob, type: wind}]":                    `fields[0].name: something else is already named "bob"`,
	cast + "springs: [{a: bal, b: bob}]":                          `springs[0].a: unknown name "bal"; did you mean "ball"?`,
	cast + "springs: [{a: row, b: bob}]":                          `"row" is 3 things; choose one, such as "row.0"`,
	cast + "springs: [{a: row.3, b: bob}]":                        "members are first, last and 0 to 2",
	cast + "springs: [{a: bob, b: bob}]":                          "springs[0]: end b is on the same thing as end a",
	cast + "springs: [{a: world, b: bob}]":                        `"world" is not a body or a particle`,
	cast + "joints: [{type: hinge, a: ball, b: bob}]":             `joints[0].b: "bob" is not a body`,
	cast + "joints: [{type: hinge, a: ball, b: ball}]":            "two different bodies",
	cast + "joints: [{type: hinge, b: ball, axis: [1, 0]}]":       "joints[0].axis: is only for a slider or a wheel",
	cast + "joints: [{type: slider, b: ball, limits: [0, 5deg]}]": "cannot be in degrees",
	cast + "chains: [{from: bob, to: ball}]":                      "a chain hangs from a body or a point",
	cast + "ropes: [{from: bob}]":                                 "needs two or more points",
	cast + "ropes: [{from: bob, to: [0, 5]}]":                     "has no length",

	cast + "drives: [{target: bll.at.x, curve: [[0, 1]]}]":                   `unknown name "bll"; did you mean "ball"?`,
	cast + "drives: [{target: ball.angel, curve: [[0, 1]]}]":                 `unknown setting "angel"; did you mean "angle"?`,
	cast + "drives: [{target: ball.at, curve: [[0, 1]]}]":                    `use "ball.at.x" or "ball.at.y"`,
	cast + "drives: [{target: ball, curve: [[0, 1]]}]":                       "want a name and one of its settings",
	cast + "drives: [{target: ball.kind, curve: [[0, 1]]}]":                  "an action can set it",
	cast + "drives: [{target: ball.mass, curve: [[1, 1], [0, 2]]}]":          "times must rise",
	cast + "drives: [{target: world.drag, sine: {amplitude: 1, period: 1}}]": "takes world.drag from -1 to 1, but it must stay a number from 0 to 1",
	cast + "actions: [{kick: {velocity: [0, 1]}}]":                           "needs key, click or every",
	cast + "actions: [{key: spcae, kick: {}}]":                               `did you mean "space"?`,
	cast + "actions: [{key: a, kick: {pick: nearest}}]":                      "a click alone",
	cast + "actions: [{key: a, kick: {target: world}}]":                      "is not a body or a particle",
	cast + "actions: [{key: a, set: {world.integrator: rk5}}]":               `did you mean "rk4"?`,
	cast + "actions: [{key: a, set: {world.gravity: [0, 1e10]}}]":            "set.world.gravity[1]: want a number from -1e9 to 1e9",
	cast + "actions: [{key: a, cycle: {world.drag: 0.5}}]":                   "want a list of two or more values",
	cast + "actions: [{key: a, spawn: {body: {segment: [[0, 0], [0, 0]]}}}]": "actions[0].spawn.body: the number of different points is 1",
	cast + `labels: [{text: "{world.gravty}"}]`:                              `did you mean "gravity"?`,

	"bodies: [{circle: 1, repeat: {grid: [100000, 100000]}}]":                                                            "limit of 100000 bodies and particles",
	"cloths: [{from: [0, 0], to: [1, 1], columns: 1000, rows: 1000}]":                                                    "limit of 100000 bodies and particles",
	"actions: [{every: 1, spawn: {keep: 100000, particle: {}}}]":                                                         "limit of 100000 bodies and particles",
	"particles: [{trail: 60, repeat: {ring: 1000, radius: 1}}]":                                                          "limit of 1000000 points in all its trails",
	"bodies: [{repeat: {pyramid: 400}, shapes: [&b {box: [1, 1]}, *b, *b, *b]}]":                                         "limit of 1000000 points in all its shapes",
	"bodies: [{circle: 1, layers: [" + strings.Join(strings.Split("abcdefghijklmnopqrstuvwxyz012345", ""), ", ") + "]}]": "limit of 32 layers",
}

func TestMistakesNameTheirLineAndTheirCure(t *testing.T) {
	for text, says := range mistakes {
		parse.Refuses(t, text, says)
	}
}

func TestTheManualsScenesRun(t *testing.T) {
	for _, text := range stagetest.Manual(t, "scenes.md") {
		start(t, text).run(30)
	}
}

func FuzzScene(f *testing.F) {
	seeds := slices.AppendSeq(append(stagetest.Manual(f, "scenes.md"), busy), maps.Keys(mistakes))
	parse.Fuzz(f, seeds, func(s *Stage) {
		for _, hint := range s.frame().Hints {
			s.Key(hint.Key)
		}
		s.Press(displaytest.Down(0), geom.V(1, 1), 1)
		if len(s.bodies)+len(s.particles) < 1000 {
			s.run(2)
		}
		s.frame()
	})
}
