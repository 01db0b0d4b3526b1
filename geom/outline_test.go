package geom

import "testing"

func TestAnOutlineKeepsItsHoleWhenMovedAndMirrored(t *testing.T) {
	o := Outline{
		{Boundary: Polygon{{0, 0}, {3, 0}, {3, 3}, {0, 3}}, Holes: []Polygon{{{1, 1}, {1, 2}, {2, 2}, {2, 1}}}},
		{Boundary: Polygon{{4, 0}, {6, 0}, {4, 1}}},
	}
	moved := o.Scale(2, -1).Translate(V(1, 0))
	if o.Area() != 9 || moved.Area() != 18 || len(moved.Rings()) != 3 {
		t.Errorf("areas %g and %g in %d rings, want 9 and 18 in 3", o.Area(), moved.Area(), len(moved.Rings()))
	}
	if got, want := moved.Bounds(), R(1, -3, 13, 0); got != want {
		t.Errorf("bounds %v, want %v", got, want)
	}
	for point, want := range map[Vec2]bool{{2, -1.5}: true, {4, -1.5}: false, {8, -0.2}: false, {10, -0.2}: true} {
		if moved.Contains(point) != want {
			t.Errorf("Contains(%v) is not %v", point, want)
		}
	}
}
