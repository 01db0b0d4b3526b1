package outline_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/outline"
)

func ring(xy ...float64) (p geom.Polygon) {
	for pair := range slices.Chunk(xy, 2) {
		p = append(p, geom.V(pair[0], pair[1]))
	}
	return p
}

func square(at, side float64) geom.Polygon {
	return ring(at, at, at+side, at, at+side, at+side, at, at+side)
}

func near(got, want, share float64) bool { return math.Abs(got-want) <= share*math.Abs(want) }

func holes(o geom.Outline) int { return len(o.Rings()) - len(o) }

func wantError(t *testing.T, err error, says string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), says) {
		t.Errorf("got the error %v, want one that says %q", err, says)
	}
}

// partsOf returns o's convex parts as an outline, having checked both.
func partsOf(t *testing.T, o geom.Outline) (whole geom.Outline) {
	t.Helper()
	for _, piece := range o {
		if piece.Boundary.Area() <= 0 || slices.ContainsFunc(piece.Holes, func(h geom.Polygon) bool { return h.Area() >= 0 }) {
			t.Fatalf("a ring of %v runs the wrong way", piece)
		}
	}
	parts, err := outline.ConvexParts(o)
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range parts {
		if len(part) > 8 || part.Area() <= 0 || !near(part.Area(), geom.ConvexHull(part).Area(), 1e-6) {
			t.Fatalf("%v is not convex with at most 8 corners", part)
		}
		whole = append(whole, geom.Piece{Boundary: part})
	}
	if !near(whole.Area(), o.Area(), 1e-4) {
		t.Fatalf("the parts have area %g, and the outline %g", whole.Area(), o.Area())
	}
	return whole
}

func TestASquareKeepsItsHoleInEitherWinding(t *testing.T) {
	for flips := range 4 {
		outer, inner := square(-1, 2), square(-0.5, 1)
		if flips&1 != 0 {
			slices.Reverse(outer)
		}
		if flips&2 != 0 {
			slices.Reverse(inner)
		}
		opposed := outer.Area()*inner.Area() < 0
		for rule, holed := range map[outline.FillRule]bool{outline.EvenOdd: true, outline.NonZero: opposed} {
			o, err := outline.FromPoints(rule, outer, inner)
			want := map[bool]float64{true: 3, false: 4}[holed]
			if err != nil || o.Area() != want || partsOf(t, o).Contains(geom.V(0.1, 0.2)) == holed {
				t.Errorf("rule %d, flips %02b: got %v, %v, want an area of %g", rule, flips, o, err, want)
			}
		}
	}
}

func TestUntidyOutlines(t *testing.T) {
	for name, c := range map[string]struct {
		points  geom.Polygon
		area    float64
		corners int
	}{
		"a repeated closing point": {append(square(0, 1), geom.V(0, 0)), 1, 4},
		"ten points in line":       {ring(0, 0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 0, 7, 0, 8, 0, 9, 0, 9, 1, 0, 1), 9, 4},
		"a bow tie":                {ring(0, 0, 2, 2, 2, 0, 0, 2), 2, 6},
		"a sliver":                 {ring(0, 0, 1, 0, 1, 0.0001, 0, 0.0001), 0.0001, 4},
		"a far square":             {square(20000, 0.5), 0.25, 4},
		"a spike of no width":      {ring(0, 0, 1, 0, 5, 0, 1, 0, 1, 1, 0, 1), 1, 4},
	} {
		o, err := outline.FromPoints(outline.NonZero, c.points)
		if err != nil || !near(partsOf(t, o).Area(), c.area, 1e-4) || len(slices.Concat(o.Rings()...)) != c.corners {
			t.Errorf("%s: got %v, %v, want an area of %g with %d corners", name, o, err, c.area, c.corners)
		}
	}
}

// scannedArea measures what rings enclose along many level lines.
func scannedArea(rule outline.FillRule, rings ...geom.Polygon) (area float64) {
	const lines = 400
	bounds := slices.Concat(rings...).Bounds()
	pitch := bounds.Size().Y / lines
	for line := range lines {
		y := bounds.Min.Y + (float64(line)+0.5)*pitch
		var crossings []geom.Vec2 // x, and which way
		for _, r := range rings {
			for i, a := range r {
				if b := r[(i+1)%len(r)]; (a.Y > y) != (b.Y > y) {
					crossings = append(crossings, geom.V(a.Lerp(b, (y-a.Y)/(b.Y-a.Y)).X, math.Copysign(1, b.Y-a.Y)))
				}
			}
		}
		slices.SortFunc(crossings, func(a, b geom.Vec2) int { return int(math.Copysign(1, a.X-b.X)) })
		winding := 0
		for i, c := range crossings {
			if winding%2 != 0 || winding != 0 && rule == outline.NonZero {
				area += (c.X - crossings[i-1].X) * pitch
			}
			winding += int(c.Y)
		}
	}
	return area
}

func TestAThousandFreehandScribbles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 1000 {
		var points geom.Polygon
		var at geom.Vec2
		for heading := 0.0; len(points) < 200; heading += 0.7 * random.NormFloat64() {
			at = at.Add(geom.Polar(10*random.Float64(), heading))
			points = append(points, geom.V(math.Round(at.X), math.Round(at.Y))) // as a mouse gives them
		}
		rule := outline.FillRule(trial % 2)
		o, err := outline.FromPoints(rule, points)
		if err != nil {
			t.Fatalf("trial %d: %v", trial, err)
		}
		if got, want := partsOf(t, o).Area(), scannedArea(rule, points); !near(got, want, 0.01) {
			t.Fatalf("trial %d: area %g, want %g", trial, got, want)
		}
	}
}

func TestBadPointsAreErrors(t *testing.T) {
	for says, points := range map[string]geom.Polygon{
		"no area": ring(0, 0, 1, 1, 2, 2), "enclose no": nil, "not a number": ring(0, 0, 1, 0, math.NaN(), 1), "beyond": square(0, 1e300),
	} {
		_, err := outline.FromPoints(outline.NonZero, points)
		wantError(t, err, says)
	}
	_, err := outline.FromPoints(7, square(0, 1))
	wantError(t, err, "fill rule")
	_, err = outline.Simplify(geom.Outline{{Boundary: square(0, 1)}}, -1)
	wantError(t, err, "tolerance")
	_, err = outline.ConvexParts(geom.Outline{{Boundary: square(0, math.Inf(1))}})
	wantError(t, err, "beyond")
}

func FuzzFromPoints(f *testing.F) {
	f.Add([]byte{0, 0, 9, 9, 9, 0, 0, 9, 4, 4, 9, 9}, true)
	f.Fuzz(func(t *testing.T, xy []byte, evenOdd bool) {
		var points geom.Polygon
		for i := 1; i < min(len(xy), 200); i += 2 {
			points = append(points, geom.V(float64(xy[i-1]), float64(xy[i])))
		}
		if o, err := outline.FromPoints(map[bool]outline.FillRule{true: outline.EvenOdd}[evenOdd], points); err == nil {
			partsOf(t, o)
		}
	})
}
