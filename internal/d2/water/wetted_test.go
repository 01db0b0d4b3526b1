package water

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/shape"
)

// drawCore returns a point, a line or a convex polygon, and a radius that gives it an area.
func drawCore(t *rapid.T) (geom.Polygon, float64) {
	coordinate := rapid.Map(rapid.IntRange(-8, 8), func(n int) float64 { return float64(n) / 8 })
	var points []geom.Vec2
	for range rapid.IntRange(1, shape.MaxCorners).Draw(t, "corners") {
		if p := geom.V(coordinate.Draw(t, "x"), coordinate.Draw(t, "y")); !slices.Contains(points, p) {
			points = append(points, p)
		}
	}
	if core := geom.ConvexHull(points); len(core) > 2 {
		return core, rapid.SampledFrom([]float64{0, 0.125, 1}).Draw(t, "radius")
	}
	return points[:min(len(points), 2)], 0.5
}

// drawAngle favours quarter turns, which put edges and corners right on a side.
func drawAngle(t *rapid.T) geom.Vec2 {
	square := rapid.SampledFrom([]geom.Vec2{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}})
	oblique := rapid.Map(rapid.IntRange(1, 1000), func(n int) geom.Vec2 { return geom.Polar(1, float64(n)) })
	return rapid.OneOf(square, oblique).Draw(t, "direction")
}

func drawSide(t *rapid.T) side {
	return side{drawAngle(t), float64(rapid.IntRange(-16, 16).Draw(t, "offset")) / 8}
}

func hullOf(core geom.Polygon, radius float64) hull {
	return new(Store).outline(Thing{Shapes: []*shape.Convex{new(shape.New(core, float32(radius)))}})
}

func expect(t *rapid.T, got, want wetted, tolerance float64) {
	if !(math.Abs(got.area-want.area)+got.first.Dist(want.first)+math.Abs(got.second-want.second) < tolerance) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
}

func TestTheTwoSidesOfACutMakeUpTheShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		core, radius := drawCore(t)
		h, at, cut := hullOf(core, radius), pose{heading: drawAngle(t)}, drawSide(t)
		var c clipper
		a, b := c.wet(h, at, []side{cut}), c.wet(h, at, []side{{cut.normal.Scale(-1), -cut.offset}})

		m := shape.Measure(core, radius)
		whole := wetted{area: m.Mass, first: turned(m.Center, at.heading).Scale(m.Mass), second: m.Inertia + m.Mass*m.Center.Dot(m.Center)}
		expect(t, wetted{area: a.area + b.area, first: a.first.Add(b.first), second: a.second + b.second}, whole, 1e-5)
	})
}

func TestArcsAreClippedAsManyShortLinesWouldBe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h, at := hullOf(drawCore(t)), pose{geom.V(0.25, -0.5), drawAngle(t)}
		var lines loop
		for _, e := range h.loops[0] {
			const pieces = 500
			for k := range pieces {
				lines = append(lines, edge{start: e.center.Add(e.start.Sub(e.center).Rotate(e.angle * float64(k) / pieces))})
			}
		}
		sides := rapid.SliceOfN(rapid.Custom(drawSide), 1, 5).Draw(t, "sides")
		var c clipper
		expect(t, c.wet(h, at, sides), c.wet(hull{[]loop{lines}, h.reach}, at, sides), 3e-4)
	})
}

func TestTheWaterlineIsHowFastTheWetPartGrows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const rise = 1e-7
		h, at := hullOf(drawCore(t)), pose{heading: drawAngle(t)}
		level := float64(rapid.IntRange(-20, 20).Draw(t, "level"))/10 + 0.0123
		var c clipper
		wet := func(level float64) wetted { return c.wet(h, at, []side{{geom.V(0, 1), level}, {geom.V(1, 0), 0.3}}) }
		low, high := wet(level), wet(level+rise)
		width, moment := (high.area-low.area)/rise, (high.first.X-low.first.X)/rise
		if math.Abs(low.line[0]-width)+math.Abs(low.line[1]-moment) > 1e-3 {
			t.Fatalf("the waterline is %v, want %v and %v", low.line, width, moment)
		}
	})
}
