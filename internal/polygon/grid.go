package polygon

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
)

const (
	gridBits      = 29 // so that cross products fit in an int64, even counted in half cells
	maxCoordinate = 1e30
	minCell       = 1e-60
)

// point is a place on a grid, or the step from one to another.
type point struct{ x, y int64 }

func (p point) sub(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) dot(q point) int64   { return p.x*q.x + p.y*q.y }
func (p point) cross(q point) int64 { return p.x*q.y - p.y*q.x }

// compare orders points from left to right, and upwards where x is equal. It is
// as if the plane leant a little, so that no edge is vertical.
func (p point) compare(q point) int {
	if p.x != q.x {
		return cmp.Compare(p.x, q.x)
	}
	return cmp.Compare(p.y, q.y)
}

// turn is twice the area of the triangle abc: positive if c is to the left of
// the line from a to b, and zero if it is on it.
func turn(a, b, c point) int64 { return b.sub(a).cross(c.sub(a)) }

// grid maps the plane to points. Its cell is a power of two and its lines pass
// through zero, so round numbers survive, and the corners of a result stay where they
// are on a grid of its own.
type grid struct {
	cell   float64
	origin geom.Vec2 // in cells
}

// gridFor returns the finest grid that holds the rings, or false if a coordinate
// is out of range.
func gridFor(rings []geom.Polygon) (grid, bool) {
	inf := math.Inf(1)
	bounds := geom.Rect{Min: geom.V(inf, inf), Max: geom.V(-inf, -inf)}
	reach := 0.0
	for _, ring := range rings {
		for _, p := range ring {
			bounds = bounds.Union(geom.Rect{Min: p, Max: p})
			reach = max(reach, math.Abs(p.X), math.Abs(p.Y))
		}
	}
	// No cell may be finer than a float64 can tell apart at that reach.
	size := bounds.Size()
	cell := powerOfTwoAbove(max(max(size.X, size.Y)/(1<<gridBits), reach/(1<<52), minCell))
	origin := geom.V(math.Floor(bounds.Min.X/cell), math.Floor(bounds.Min.Y/cell))
	return grid{cell, origin}, reach <= maxCoordinate
}

func powerOfTwoAbove(x float64) float64 {
	_, exponent := math.Frexp(x)
	return math.Ldexp(1, exponent)
}

func (g grid) snap(p geom.Vec2) point {
	return point{int64(math.Round(p.X/g.cell) - g.origin.X), int64(math.Round(p.Y/g.cell) - g.origin.Y)}
}

// polygon takes a ring off the grid, without the corners at which it runs straight on.
func (g grid) polygon(ring []point) geom.Polygon {
	n := len(ring)
	corners := make(geom.Polygon, 0, n)
	for i, p := range ring {
		if turn(ring[(i+n-1)%n], p, ring[(i+1)%n]) != 0 {
			corners = append(corners, geom.V(float64(p.x), float64(p.y)).Add(g.origin).Scale(g.cell))
		}
	}
	return corners
}
