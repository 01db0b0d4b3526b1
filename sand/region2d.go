package sand

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/vet"
)

// Region2D is a part of the plane, in the world's units. It stands for the cells whose
// middles are in it. The zero Region2D is everywhere.
type Region2D struct{ region region }

// flat returns a region that is the same at every z.
func flat(bounds geom.Rect, contains func(geom.Vec2) bool) Region2D {
	return Region2D{region{
		bounds:   geom.Box{Min: geom.V3(bounds.Min.X, bounds.Min.Y, endless.Min.Z), Max: geom.V3(bounds.Max.X, bounds.Max.Y, endless.Max.Z)},
		contains: func(p geom.Vec3) bool { return contains(geom.V(p.X, p.Y)) },
	}}
}

// Rect returns the inside of a rectangle.
func Rect(r geom.Rect) Region2D {
	if !vet.Fit(r.Min.X, r.Min.Y, r.Max.X, r.Max.Y) {
		return Region2D{badRegion}
	}
	return flat(r, r.Contains)
}

// Circle returns a disc.
func Circle(center geom.Vec2, radius float64) Region2D { return Capsule(center, center, radius) }

// Capsule returns all that is within a radius of a segment: one stroke of a brush.
func Capsule(a, b geom.Vec2, radius float64) Region2D {
	if !vet.Fit(a.X, a.Y, b.X, b.Y, radius) || radius < 0 {
		return Region2D{badRegion}
	}
	bounds := geom.Polygon{a, b}.Bounds().Grow(radius)
	return flat(bounds, func(p geom.Vec2) bool { return geom.DistToSegment(p, a, b) <= radius })
}

// Outline returns the inside of an outline, such as a word or a drawing.
func Outline(o geom.Outline) Region2D {
	type edge struct {
		a, b geom.Vec2
		way  int
	}
	var edges []edge
	for _, piece := range o {
		for i, ring := range slices.Concat([]geom.Polygon{piece.Boundary}, piece.Holes) {
			way := 1
			if (ring.Area() < 0) != (i > 0) {
				way = -1
			}
			for k, a := range ring {
				if !vet.Fit(a.X, a.Y) {
					return Region2D{badRegion}
				}
				edges = append(edges, edge{a, ring[(k+1)%len(ring)], way})
			}
		}
	}
	return Region2D{region{bounds: flat(o.Bounds(), nil).region.bounds, crossings: func(dst []crossing, y, _ float64) []crossing {
		for _, e := range edges {
			if (e.a.Y <= y) != (e.b.Y <= y) {
				x := e.a.Lerp(e.b, (y-e.a.Y)/(e.b.Y-e.a.Y)).X
				dst = append(dst, crossing{x, e.way * int(math.Copysign(1, e.a.Y-e.b.Y))})
			}
		}
		return dst
	}}}
}

// Where2D returns the points for which a function is true. It is asked about every cell, and must not use the world.
func Where2D(contains func(geom.Vec2) bool) Region2D {
	if contains == nil {
		return Region2D{region{fault: "a nil function"}}
	}
	return flat(geom.R(endless.Min.X, endless.Min.Y, endless.Max.X, endless.Max.Y), contains)
}
