package sculpt

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

// A facet is one flat piece of a surface: an edge in the plane, or a triangle in space.
type facet interface {
	// from returns the way from its nearest point to p, and a direction that is outward there.
	from(p geom.Vec3) (way, outward geom.Vec3)
	bounds() geom.Box
}

// faceted is a solid whose surface is some facets. Only the nearest is needed to tell
// inside from outside (Bærentzen and Aanæs's pseudonormals), so the rest can be pruned.
// Many are kept as a tree, and a few as its one leaf.
type faceted struct {
	bare
	facets []facet
	box    geom.Box
	halves *[2]faceted
}

func newFaceted(facets []facet) *faceted {
	type boxed struct {
		facet
		box geom.Box
	}
	all := make([]boxed, len(facets))
	for i, f := range facets {
		all[i] = boxed{f, f.bounds()}
	}
	var split func(first, end int) faceted
	split = func(first, end int) (f faceted) {
		for i, b := range all[first:end] {
			if facets[first+i] = b.facet; i == 0 {
				f.box = b.box
			}
			f.box = f.box.Union(b.box)
		}
		if end-first <= 4 {
			f.facets = facets[first:end]
			return f
		}
		size := f.box.Size()
		longest := max(size.X, size.Y, size.Z)
		axis := [...]geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}}[max(slices.Index([]float64{size.X, size.Y, size.Z}, longest), 0)]
		slices.SortFunc(all[first:end], func(a, b boxed) int {
			return cmp.Compare(a.box.Min.Add(a.box.Max).Dot(axis), b.box.Min.Add(b.box.Max).Dot(axis))
		})
		f.halves = &[2]faceted{split(first, (first+end)/2), split((first+end)/2, end)}
		return f
	}
	return new(split(0, len(all)))
}

// gap returns the square of the distance to the facets' box.
func (f *faceted) gap(p geom.Vec3) float64 {
	low, high := &f.box.Min, &f.box.Max
	way := geom.V3(p.X-clamp(p.X, low.X, high.X), p.Y-clamp(p.Y, low.Y, high.Y), p.Z-clamp(p.Z, low.Z, high.Z))
	return way.Dot(way)
}

// nearest improves on the square of the least distance so far, and on which side of that facet p is.
func (f *faceted) nearest(p geom.Vec3, least, side float64) (float64, float64) {
	for _, facet := range f.facets {
		if way, outward := facet.from(p); way.Dot(way) < least {
			least, side = way.Dot(way), way.Dot(outward)
		}
	}
	if f.halves != nil {
		gaps, first := [2]float64{f.halves[0].gap(p), f.halves[1].gap(p)}, 0
		if gaps[1] < gaps[0] {
			first = 1
		}
		for _, i := range [...]int{first, 1 - first} {
			if gaps[i] < least {
				least, side = f.halves[i].nearest(p, least, side)
			}
		}
	}
	return least, side
}

func (f *faceted) distance(p geom.Vec3) float64 {
	least, side := f.nearest(p, far, 0)
	if side < 0 {
		return -math.Sqrt(least)
	}
	return math.Sqrt(least)
}

// gather appends the facets within reach of p, and reports whether there was room for all.
func (f *faceted) gather(kept []facet, p geom.Vec3, reach2 float64) (_ []facet, ok bool) {
	for _, facet := range f.facets {
		if way, _ := facet.from(p); way.Dot(way) <= reach2 {
			if len(kept) == cap(kept) {
				return nil, false
			}
			kept = append(kept, facet)
		}
	}
	for i := 0; f.halves != nil && i < 2; i++ {
		if f.halves[i].gap(p) <= reach2 {
			if kept, ok = f.halves[i].gather(kept, p, reach2); !ok {
				return nil, false
			}
		}
	}
	return kept, true
}

func (f *faceted) near(b ball) Solid {
	d := f.distance(b.center)
	if s := b.keep(f, d); s != f || len(f.facets) == 1 {
		return s
	}
	var room [8]facet
	reach := math.Abs(d) + float64(2*b.radius) // no facet past this is the nearest to any point of the ball
	if kept, ok := f.gather(room[:0], b.center, reach*reach); ok && len(kept) != len(f.facets) {
		return &faceted{facets: slices.Clone(kept)}
	}
	return f
}

// edge is a line, with the outward directions at its start, along it and at its end.
type edge struct {
	start, span geom.Vec3
	outward     [3]geom.Vec3
}

func (e *edge) bounds() geom.Box { return geom.BoxAround(e.start, e.start.Add(e.span)) }

func (e *edge) from(p geom.Vec3) (way, outward geom.Vec3) {
	p = p.Sub(e.start)
	switch along, whole := p.Dot(e.span), e.span.Dot(e.span); {
	case along <= 0:
		return p, e.outward[0]
	case along >= whole:
		return p.Sub(e.span), e.outward[2]
	default:
		return p.Sub(e.span.Scale(along / whole)), e.outward[1]
	}
}

// flat returns the region of the xy plane that is to the left of some rings, less any edges to skip.
func flat(rings []geom.Polygon, skip func(a, b geom.Vec2) bool) Solid {
	var facets []facet
	for _, ring := range rings {
		var edges []*edge
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			if span := geom.V3(b.X-a.X, b.Y-a.Y, 0); a != b && !skip(a, b) {
				out := geom.V3(span.Y, -span.X, 0).Unit()
				edges = append(edges, &edge{geom.V3(a.X, a.Y, 0), span, [3]geom.Vec3{out, out, out}})
			}
		}
		for i, e := range edges {
			if next := edges[(i+1)%len(edges)]; e.start.Add(e.span).Dist(next.start) <= 1e-9*e.span.Len() {
				e.outward[2] = e.outward[1].Add(next.outward[1])
				next.outward[0] = e.outward[2]
			}
			facets = append(facets, e)
		}
	}
	return newFaceted(facets)
}

// Lathe spins an anticlockwise ring about y. No x in it is negative.
func Lathe(ring geom.Polygon) Solid {
	return &lathe{flat([]geom.Polygon{ring}, func(a, b geom.Vec2) bool { return a.X == 0 && b.X == 0 })}
}

type lathe struct{ Solid }

func (l *lathe) distance(p geom.Vec3) float64 { return l.Solid.distance(geom.V3(fromAxis(p), p.Y, 0)) }

func (l *lathe) near(b ball) Solid {
	b.center = geom.V3(fromAxis(b.center), b.center.Y, 0)
	return rewrap(l, l.Solid, b, func(s Solid) Solid { return &lathe{s} })
}

// Extrude gives a depth along z to what is left of some rings, and rounds its rims.
func Extrude(rings []geom.Polygon, halfDepth, rounded float64) Solid {
	return &prism{flat(rings, func(_, _ geom.Vec2) bool { return false }), halfDepth, rounded}
}

type prism struct {
	Solid
	halfDepth, rounded float64
}

func (s *prism) distance(p geom.Vec3) float64 {
	return corner(s.Solid.distance(geom.V3(p.X, p.Y, 0))+s.rounded, math.Abs(p.Z)-s.halfDepth+s.rounded) - s.rounded
}

func (s *prism) near(b ball) Solid {
	if face := s.Solid.near(ball{geom.V3(b.center.X, b.center.Y, 0), b.radius + s.rounded, b.work}); face != s.Solid {
		s = &prism{face, s.halfDepth, s.rounded}
	}
	return b.keep(s, s.distance(b.center))
}
