package display

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
)

func TestWhatCannotBeDrawnIsLeftOut(t *testing.T) {
	var l List
	for _, bad := range []float64{math.NaN(), math.Inf(1), -1e30} {
		l.Disc(geom.V(bad, 0), 1, Painted(teal))
		l.Disc(geom.V(0, 0), bad, Painted(teal))
		l.Line(geom.V(0, 0), geom.V(1, bad), 1, teal)
		l.Polygon([]geom.Vec2{{}, {X: 1}, {Y: bad}}, 0, Painted(teal))
		l.Region(geom.Outline{{Boundary: geom.Polygon{{}, {X: 1}, {Y: 1}}}, {Boundary: geom.Polygon{{}, {X: 1}, {Y: bad}}}}, 0, Painted(teal))
		l.Label(geom.V(0, bad), "lost", teal)
	}
	l.Region(geom.Outline{{}}, 1, Painted(teal))
	l.Polygon(nil, 1, Painted(teal))
	l.Polyline([]geom.Vec2{{}}, 1, teal)
	if len(l.Shapes)+len(l.Points)+len(l.Labels) > 0 {
		t.Errorf("the list holds %+v", l)
	}
}

func TestPolylineStartsAgainAfterABadPoint(t *testing.T) {
	var l List
	l.Polyline([]geom.Vec2{{X: 0}, {X: 1}, {X: 2}, {X: math.NaN()}, {X: 4}, {X: 5}, {X: 6}}, 1, teal)
	var kinds []Kind
	for _, shape := range l.Shapes {
		kinds = append(kinds, shape.Kind)
	}
	if want := []Kind{Line, Bend, Line, Bend}; !slices.Equal(kinds, want) {
		t.Fatalf("kinds are %v, want %v", kinds, want)
	}
	if got, want := l.Corners(l.Shapes[3]), []Point{{X: 4}, {X: 5}, {X: 6}}; !slices.Equal(got, want) {
		t.Errorf("the last bend runs through %v, want %v", got, want)
	}
}

func TestOutlinesFollowTheViewAndSpareSmallShapes(t *testing.T) {
	l := List{View: geom.R(0, 0, 2200, 100)} // a unit is 2
	l.Disc(geom.V(0, 0), 100, Painted(teal))
	l.Disc(geom.V(0, 0), 2, Painted(teal))
	l.Polygon([]geom.Vec2{{}, {Y: 2}, {X: 2, Y: 2}, {X: 2}}, 0, Painted(teal))
	l.Disc(geom.V(0, 0), 100, Style{Fill: teal})
	for i, want := range []float32{3, 0.5, 0.25, 0} {
		if got := l.Shapes[i].Outline; got != want {
			t.Errorf("shape %d has an outline of %v, want %v", i, got, want)
		}
	}
}

func TestAUselessViewHasAStandIn(t *testing.T) {
	for _, view := range []geom.Rect{
		{},
		{Max: geom.V(-1, 1)},
		{Max: geom.V(math.NaN(), 1)},
		{Max: geom.V(1, math.Inf(1))},
		{Max: geom.V(1e-300, 1e-300)},
	} {
		if got, want := (&List{View: view}).Bounds(), geom.R(-8, -5, 8, 5); got != want {
			t.Errorf("the view %v has bounds %v, want %v", view, got, want)
		}
	}
}

func TestRefillingAllocatesNothing(t *testing.T) {
	var l List
	corners := []geom.Vec2{{}, {X: 1}, {Y: 1}}
	region := geom.Outline{{Boundary: corners}}
	allocations := testing.AllocsPerRun(10, func() {
		l.Clear()
		l.Wheel(corners[0], 1, 2, Painted(teal))
		l.Polygon(corners, 0, Painted(teal))
		l.Region(region, 0, Painted(teal))
		l.Polyline(corners, 1, teal)
		l.Label(corners[0], "text", teal)
	})
	if allocations != 0 || len(l.Shapes) != 5 {
		t.Errorf("%v allocations for %d shapes, want 0 for 5", allocations, len(l.Shapes))
	}
}

func TestGlossLiesInsideTowardsTheTopLeft(t *testing.T) {
	ring := func(radius, turn float64) (p geom.Polygon) {
		for i := range 90 {
			p = append(p, geom.Polar(radius, turn*math.Pi*float64(i)/45))
		}
		return p
	}
	for yDown, top := range map[bool]float32{false: 1, true: -1} {
		l := List{YDown: yDown}
		l.Gloss(geom.Piece{Boundary: ring(2, 1)})
		if len(l.Shapes) != 1 {
			t.Fatalf("a disc has %d crescents", len(l.Shapes))
		}
		for _, p := range l.Points {
			if p.X*p.X+p.Y*p.Y > 4 || p.Y*top < 0 || p.X > 1 {
				t.Errorf("with y down %t, there is gloss at %v", yDown, p)
			}
		}
	}

	var l List
	pinched := geom.Outline{{Boundary: ring(1.5, -1)}}.Translate(geom.V(-0.24, 0.42))[0].Boundary
	l.Gloss(geom.Piece{Boundary: ring(2, 1), Holes: []geom.Polygon{pinched}})
	if slices.ContainsFunc(l.Points, func(p Point) bool { return p.Y > 0.5 }) {
		t.Error("there is gloss where the wall has no thickness")
	}
}
