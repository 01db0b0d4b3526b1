package sculpt

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// A facet is one flat piece of a surface: an edge in the plane, or a triangle in space.
type facet interface {
	// from returns the way from its nearest point to p, and a direction that is outward there.
	from(p geom.Vec3) (way, outward geom.Vec3)
}

// faceted is a solid whose surface is some facets. Only the nearest is needed to
// tell inside from outside (Bærentzen and Aanæs's pseudonormals), so the rest can be pruned.
type faceted struct {
	bare
	facets []facet
}

func (f *faceted) distance(p geom.Vec3) float64 {
	least, side := far, 0.0
	for _, facet := range f.facets {
		if way, outward := facet.from(p); way.Dot(way) < least {
			least, side = way.Dot(way), way.Dot(outward)
		}
	}
	if side < 0 {
		return -math.Sqrt(least)
	}
	return math.Sqrt(least)
}

func (f *faceted) near(b ball) Solid {
	*b.work += len(f.facets)
	d := f.distance(b.center)
	if s := b.keep(f, d); s != f || len(f.facets) == 1 {
		return s
	}
	reach := math.Abs(d) + float64(2*b.radius) // no facet past this is the nearest to any point of the ball
	kept := make([]facet, 0, min(len(f.facets), 8))
	for _, facet := range f.facets {
		if way, _ := facet.from(b.center); way.Dot(way) <= reach*reach {
			kept = append(kept, facet)
		}
	}
	return &faceted{facets: kept}
}

// edge is a line, with the outward directions at its start, along it and at its end.
type edge struct {
	start, span geom.Vec3
	outward     [3]geom.Vec3
}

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
	f := new(faceted)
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
			f.facets = append(f.facets, e)
		}
	}
	return f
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
