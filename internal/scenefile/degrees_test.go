package scenefile

import (
	"strings"
	"testing"
)

func TestAnglesThatLookLikeDegreesAreWarnedOf(t *testing.T) {
	const space = "world: {dimensions: 3}\n"
	for text, says := range map[string]string{
		"joints: [{type: hinge, b: a, limits: [-30, 30]}]":                                    "s.yaml:1:39: joints[0].limits[0]: warning: a bare angle is in radians, so -30 is more than a whole turn; for degrees, write -30deg",
		"joints: [{type: weld, b: a, spring: {hertz: 20, rest: 45}}]":                         "write 45deg",
		"bodies: [{circle: 10, angle: 22.5}]":                                                 "write 22.5deg",
		space + "bodies: [{sphere: 1, rotation: {y: 90}}]":                                    "rotation.y: warning",
		space + "bodies: [{sphere: 1, rotation: {axis: [0, 10, 0], angle: 90}}]":              "rotation.angle: warning",
		"drives: [{target: a.angle, sine: {amplitude: 30, period: 10}}]":                      "write 30deg",
		"drives: [{target: a.angle, curve: [[0, 0], [10, 90], [20, 180]]}]":                   "write 90deg",
		"actions: [{key: a, set: {a.angle: 45}}]":                                             "write 45deg",
		"toy: {pieces: [{name: a, kit: {sphere: 1}, joint: {type: hinge, limits: [0, 90]}}]}": "write 90deg",

		"joints: [{type: hinge, b: a, limits: [-30deg, 720deg], motor: {speed: 30}}]": "",
		"joints: [{type: hinge, b: a, limits: [-3, 12.57]}]":                          "",
		"joints: [{type: slider, b: a, limits: [-30, 30]}]":                           "",
		"bodies: [{circle: 1, angular_velocity: 30}]":                                 "",
		"drives: [{target: a.at.x, sine: {amplitude: 30, period: 10}}]":               "",
	} {
		file, err := Parse("s.yaml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if got := file.Head().Warnings(); len(got) != min(len(says), 1) || !strings.Contains(strings.Join(got, ""), says) {
			t.Errorf("%s: got %q, want %q", text, got, says)
		}
	}
}
