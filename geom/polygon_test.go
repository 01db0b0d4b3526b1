package geom_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/jostle/jostle/geom"
)

// ell is a square of side two with its upper right quarter missing.
var ell = geom.Polygon{geom.V(0, 0), geom.V(2, 0), geom.V(2, 1), geom.V(1, 1), geom.V(1, 2), geom.V(0, 2)}

func reversed(p geom.Polygon) geom.Polygon {
	p = slices.Clone(p)
	slices.Reverse(p)
	return p
}

func TestAreaIsSignedAndKeepsItsDigitsFarAway(t *testing.T) {
	var far geom.Polygon
	for _, p := range ell {
		far = append(far, p.Add(geom.V(1e9, 1e9)))
	}
	got := []float64{ell.Area(), reversed(ell).Area(), far.Area(), geom.Polygon{}.Area()}
	if want := []float64{3, -3, 3, 0}; !slices.Equal(got, want) {
		t.Errorf("the areas are %v, want %v", got, want)
	}
}

func TestPolygonBounds(t *testing.T) {
	if got, want := ell[2:5].Bounds(), geom.R(1, 1, 2, 2); got != want {
		t.Errorf("the bounds are %v, want %v", got, want)
	}
	if got := (geom.Polygon{}).Bounds(); got != (geom.Rect{}) {
		t.Errorf("the bounds of nothing are %v", got)
	}
}

func TestContainsSeesHollowsInEitherWinding(t *testing.T) {
	for point, want := range map[geom.Vec2]bool{
		geom.V(0.5, 1.5): true, geom.V(1.5, 0.5): true, geom.V(1.5, 1.5): false,
		geom.V(0.5, 1): true, geom.V(-1, 1): false, geom.V(3, 1): false, // level with a corner
	} {
		if ell.Contains(point) != want || reversed(ell).Contains(point) != want {
			t.Errorf("Contains(%v) is not %v", point, want)
		}
	}
}

func TestConvexHullIsTightAndStrictlyConvex(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		points := rapid.SliceOfN(lattice, 0, 30).Draw(t, "points")
		hull := geom.ConvexHull(points)
		for i, a := range hull {
			b, c := hull[(i+1)%len(hull)], hull[(i+2)%len(hull)]
			if !slices.Contains(points, a) || len(hull) > 2 && b.Sub(a).Cross(c.Sub(b)) <= 0 {
				t.Fatalf("%v has a false corner", hull)
			}
			for _, p := range points {
				if b.Sub(a).Cross(p.Sub(a)) < 0 || len(hull) < 3 && geom.DistToSegment(p, a, b) > 1e-12 {
					t.Fatalf("%v is outside %v", p, hull)
				}
			}
		}
	})
}

func ExampleConvexHull() {
	hull := geom.ConvexHull([]geom.Vec2{geom.V(0, 0), geom.V(1, 1), geom.V(4, 0), geom.V(2, 0), geom.V(0, 3)})
	fmt.Println(hull, hull.Area())
	// Output: [{0 0} {4 0} {0 3}] 6
}
