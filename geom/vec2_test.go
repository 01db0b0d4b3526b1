package geom_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
)

// lattice draws points with whole coordinates, so that products are exact and
// repeats and straight runs are common.
var lattice = rapid.Custom(func(t *rapid.T) geom.Vec2 {
	coordinate := rapid.IntRange(-8, 8)
	return geom.V(float64(coordinate.Draw(t, "x")), float64(coordinate.Draw(t, "y")))
})

func TestVectorArithmetic(t *testing.T) {
	v, u := geom.V(3, 4), geom.V(-1, 2)
	for call, test := range map[string]struct{ got, want any }{
		"Add":          {v.Add(u), geom.V(2, 6)},
		"Sub":          {v.Sub(u), geom.V(4, 2)},
		"Scale":        {v.Scale(-2), geom.V(-6, -8)},
		"Dot":          {v.Dot(u), 5.0},
		"Cross":        {v.Cross(u), 10.0},
		"Len":          {v.Len(), 5.0},
		"Dist":         {v.Dist(geom.V(-2, -8)), 13.0},
		"Unit":         {v.Unit(), geom.V(0.6, 0.8)},
		"Unit of zero": {geom.Vec2{}.Unit(), geom.Vec2{}},
		"Perp":         {v.Perp(), geom.V(-4, 3)},
		"Lerp":         {v.Lerp(u, 0.25), geom.V(2, 3.5)},
	} {
		if test.got != test.want {
			t.Errorf("%s = %v, want %v", call, test.got, test.want)
		}
	}
}

func TestAnglesTurnXTowardsY(t *testing.T) {
	for angle := -3.0; angle <= 3; angle += 0.25 {
		want := geom.V(2*math.Cos(angle), 2*math.Sin(angle))
		if got := geom.Polar(2, angle); got.Dist(want) > 1e-14 {
			t.Errorf("Polar(2, %v) = %v, want %v", angle, got, want)
		}
		if got := geom.V(0, 2).Rotate(angle); got.Dist(want.Perp()) > 1e-14 {
			t.Errorf("(0, 2) turned by %v = %v, want %v", angle, got, want.Perp())
		}
		if got := want.Angle(); math.Abs(got-angle) > 1e-14 {
			t.Errorf("the angle of %v = %v, want %v", want, got, angle)
		}
	}
}

func TestNoPointOfASegmentIsNearerThanTheClosest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, a, b := lattice.Draw(t, "p"), lattice.Draw(t, "a"), lattice.Draw(t, "b")
		closest := geom.ClosestOnSegment(p, a, b)
		if detour := a.Dist(closest) + closest.Dist(b) - a.Dist(b); detour > 1e-12 {
			t.Fatalf("%v is not on the segment", closest)
		}
		for share := 0.0; share <= 1; share += 1.0 / 64 {
			if other := a.Lerp(b, share); p.Dist(other) < geom.DistToSegment(p, a, b)-1e-12 {
				t.Fatalf("%v is nearer than %v", other, closest)
			}
		}
	})
}
