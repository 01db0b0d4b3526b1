package phys2d_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	. "github.com/jostle/jostle/phys2d"
)

func TestMassPropertiesAreExact(t *testing.T) {
	const pi = math.Pi
	for name, want := range map[string]struct {
		shape    Shape
		area     float64
		centroid Vec2
		inertia  float64
	}{
		"circle":   {Circle(2).At(V(1, -3)), 4 * pi, V(1, -3), 8 * pi},
		"box":      {Box(3, 4).Rotated(1), 12, V(0, 0), 12 * (9 + 16) / 12},
		"far box":  {Box(3, 4).At(V(1e6, 1e6)), 12, V(1e6, 1e6), 25},
		"triangle": {Polygon(V(0, 0), V(0, 6), V(3, 0)), 9, V(1, 2), 9 * (9 + 36 + 45) / 36.0},
		// A 4 x 2 box, and two half discs whose centroids are 4/3π beyond its ends.
		"capsule": {Capsule(V(1, 0), V(1, 4), 1), 8 + pi, V(1, 2), 8*20/12.0 + pi*(0.5+4+16/(3*pi))},
		// A 2 x 2 core, four 2 x 1 sides, and four quarter discs.
		"rounded box": {Box(2, 2).Rounded(1), 12 + pi, V(0, 0), 8/3.0 + 8*(5/12.0+2.25) + pi*(0.5+2+16/(3*pi))},
		"ell":         {Compound(Box(2, 1).At(V(1, 0.5)), square.At(V(0.5, 1.5))), 3, V(5.0/6, 5.0/6), 11.0 / 6},
		"segment":     {Segment(V(0, 0), V(4, 2)), 0, V(2, 1), 0},
	} {
		t.Run(name, func(t *testing.T) {
			Near(t, "area", want.shape.Area(), want.area, 1e-9)
			NearVec(t, "centroid", want.shape.Centroid(), want.centroid, 1e-9)
			Near(t, "inertia", want.shape.Inertia(), want.inertia, 1e-9)
		})
	}
}

func TestALopsidedRoundedPolygonMeasuresTheSameAsItsPoints(t *testing.T) {
	shape := Polygon(V(0, 0), V(3, 0.5), V(0.5, 1.5)).Rounded(0.4)
	const cell = 0.005
	var area, second float64
	var first Vec2
	for x := -0.5 + cell/2; x < 3.5; x += cell {
		for y := -0.5 + cell/2; y < 2; y += cell {
			if p := V(x, y); shape.Contains(p) {
				area, first, second = area+cell*cell, first.Add(p.Scale(cell*cell)), second+p.Dot(p)*cell*cell
			}
		}
	}
	centroid := first.Scale(1 / area)
	WithinPercent(t, "area", shape.Area(), area, 0.05)
	NearVec(t, "centroid", shape.Centroid(), centroid, 0.001)
	WithinPercent(t, "inertia", shape.Inertia(), second-area*centroid.Dot(centroid), 0.1)
}

func corners(s Shape) (points []Vec2) {
	for part := range s.Parts() {
		points = part.AppendPoints(points, Pose{})
	}
	return points
}

func TestAPolygonIsTheHullOfItsPoints(t *testing.T) {
	shape := Polygon(V(2, 2), V(0, 0), V(1, 1), V(0, 2), V(1, 0), V(2, 0), V(0, 0))
	Equal(t, "corners", len(corners(shape)), 4)
	Equal(t, "area", shape.Area(), 4)
}

func TestTheCornersThatMatterLeastGoFirst(t *testing.T) {
	octagon := []Vec2{V(1, 0), V(2, 0), V(3, 1), V(3, 2), V(2, 3), V(1, 3), V(0, 2), V(0, 1)}
	kept := corners(Polygon(append([]Vec2{V(1.5, -0.05), V(3.1, 1.5), V(-0.02, 1.4)}, octagon...)...))
	Equal(t, "corners", len(kept), 8)
	for _, corner := range octagon {
		if !slices.Contains(kept, corner) {
			t.Errorf("%v is not among %v", corner, kept)
		}
	}
}

func TestShapesMoveTurnAndGrowWithoutChangingTheOriginal(t *testing.T) {
	plank := Box(4, 2)
	for name, test := range map[string]struct{ got, want geom.Rect }{
		"moved":             {plank.At(V(1, 1)).Bounds(Pose{}), geom.R(-1, 0, 3, 2)},
		"moved then turned": {plank.At(V(2, 0)).Rotated(90 * degree).Bounds(Pose{}), geom.R(-1, 0, 1, 4)},
		"rounded":           {plank.Rounded(0.5).Bounds(Pose{}), geom.R(-2.5, -1.5, 2.5, 1.5)},
		"posed":             {plank.Bounds(Pose{Position: V(5, 0), Angle: 90 * degree}), geom.R(4, -2, 6, 2)},
		"compound":          {Compound(plank, disc.At(V(0, 5))).Bounds(Pose{}), geom.R(-2, -1, 2, 5.5)},
		"original":          {plank.Bounds(Pose{}), geom.R(-2, -1, 2, 1)},
	} {
		NearVec(t, name+", Min", test.got.Min, test.want.Min, 1e-12)
		NearVec(t, name+", Max", test.got.Max, test.want.Max, 1e-12)
	}
}

func TestAShapeMadeFromBadDataSaysWhy(t *testing.T) {
	nowhere := V(math.NaN(), 0)
	for says, shape := range map[string]Shape{
		"the shape is empty":                 {},
		"Circle: radius is -1":               Circle(-1),
		"Box: height is 0":                   Box(1, 0),
		"Box: width is +Inf":                 Compound(disc, Box(math.Inf(1), 1).At(V(1, 1)).Rounded(1)),
		"Capsule: b is {NaN 0}":              Capsule(V(0, 0), nowhere, 1),
		"Segment: the number of different":   Segment(V(1, 1), V(1, 1)),
		"Polygon: the area is 0":             Polygon(V(0, 0), V(1, 1), V(2, 2)),
		"Polygon: a point is {NaN 0}":        Polygon(V(0, 0), V(1, 1), nowhere),
		"Chain: the number of different":     Chain(),
		"Loop: the number of different":      Loop(V(0, 0), V(1, 0), V(0, 0)),
		"Shape.At: offset is {NaN 0}":        disc.At(nowhere),
		"Shape.Rotated: angle is 2e+09":      disc.Rotated(2e9),
		"Shape.Rounded: radius is -0.1":      disc.Rounded(-0.1),
		"Shape.With: restitution is 2; want": disc.With(PartDef{Restitution: Some(2)}),
	} {
		if err := shape.Err(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("the error is %v, want %q", err, says)
		}
		w, heard := newListeningWorld(t, space)
		Equal(t, "a body of it is valid", w.AddBody(shape, BodyDef{}).Valid(), false)
		heard.Expect(t, "World.AddBody", says)
	}
}
