package phys2d_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/jostle/jostle/geom"
	. "github.com/jostle/jostle/internal/lab"
	"github.com/jostle/jostle/outline"
	. "github.com/jostle/jostle/phys2d"
)

// ringOf makes a polygon of pairs of numbers.
func ringOf(xy ...float64) (ring geom.Polygon) {
	for p := range slices.Chunk(xy, 2) {
		ring = append(ring, V(p[0], p[1]))
	}
	return ring
}

func squareRing(side float64) geom.Polygon {
	h := side / 2
	return ringOf(-h, -h, h, -h, h, h, -h, h)
}

func backwards(ring geom.Polygon) geom.Polygon {
	ring = slices.Clone(ring)
	slices.Reverse(ring)
	return ring
}

func filled(boundary geom.Polygon, holes ...geom.Polygon) geom.Outline {
	return geom.Outline{{Boundary: boundary, Holes: holes}}
}

// upright returns text whose capitals are about so tall, for a world with y up.
func upright(text string, height float64) geom.Outline {
	return Must(outline.Text(text, outline.TextOptions{Size: height / 0.72})).Scale(1, -1)
}

// picture is a 2 by 2 square with a 1 by 1 hole.
var picture = filled(squareRing(2), backwards(squareRing(1)))

// pictures has it in every winding.
var pictures = []geom.Outline{
	picture, filled(squareRing(2), squareRing(1)),
	filled(backwards(squareRing(2)), squareRing(1)), filled(backwards(squareRing(2)), backwards(squareRing(1))),
}

func distanceToEdge(o geom.Outline, p Vec2) float64 {
	least := math.Inf(1)
	for _, ring := range o.Rings() {
		for i, a := range ring {
			least = min(least, geom.DistToSegment(p, a, ring[(i+1)%len(ring)]))
		}
	}
	return least
}

func TestAnOutlineHasExactMoments(t *testing.T) {
	for _, o := range pictures {
		s := Outline(o.Translate(V(3, 4)))
		Near(t, "area", s.Area(), 3, 1e-12)
		NearVec(t, "centroid", s.Centroid(), V(3, 4), 1e-12)
		Near(t, "inertia", s.Inertia(), (16.0-1)/6, 1e-12)
	}
	ell, boxes := Outline(filled(ringOf(0, 0, 3, 0, 3, 1, 1, 1, 1, 2, 0, 2))), Compound(Box(3, 1).At(V(1.5, 0.5)), square.At(V(0.5, 1.5)))
	NearVec(t, "centroid of an L", ell.Centroid(), boxes.Centroid(), 1e-12)
	Near(t, "inertia of an L", ell.Inertia(), boxes.Inertia(), 1e-12)
}

func TestRigidLettersKeepTheirHolesAndDots(t *testing.T) {
	inEachUnit(t, func(t *testing.T, u float64) {
		drawn := upright("Big 8%", 2*u)
		w := newWorld(t, Config{UnitsPerMeter: u})
		b := w.AddBody(Outline(drawn), BodyDef{})
		WithinPercent(t, "mass", b.Mass(), drawn.Area()/u/u, 1e-4)

		kept := b.Shape().Outline(b.Pose())
		Equal(t, "pieces", len(kept), 8)
		Equal(t, "holes", len(kept.Rings())-len(kept), 7)
		for _, p := range slices.Concat(kept.Rings()...) {
			Below(t, "a corner's distance from the drawing", distanceToEdge(drawn, p), 1e-5*u)
		}
		random, box := rand.New(rand.NewPCG(1, 2)), drawn.Bounds()
		for range 3000 {
			p := box.Min.Add(V(random.Float64()*box.Size().X, random.Float64()*box.Size().Y))
			if hit := len(w.AppendBodiesAt(nil, p, Filter{})) > 0; hit != drawn.Contains(p) {
				Below(t, "distance from the edge of a point that is misjudged", distanceToEdge(drawn, p), 0.0031*u)
			}
		}
	})
}

func TestABallStaysInTheHoleOfARigidSquare(t *testing.T) {
	for _, o := range pictures {
		w := newWorld(t, earth)
		addFloor(w)
		frame := w.AddBody(Outline(o), BodyDef{Position: V(0, 4), Velocity: V(3, 0), AngularVelocity: 5})
		Equal(t, "bodies in the hole", len(w.AppendBodiesAt(nil, V(0, 4), Filter{})), 0)
		ball := w.AddBody(Circle(0.1), BodyDef{Position: V(0, 4), Velocity: V(-8, 3)})
		Below(t, "the ball's reach along an axis", Peak(w, 5, func() float64 {
			p := ball.Position().Sub(frame.Position()).Rotate(-frame.Angle())
			return max(math.Abs(p.X), math.Abs(p.Y))
		}), 0.45)
	}
}

type measured struct {
	o    geom.Outline
	area float64
}

func untidyOutlines() map[string]measured {
	inLine := ringOf(1, 1, 0, 1)
	for i := range 11 {
		inLine = append(inLine, V(float64(i)/10, 0))
	}
	return map[string]measured{
		"a repeated closing point": {filled(ringOf(0, 0, 1, 0, 1, 1, 0, 1, 0, 0)), 1},
		"points in line":           {filled(inLine), 1},
		"a bow tie":                {filled(ringOf(0, 0, 2, 2, 2, 0, 0, 2)), 2},
		"a sliver":                 {filled(ringOf(0, 0, 1, 0, 1, 1e-4, 0, 1e-4)), 1e-4},
		"a far square":             {filled(squareRing(0.5)).Translate(V(20000, 0.25)), 0.25},
		"pieces that overlap":      {append(filled(squareRing(1)), filled(backwards(squareRing(1))).Translate(V(0.5, 0))...), 1.5},
		"a hole over the edge":     {filled(squareRing(2), ringOf(0, 0, 5, 0, 5, 5, 0, 5)), 3},
	}
}

func TestUntidyOutlinesMakeRightBodies(t *testing.T) {
	for name, c := range untidyOutlines() {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, Config{Gravity: V(0, -g), Bounds: geom.R(-30000, -2, 30000, 9)})
			b := w.AddBody(Outline(c.o), BodyDef{})
			WithinPercent(t, "mass", b.Mass(), c.area, 0.01)
			Above(t, "inertia", b.Inertia(), 0)
			settle(t, w, b)
			Near(t, "its lowest point", b.Shape().Bounds(b.Pose()).Min.Y, -2, 0.005)
		})
	}
}

func TestUntidyOutlinesMakeRightSoftBodies(t *testing.T) {
	for name, c := range untidyOutlines() {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, Config{Gravity: V(0, -g), Bounds: geom.R(-30000, -2, 30000, 9)})
			s := Must(w.AddSoftBody(c.o, SoftBodyDef{Density: 1}))
			WithinPercent(t, "mass", s.Mass(), c.area, 1)
			WithinPercent(t, "area", s.Area(), c.area, 1)
			Run(w, 3)
			Near(t, "its lowest point", s.Outline().Bounds().Min.Y, -2+s.Skin(), 0.005)
		})
	}
}

// windings counts the turns that a ring makes about a point.
func windings(ring geom.Polygon, p Vec2) (n int) {
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		switch side := b.Sub(a).Cross(p.Sub(a)); {
		case a.Y <= p.Y && p.Y < b.Y && side > 0:
			n++
		case b.Y <= p.Y && p.Y < a.Y && side < 0:
			n--
		}
	}
	return n
}

func scribble(random *rand.Rand) geom.Polygon {
	ring, heading := geom.Polygon{{}}, 0.0
	for i := range 199 {
		heading += random.NormFloat64() * 0.6
		ring = append(ring, ring[i].Add(geom.Polar(0.05, heading)))
	}
	return ring
}

func TestScribblesMakeBodiesOfWhatTheyWindAround(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 0))
	for range 1000 {
		ring := scribble(random)
		s, w := Outline(filled(ring)), newWorld(t, space)
		b := w.AddBody(s, BodyDef{})
		WithinPercent(t, "mass", b.Mass(), Must(outline.FromPoints(outline.NonZero, ring)).Area(), 0.01)
		Above(t, "inertia", b.Inertia(), 0)
		for range 10 {
			p := ring[random.IntN(200)].Lerp(ring[random.IntN(200)], 0.37).Add(V(0.001, 0))
			Equal(t, "inside", s.Contains(p), windings(ring, p) != 0)
		}
	}
}

func TestScribblesMakeSoftBodiesOfWhatTheyWindAround(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 0))
	for i := range 1000 {
		ring, w := scribble(random), newWorld(t, earth)
		s := Must(w.AddSoftBody(filled(ring), SoftBodyDef{}))
		WithinPercent(t, "area", s.Area(), Must(outline.FromPoints(outline.NonZero, ring)).Area(), 1)
		if i%20 == 0 {
			Run(w, 0.25)
		}
	}
}

func TestABadOutlineSaysWhy(t *testing.T) {
	for want, o := range map[string]geom.Outline{
		"corners is 0":      nil,
		"corners is 100001": filled(make(geom.Polygon, 100_001)),
		"NaN":               filled(squareRing(2), ringOf(0, 0, math.NaN(), 0, 0, 1)),
		"1e+12":             filled(squareRing(2e12)),
		"area is 0":         filled(ringOf(0, 0, 1, 1, 2, 2)),
		"enclose":           filled(squareRing(1), squareRing(2)),
	} {
		if err := Outline(o).Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestEveryShapeGivesItsOutline(t *testing.T) {
	for name, c := range map[string]struct {
		s           Shape
		area        float64
		pieces, all int
	}{
		"circle":          {disc, math.Pi / 4, 1, 1},
		"capsule":         {Capsule(V(0, 0), V(2, 0), 0.5), 2 + math.Pi/4, 1, 1},
		"rounded box":     {square.Rounded(0.5), 3 + math.Pi/4, 1, 1},
		"cross":           {Compound(Box(3, 1), Box(1, 3), Segment(V(0, 0), V(9, 9))), 5, 1, 1},
		"turned outline":  {Outline(picture).At(V(5, 0)).Rotated(1), 3, 1, 2},
		"rounded outline": {Outline(picture).Rotated(1).Rounded(0.1), 4.8 + math.Pi/100 - 0.64, 1, 2},
		"two outlines":    {Compound(Outline(picture), Outline(picture).At(V(3, 0))), 6, 2, 4},
		"line":            {Segment(V(0, 0), V(1, 0)), 0, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			at := Pose{Position: V(7, 8), Angle: 2}
			o := c.s.Outline(at)
			WithinPercent(t, "area", o.Area(), c.area, 0.3)
			Equal(t, "pieces", len(o), c.pieces)
			Equal(t, "rings", len(o.Rings()), c.all)
			for _, p := range slices.Concat(o.Rings()...) {
				Equal(t, "a corner is on the shape", c.s.Rounded(1e-6).Contains(p.Sub(at.Position).Rotate(-at.Angle)), true)
			}
		})
	}
}
