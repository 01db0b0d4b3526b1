package polygon

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
)

func ring(xy ...float64) (p geom.Polygon) {
	for pair := range slices.Chunk(xy, 2) {
		p = append(p, geom.V(pair[0], pair[1]))
	}
	return p
}

func rect(x0, y0, x1, y1 float64) geom.Polygon { return ring(x0, y0, x1, y0, x1, y1, x0, y1) }

func solid(p geom.Polygon) geom.Outline { return geom.Outline{{Boundary: p}} }

func wantShape(t *testing.T, o geom.Outline, area float64, pieces, holes int) {
	t.Helper()
	if math.Abs(o.Area()-area) > 1e-6*area || len(o) != pieces || len(o.Rings())-len(o) != holes {
		t.Errorf("area %g in %d pieces with %d holes, want %g, %d and %d", o.Area(), len(o), len(o.Rings())-len(o), area, pieces, holes)
	}
}

func TestFillSortsOutRingsThatTouch(t *testing.T) {
	for name, c := range map[string]struct {
		rings         []geom.Polygon
		area          float64
		pieces, holes int
	}{
		"nothing":               {[]geom.Polygon{nil, ring(1, 1), ring(0, 0, 1, 1, 2, 2)}, 0, 0, 0},
		"the same ring twice":   {[]geom.Polygon{rect(0, 0, 1, 1), rect(0, 0, 1, 1)}, 0, 0, 0},
		"part of a side shared": {[]geom.Polygon{rect(0, 0, 2, 2), rect(2, 1, 3, 4)}, 7, 1, 0},
		"a corner shared":       {[]geom.Polygon{rect(0, 0, 1, 1), rect(1, 1, 2, 2)}, 2, 2, 0},
		"a hole at the edge":    {[]geom.Polygon{rect(0, 0, 4, 4), ring(0, 2, 2, 1, 2, 3)}, 14, 1, 1},
		"holes that touch":      {[]geom.Polygon{rect(0, 0, 4, 4), rect(1, 1, 2, 2), rect(2, 2, 3, 3)}, 14, 1, 2},
		"a hole right across":   {[]geom.Polygon{rect(0, 0, 4, 4), ring(0, 2, 2, 1, 4, 2, 2, 3)}, 12, 2, 0},
		"an island with a lake": {[]geom.Polygon{rect(0, 0, 7, 7), rect(1, 1, 6, 6), rect(2, 2, 5, 5), rect(3, 3, 4, 4)}, 32, 2, 2},
	} {
		t.Run(name, func(t *testing.T) { wantShape(t, new(Job).Fill(c.rings, EvenOdd), c.area, c.pieces, c.holes) })
	}
}

// scribble returns a ring through random points of a lattice. On a coarse lattice
// nearly every edge touches or overlaps another.
func scribble(random *rand.Rand, corners, lattice int) (p geom.Polygon) {
	for range corners {
		p = append(p, geom.V(float64(random.IntN(lattice+1)), float64(random.IntN(lattice+1))).Scale(1/float64(lattice)))
	}
	return p
}

func windingAround(p geom.Vec2, ring geom.Polygon) (w int32) {
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		switch left := b.Sub(a).Cross(p.Sub(a)) > 0; {
		case a.Y <= p.Y && b.Y > p.Y && left:
			w++
		case a.Y > p.Y && b.Y <= p.Y && !left:
			w--
		}
	}
	return w
}

func TestOperationsAgreeWithCountingTurns(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 400 {
		lattice := []int{3, 4, 10, 1000}[trial%4]
		p, q := scribble(random, 3+trial%20, lattice), scribble(random, 9, lattice)
		var job Job
		a, b := job.Fill([]geom.Polygon{p}, NonZero), job.Fill([]geom.Polygon{q}, EvenOdd)
		either, both, onlyA := job.Union(a, b), job.Intersect(a, b), job.Subtract(a, b)
		for range 50 {
			at := geom.V(random.Float64(), random.Float64())
			inA, inB := NonZero(windingAround(at, p)), EvenOdd(windingAround(at, q))
			got := [...]bool{a.Contains(at), b.Contains(at), either.Contains(at), both.Contains(at), onlyA.Contains(at)}
			if want := [...]bool{inA, inB, inA || inB, inA && inB, inA && !inB}; got != want {
				t.Fatalf("trial %d at %v: got %v, want %v", trial, at, got, want)
			}
		}
	}
}

// On a grid of a few cells, every rounding disturbs its neighbours.
func TestSnapRoundingLeavesEdgesThatMeetOnlyAtTheirEnds(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for trial := range 1000 {
		size := int64(3 + trial%30)
		var edges []edge
		for range 12 {
			p, q := point{random.Int64N(size), random.Int64N(size)}, point{random.Int64N(size), random.Int64N(size)}
			if p != q {
				edges = append(edges, newEdge(p, q, winding{1}))
			}
		}
		edges = new(Job).snapRound(edges)
		within := func(p point, e edge) bool { return turn(e.a, e.b, p) == 0 && p.sub(e.a).dot(p.sub(e.b)) < 0 }
		for _, e := range edges {
			for _, f := range edges {
				if straddles(e, f) && straddles(f, e) || within(e.a, f) || within(e.b, f) {
					t.Fatalf("trial %d: %v meets %v", trial, e, f)
				}
			}
		}
	}
}

func TestPartsAreConvexAndCoverTheOutlineOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for trial := range 400 {
		var job Job
		rule := []Rule{NonZero, EvenOdd}[trial/4%2]
		o := job.Fill([]geom.Polygon{scribble(random, 4+trial%30, []int{3, 4, 8, 1000}[trial%4])}, rule)
		for most, parts := range map[int][]geom.Polygon{3: job.Triangulate(o), MaxCorners: job.ConvexParts(o)} {
			area := 0.0
			var pieces geom.Outline
			for _, part := range parts {
				if len(part) < 3 || len(part) > most || part.Area() < geom.ConvexHull(part).Area()-1e-15 {
					t.Fatalf("trial %d: %v is not convex with at most %d corners", trial, part, most)
				}
				area, pieces = area+part.Area(), append(pieces, geom.Piece{Boundary: part})
			}
			if math.Abs(area-o.Area()) > 1e-8 || job.Subtract(o, pieces).Area() > 1e-8 {
				t.Fatalf("trial %d: parts of area %g do not cover an outline of %g", trial, area, o.Area())
			}
		}
	}
}

func TestTrianglesAreAsPlumpAsTheyCanBe(t *testing.T) {
	for _, triangle := range new(Job).Triangulate(solid(ring(0, 0, 1, -9, 2, 0, 1, 9))) {
		if size := triangle.Bounds().Size(); size != geom.V(2, 9) {
			t.Errorf("%v lies along the long diagonal", triangle)
		}
	}
}

func TestAFrameIsFourParts(t *testing.T) {
	var job Job
	if parts := job.ConvexParts(job.Subtract(solid(rect(0, 0, 3, 3)), solid(rect(1, 1, 2, 2)))); len(parts) != 4 {
		t.Errorf("got %v", parts)
	}
}

func TestSimplifyKeepsWithinItsToleranceAndKeepsThinPieces(t *testing.T) {
	var disc geom.Polygon
	for i := range 5000 {
		disc = append(disc, geom.Polar(10, 2*math.Pi*float64(i)/5000))
	}
	o := new(Job).Simplify(geom.Outline{{Boundary: disc}, {Boundary: rect(20, 0, 30, 0.001)}}, 0.1)
	if len(o) != 2 || len(o[0].Boundary) > 45 {
		t.Fatalf("got %v", o)
	}
	for _, p := range disc {
		if !o.Contains(p.Scale(0.9899)) {
			t.Fatalf("the edge at %v moved too far", p)
		}
	}
}

func TestWeldClosesCracksButNotGaps(t *testing.T) {
	o := geom.Outline{{Boundary: rect(0, 0, 1, 1)}, {Boundary: rect(1.001, 0, 2, 1)}, {Boundary: rect(2.1, 0, 3.1, 1)}}
	wantShape(t, new(Job).Weld(o, 0.002), 3, 2, 0)
}

func TestCropKeepsTheGridFine(t *testing.T) {
	cropped := Crop(ring(-1e9, -1e9, 1e9, 1e9, -1e9, 1e9), geom.R(1, 0, 3, 4))
	wantShape(t, new(Job).Fill([]geom.Polygon{cropped}, NonZero), 4, 1, 0)
}

func TestStrokesHaveTheirAreas(t *testing.T) {
	bend, dot := Polyline{Points: ring(0, 0, 10, 0, 10, 10)}, Polyline{Points: ring(1, 1, 1, 1)}
	for name, c := range map[string]struct {
		line Polyline
		pen  Pen
		area float64
	}{
		"miter":        {bend, Pen{Width: 2, MiterLimit: 1.5}, 40},
		"over a limit": {bend, Pen{Width: 2, MiterLimit: 1.4}, 39.5},
		"bevel":        {bend, Pen{Width: 2, Join: BevelJoin, Cap: SquareCap}, 43.5},
		"round":        {bend, Pen{Width: 2, Join: RoundJoin, Cap: RoundCap}, 39 + 1.25*math.Pi},
		"butt dot":     {dot, Pen{Width: 2}, 0},
		"round dot":    {dot, Pen{Width: 2, Cap: RoundCap}, math.Pi},
		"doubled back": {Polyline{Points: ring(0, 0, 5, 0, 0, 0)}, Pen{Width: 2, Join: RoundJoin}, 10 + math.Pi/2},
		"loop":         {Polyline{rect(0, 0, 4, 4), true}, Pen{Width: 2, MiterLimit: 4}, 32},
		"filled loop":  {Polyline{rect(0, 0, 1, 1), true}, Pen{Width: 4, MiterLimit: 4}, 25},
	} {
		if got := new(Job).Fill(new(Job).Stroke([]Polyline{c.line}, c.pen), NonZero).Area(); math.Abs(got-c.area) > 0.02 {
			t.Errorf("%s: area %g, want %g", name, got, c.area)
		}
	}
}

func TestARoundStrokeIsWhatIsNearTheLine(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for trial := range 300 {
		line := Polyline{scribble(random, 2+trial%6, 20), trial%5 == 0}
		pen := Pen{Width: 0.02 + random.Float64(), Cap: RoundCap, Join: RoundJoin}
		o, points := new(Job).Fill(pen.rings(line), NonZero), line.unrolled()
		for range 100 {
			at, near := geom.V(random.Float64(), random.Float64()), math.Inf(1)
			for i := 1; i < len(points); i++ {
				near = min(near, geom.DistToSegment(at, points[i-1], points[i])/(pen.Width/2))
			}
			if math.Abs(near-1) > 0.005 && o.Contains(at) != (near < 1) {
				t.Fatalf("trial %d: wrong at %v, %g half widths from the line", trial, at, near)
			}
		}
	}
}

func TestDashesFollowThePatternAroundCorners(t *testing.T) {
	var lengths []float64
	for _, dash := range new(Job).Dash(Polyline{rect(0, 0, 3, 2), true}, []float64{3, 1}, 1) {
		lengths = append(lengths, math.Round(dash.Length()))
	}
	if want := []float64{5, 3}; !slices.Equal(lengths, want) { // the last runs on into the first
		t.Errorf("dashes of %v, want %v", lengths, want)
	}
}

func TestAJobFailsOnBadNumbersAndEndlessWork(t *testing.T) {
	for want, rings := range map[error][]geom.Polygon{
		ErrRange:   {rect(0, 0, 1, math.NaN())},
		ErrTooHard: {scribble(rand.New(rand.NewPCG(9, 10)), 10000, 1e6)},
	} {
		var job Job
		if o := job.Union(job.Fill(rings, NonZero), solid(rect(0, 0, 1, 1))); o != nil || !errors.Is(job.Err(), want) {
			t.Errorf("got %d pieces and %v, want %v", len(o), job.Err(), want)
		}
	}
}
