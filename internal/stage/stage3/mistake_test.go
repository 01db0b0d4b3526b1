package stage3

import (
	"strings"
	"testing"

	"github.com/jostle/jostle/internal/display/displaytest"
	"github.com/jostle/jostle/internal/stage/stagetest"
)

const (
	cast  = "bodies: [{name: ball, sphere: 1}]\nparticles: [{name: bob, at: [0, 5, 0]}]\n"
	sheet = "from: [0, 0, 0], along: [1, 0, 0], across: [0, 0, 1]"
	flat  = " (it would suit a 2D scene, which has world: {dimensions: 2})"
)

// mistakes maps the rest of a 3D scene, whose last line is wrong, to what its error says.
var mistakes = map[string]string{
	"bodies: [{circle: 1}]":                         `unknown key "circle"; did you mean "sphere"?` + flat,
	"bodies: [{sphere: 1, angle: 1}]":               `did you mean "rotation"?` + flat,
	"bodies: [{polygon: [[0, 0], [1, 0], [0, 1]]}]": `did you mean "hull"?` + flat,
	"bodies: [{svg: a.svg}]":                        `did you mean "mesh"?` + flat,
	"bodies: [{box: [1, 1]}]":                       "bodies[0].box: want three numbers, such as [1, 2, 3], not a list of 2" + flat,
	"bodies: [{sphere: 1, repeat: {grid: [2, 2]}}]": "repeat.grid: want three numbers",
	"bodies: [{sphere: 1, angular_velocity: 2}]":    "angular_velocity: want an angle about each axis",
	"bodies: [{sphere: 1, jitter: {angle: 2}}]":     `did you mean "rotation"?`,
	"actions: [{key: a, break: {}}]":                `unknown key "break"` + flat,
	"view: {y_down: true}":                          flat,
	"camera: {eye: [1, 1, 1]}":                      `did you mean "view"?`,
	"bodies: [{radius: 1}]":                         `did you mean "sphere"?`,

	"soft_bodies: [{box: [1, 0.0001, 1]}]":                                      "the mesh is flat",
	"soft_bodies: [{sphere: 1, bend: 1}]":                                       flat,
	"soft_bodies: [{height_field: {heights: [[0, 0], [0, 1]]}}]":                "rigid bodies",
	"soft_bodies: [{box: [1, 1, 1], repeat: {grid: [10, 10, 10]}}]":             "past the limit of 100000",
	"soft_bodies: [{box: [1, 1, 1], pins: [{min: [4, 4, 4], max: [5, 5, 5]}]}]": "holds no part of the soft body",

	cast + "ropes: [{from: bob, to: ball, beads: ball}]":      "a bead is on a rope already",
	cast + "ropes: [{from: ball, to: [5, 0, 0], holds: bob}]": `"bob" is not a body`,
	cast + "ropes: [{from: bob, to: [5, 0, 0], beads: bal}]":  `did you mean "ball"?`,
	cast + "ropes: [{from: bob, to: [5, 0, 0], bend: 2}]":     "ropes[0].bend: ",

	"cloths: [{from: [0, 0, 0], to: [1, 1, 0]}]":                                `did you mean "along"?` + flat,
	"cloths: [{from: [0, 0, 0], along: [1, 0, 0], across: [2, 0, 0]}]":          "so that the cloth has an area",
	"cloths: [{" + sheet + ", pinned: corner}]":                                 `did you mean "corners"?`,
	"cloths: [{" + sheet + ", stripes: 2}]":                                     "is only for a cloth with a list of colours",
	"cloths: [{" + sheet + ", columns: 1000, rows: 1000}]":                      "limit of 100000 bodies and particles",
	"soft_bodies: [{shapes: [{sphere: 1, color: red}]}]":                        "a jelly in 3D has one colour",
	"soft_bodies: [{mix: [&a {sphere: 1}" + strings.Repeat(", *a", 999) + "]}]": "limit of 100000 bodies and particles",
	"water: [{current: [1, 0]}]":                                                "want three numbers",

	"floor: true": "floor: want its height, such as 0",
	"floor: 0\nbodies: [{name: floor, sphere: 1}]":           `something else is already named "floor"`,
	"view: {eye: [1, 1, 1], target: [1, 1, 1]}":              "view.eye: is where the target is",
	"view: {field_of_view: 50}":                              "want an angle from 1deg to 120deg",
	"view: {min: [0, 0, 0], max: [1, 1, 0]}":                 "along every axis",
	"view: {min: [0, 0, 0], max: [1, 1, 1], eye: [5, 5, 5]}": `cannot go with "min"`,

	"bodies: [{}]":                                                   "needs sphere, box,",
	"bodies: [{cylinder: [1, 2, 3]}]":                                "two of its three sizes must be the same",
	"bodies: [{cylinder: {radius: 1, height: 2}}]":                   "want three full sizes",
	"bodies: [{cylinder: [1, -2, 1]}]":                               "cylinder[1]: want a number from 1e-9",
	"bodies: [{capsule: [2, 1, 2]}]":                                 "is shorter than it is thick",
	"bodies: [{cylinder: [2, 1, 2], rounded: 0.5}]":                  "must be less than 0.5",
	"bodies: [{sphere: 1, rounded: 0.5}]":                            "is only for a box, a cylinder or a hull",
	"bodies: [{hull: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]}]": "bodies[0]: ",
	"bodies: [{height_field: {heights: [[0, 0], [0, 0]]}}]":          "needs kind: static or kinematic",
	"bodies: [{height_field: {heights: [[0, 0], [0]]}}]":             "heights[1]: has 1 heights",
	"bodies: [{box: [1, 1, 1], up: z}]":                              "is only for a mesh",
	"bodies: [{mesh: a.obj}]":                                        "the scene was not loaded from a file",
	"bodies: [{mesh: ''}]":                                           "want the path of an OBJ",
	`bodies: [{mesh: "v 0 0 0\nf 1 2 3"}]`:                           "bodies[0].mesh: ",
	`bodies: [{mesh: "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3"}]`:         "bodies[0].mesh: the mesh is flat",
	"bodies: [{mesh: a.obj, size: 1, scale: 1}]":                     `cannot go with "size"`,
	"bodies: [{mesh: a.obj, kind: static, jitter: {size: 0.1}}]":     "is not for a height field, or a mesh",
	"bodies: [{sphere: 1, rotation: 30deg}]":                         "such as {y: 30deg}",
	"bodies: [{sphere: 1, rotation: [0, 1, 0, 30]}]":                 "four numbers are a quaternion",
	"bodies: [{sphere: 1, rotation: {angle: 1}}]":                    "needs axis",
	"bodies: [{sphere: 1, rotation: {axis: [0, 0, 0], angle: 1}}]":   "has no direction",
	"bodies: [{sphere: 1, repeat: {curve: 5}}]":                      "needs through",
	"particles: [{jitter: {rotation: {y: 1}}}]":                      "particles do not turn",

	"bodies: [{sphere: 1, material: basket ball}]":             `unknown material "basket ball"; did you mean "basketball"?`,
	"bodies: [{sphere: 1, material: [marble]}]":                "want a preset such as basketball",
	"bodies: [{sphere: 1, material: {preset: marbel}}]":        `material.preset: unknown material "marbel"`,
	"bodies: [{sphere: 1, material: {bounce: 2}}]":             "material.bounce: want a number from 0 to 1",
	"bodies: [{sphere: 1, material: {lyft: 2}}]":               `did you mean "lift"?`,
	"bodies: [{splats: a.ply}]":                                "the scene was not loaded from a file",
	"bodies: [{splats: a.ply, kit: {sphere: 1}}]":              `cannot go with "splats"`,
	"bodies: [{splats: a.ply, mesh: a.obj}]":                   "put it in shapes",
	"bodies: [{mesh: a.obj, up: -y}]":                          "want y or z, for a mesh",
	"bodies: [{kit: {sphere: 1}, color: red}]":                 "a kit's shapes take their own",
	"bodies: [{kit: []}]":                                      "bodies[0].kit: ",
	"bodies: [{sphere: 1, detail: 1}]":                         "is only for a kit",
	"bodies: [{kit: {sphere: 1}, repeat: {grid: [5, 13, 1]}}]": "limit of 64 bodies that are made of splats",
	"actions: [{key: a, spawn: {body: {kit: {sphere: 1}}}}]":   "give the spawn a lower keep",
	"actions: [{key: a, home: false}]":                         "want true",

	cast + "joints: [{type: hinge, b: ball, cone: 1}]":         "is only for a ball joint",
	cast + "joints: [{type: ball, b: ball, cone: 45}]":         "want an angle from 0 to 180deg",
	cast + "joints: [{type: hinge, b: ball, axle: [1, 0, 0]}]": "is only for a wheel",
	cast + "joints: [{type: ball, b: bob}]":                    `"bob" is not a body`,
	cast + "springs: [{a: [0, 1], b: bob}]":                    "springs[0].a: want three numbers",
	cast + "chains: [{from: bob, to: ball}]":                   "a chain hangs from a body or a point",
	cast + "drives: [{target: ball.angle, curve: [[0, 1]]}]":   `did you mean "rotation"?`,
	cast + "drives: [{target: ball.at, curve: [[0, 1]]}]":      `"ball.at.y" or "ball.at.z"`,
	cast + "actions: [{key: a, set: {world.gravity: [0, 1]}}]": "want three numbers",

	"bodies: [{sphere: 1, repeat: {grid: [100000, 100000, 100000]}}]":                                                               "limit of 100000 bodies and particles",
	"particles: [{radius: 1, repeat: {pyramid: 1000}}]":                                                                             "limit of 100000 bodies and particles",
	"actions: [{every: 1, spawn: {keep: 100000, body: {sphere: 1}}}]":                                                               "limit of 100000 bodies and particles",
	"bodies: [{repeat: {pyramid: 50}, shapes: [&b {box: [1, 1, 1]}, *b, *b, *b]}]":                                                  "limit of 1000000 points in all its shapes",
	"bodies: [{kind: static, repeat: {grid: [300, 1, 300]}, height_field: {heights: [&r [0, 0, 0, 0, 0, 0], *r, *r, *r, *r, *r]}}]": "limit of 4000000 triangles",
}

func TestMistakesNameTheirLineAndTheirCure(t *testing.T) {
	for text, says := range mistakes {
		parse.Refuses(t, space+text, says)
	}
}

func TestTheManualsScenesRun(t *testing.T) {
	for _, text := range append(stagetest.Manual(t, "scenes3d.md"), stagetest.Manual(t, "materials.md")...) {
		s := start(t, text)
		s.run(30)
		s.frame()
	}
}

func FuzzScene(f *testing.F) {
	seeds := append(stagetest.Manual(f, "scenes3d.md"), busy)
	for text := range mistakes {
		seeds = append(seeds, space+text)
	}
	parse.Fuzz(f, seeds, func(s *Stage) {
		for _, hint := range s.frame().Hints {
			s.Key(hint.Key)
		}
		if r := s.towards(s.view.Target.X, s.view.Target.Y, s.view.Target.Z); !s.Press(displaytest.Down(0), r) {
			s.Click(r)
		}
		if len(s.bodies)+len(s.particles) < 1000 {
			s.run(2)
		}
		s.frame()
	})
}
