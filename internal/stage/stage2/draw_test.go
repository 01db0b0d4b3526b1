package stage2

import (
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

func fills(l *display.List) (colors []string) {
	for _, shape := range l.Shapes {
		colors = append(colors, shape.Fill.String())
	}
	return colors
}

func TestColoursBlendOverCopiesAndPartsKeepTheirOwn(t *testing.T) {
	s := start(t, `
bodies:
  - {box: [1, 1], color: ["#000", "#fff"], repeat: {line: 3, to: [9, 0]}}
  - {color: "#f00", shapes: [{circle: 1}, {circle: 1, color: "#00f"}, {circle: 1, color: none}]}
`)
	if got, want := fills(s.frame()), []string{"#000000", "#808080", "#ffffff", "#ff0000", "#0000ff"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestStrainColoursASpring(t *testing.T) {
	for length, heat := range map[string]float64{"2": 0, "1.6": 0.5, "1": 1} {
		s := start(t, "particles: [{name: p, at: [2, 0]}]\nsprings: [{a: [0, 0], b: p, color_by_strain: 0.5, length: "+length+"}]")
		got, want := s.frame().Shapes[0].Fill, display.Heat(heat)
		near(t, "the red at a length of "+length, float64(got.R), float64(want.R), 1)
	}
}

func TestASensorLightsUpWhileTouched(t *testing.T) {
	s := start(t, weightless+"bodies: [{kind: static, sensor: true, box: [1, 1]}, {circle: 0.1, at: [-2, 0], velocity: [2, 0]}]")
	var opacity [3]uint8
	for i := range opacity {
		opacity[i] = s.frame().Shapes[0].Fill.A
		s.run(60)
	}
	if opacity[1] <= opacity[0] || opacity[2] != opacity[0] {
		t.Errorf("before, during and after, the opacity is %v", opacity)
	}
}

func TestTornClothShowsAHole(t *testing.T) {
	s := start(t, "cloths: [{name: c, from: [0, 0], to: [2, -2], columns: 3, rows: 3}]")
	facets := func() int {
		return len(slices.DeleteFunc(s.frame().Shapes, func(s display.Shape) bool { return s.Kind != display.Facet }))
	}
	whole := facets()
	s.particle("c.first").Remove()
	if torn := facets(); whole != 8 || torn != 6 {
		t.Errorf("%d triangles became %d; want 8 and 6", whole, torn)
	}
}

func TestTheViewShowsWhereThingsHappen(t *testing.T) {
	for text, want := range map[string]struct{ shows, hides geom.Vec2 }{
		"view: {min: [1, 1], max: [2, 2]}":                                     {geom.V(2, 2), geom.V(2.01, 2)},
		"world: {bounds: {min: [0, 0], max: [9, 9]}}":                          {geom.V(9.1, 9.1), geom.V(10, 9)},
		"particles: [{name: p, at: [3, 0]}]\nsprings: [{a: [0, 0], b: p}]":     {geom.V(-3, -3), geom.V(-9, 0)},
		"bodies: [{kind: static, box: [2000, 1]}, {circle: 0.5, at: [0, 30]}]": {geom.V(0, 0), geom.V(99, 0)},
	} {
		if view := start(t, text).frame().View; !view.Contains(want.shows) || view.Contains(want.hides) {
			t.Errorf("%s: the view is %v", text, view)
		}
	}
}
