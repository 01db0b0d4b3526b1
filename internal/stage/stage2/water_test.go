package stage2

import (
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

func TestWaterFloatsCarriesAndRisesAsTheFileSays(t *testing.T) {
	s := start(t, `
bodies:
  - {name: raft, box: [4, 1], at: [0, 2]}
  - {name: ghost, circle: 1, at: [9, 2], layers: ghosts}
water: [{name: sea, level: 2, density: 4, drag: 5, current: [1, 0], ignore: ghosts}]
drives: [{target: sea.level, curve: [[0, 2], [2, 3]]}]
`)
	s.run(6 * display.Rate)
	near(t, "the raft's height", s.body("raft").Position().Y, 3.25, 0.002)
	at(t, "the raft's velocity", s.body("raft").Velocity(), 1, 0, 0.002)
	at(t, "the ghost's velocity", s.body("ghost").Velocity(), 0, -60, 0.01)
}

func TestWaterIsDrawnClearOverWhatIsInItAndNowhereElse(t *testing.T) {
	for text, want := range map[string]struct{ wet, dry geom.Vec2 }{
		"water: [{level: 1}]":                                        {geom.V(9, 0.99), geom.V(0, 1.01)},
		"water: [{level: 1}]\nworld: {gravity: [0, 10]}":             {geom.V(0, 1.01), geom.V(0, 0.99)},
		"water: [{level: 1}]\nworld: {gravity: [5, -5]}":             {geom.V(2, 2.99), geom.V(-2, -0.99)},
		"water: [{}]\nworld: {bounds: {min: [-2, -2], max: [2, 2]}}": {geom.V(1.99, -1), geom.V(2.01, -1)},
		"water: [{region: {min: [0, 0], max: [3, 2]}}]":              {geom.V(2.99, 1.99), geom.V(3.01, 1)},
	} {
		l := start(t, "bodies: [{circle: 1, color: red}]\n"+text).frame()
		body := slices.IndexFunc(l.Shapes, func(s display.Shape) bool { return s.Kind == display.Wheel })
		tint := l.Shapes[body+1]
		var sheet geom.Polygon
		for _, p := range l.Corners(tint) {
			sheet = append(sheet, geom.V(float64(p.X), float64(p.Y)))
		}
		if !sheet.Contains(want.wet) || sheet.Contains(want.dry) || tint.Fill.A == 0 || tint.Fill.A > 0x80 {
			t.Errorf("%s: the water is %v, in %v", text, sheet, tint.Fill)
		}
	}
}

func TestAGuessedViewShowsTheWater(t *testing.T) {
	for _, text := range []string{"water: [{level: -20}]", "water: [{region: {min: [-2, -25], max: [2, -20]}}]"} {
		if view := start(t, "bodies: [{circle: 1}]\n"+text).frame().View; !view.Contains(geom.V(0, -20)) {
			t.Errorf("%s: the view is %v", text, view)
		}
	}
}
