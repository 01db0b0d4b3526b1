package geom

import (
	"cmp"
	"slices"
)

// Polygon is a closed ring of corners. The last corner joins the first.
type Polygon []Vec2

// Area returns the area of p: positive if its corners turn the way angles do,
// and negative if they turn the other way.
func (p Polygon) Area() float64 {
	twice := 0.0
	for i := 2; i < len(p); i++ {
		twice += p[i-1].Sub(p[0]).Cross(p[i].Sub(p[0]))
	}
	return float64(twice / 2)
}

// Bounds returns the smallest rectangle that holds p.
func (p Polygon) Bounds() Rect {
	if len(p) == 0 {
		return Rect{}
	}
	bounds := Rect{p[0], p[0]}
	for _, corner := range p[1:] {
		bounds = bounds.Union(Rect{corner, corner})
	}
	return bounds
}

// Contains reports whether point is inside p, by the even-odd rule.
func (p Polygon) Contains(point Vec2) bool {
	inside := false
	for i, a := range p {
		b := p[(i+1)%len(p)]
		if (a.Y > point.Y) != (b.Y > point.Y) && (b.Sub(a).Cross(point.Sub(a)) > 0) == (b.Y > a.Y) {
			inside = !inside
		}
	}
	return inside
}

// ConvexHull returns the smallest convex polygon that holds the points. Its
// area is positive and no three of its corners are in line; points that are
// all in line give their two ends. The method is Andrew's monotone chain.
func ConvexHull(points []Vec2) Polygon {
	sorted := slices.Clone(points)
	slices.SortFunc(sorted, func(a, b Vec2) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	sorted = slices.Compact(sorted)
	if len(sorted) < 3 {
		return sorted
	}

	var hull Polygon
	for range 2 { // out along one side, and back along the other
		start := len(hull)
		for _, p := range sorted {
			for n := len(hull); n >= start+2 && hull[n-1].Sub(hull[n-2]).Cross(p.Sub(hull[n-2])) <= 0; n-- {
				hull = hull[:n-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(sorted)
	}
	return hull
}
