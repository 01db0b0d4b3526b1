package stage

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// How much a soft body's outline is smoothed: to be drawn, and to carry art.
const skinRounding, cageRounding = 2, 1

func (s *Stage) drawSoftBody(l *display.List, b *softBody) {
	switch {
	case b.art != nil:
		s.region = b.AppendOutline(s.region[:0], cageRounding)
		for _, paint := range b.art.Bend(s.region) {
			drawPaint(l, paint.Outline, cmp.Or(paint.Color, b.color))
		}
	case b.color.A > 0:
		s.region = b.AppendOutline(s.region[:0], skinRounding)
		l.Region(s.region, b.Skin(), display.Painted(b.color))
	default:
		return
	}
	for _, piece := range s.region {
		s.drawGloss(l, piece)
	}
}

// drawGloss gives a piece the wet look of jelly: a crescent of light within each
// stretch of its edge that faces the top left.
func (s *Stage) drawGloss(l *display.List, piece geom.Piece) {
	perimeter := lengthOf(piece.Boundary)
	for _, hole := range piece.Holes {
		perimeter += lengthOf(hole)
	}
	g := gloss{light: geom.V(-0.5, 0.87*s.up()), width: min(0.36*piece.Area()/perimeter, 9*l.Unit())}
	if !(g.width > 0.4*l.Unit()) {
		return
	}
	g.points = s.points
	g.drawRing(l, piece.Boundary)
	for _, hole := range piece.Holes {
		g.drawRing(l, hole)
	}
	s.points = g.points
}

type gloss struct {
	light  geom.Vec2 // the way towards it
	width  float64   // of a crescent at its widest, and of the gap between it and the edge
	points []geom.Vec2
}

func (g *gloss) drawRing(l *display.List, ring geom.Polygon) {
	n := len(ring)
	lit := func(i int) bool { return g.facing(ring[i%n], ring[(i+1)%n]) > 0 }
	for first := range n {
		if !lit(first) || lit(first+n-1) {
			continue
		}
		g.points = append(g.points[:0], ring[first])
		for i := first; lit(i); i++ {
			g.points = append(g.points, ring[(i+1)%n])
		}
		g.drawCrescent(l)
	}
}

// facing is 1 for an edge that is square to the light, and 0 or less for one with no gloss.
func (g *gloss) facing(a, b geom.Vec2) float64 {
	const dullest = 0.55
	return (a.Sub(b).Perp().Unit().Dot(g.light) - dullest) / (1 - dullest)
}

// drawCrescent draws within the stretch of edge in g.points, and keeps clear of its ends.
func (g *gloss) drawCrescent(l *display.List) {
	n := len(g.points)
	margin := 1.5 * g.width
	span := lengthOf(g.points) - g.points[0].Dist(g.points[n-1]) - 2*margin
	side := func(from, to, step int, sign float64) {
		along := -margin
		for i := from; i != to; i += step {
			before, here, after := g.points[i-1], g.points[i], g.points[i+1]
			if along += here.Dist(g.points[i-step]); along > 0 && along < span {
				half := g.width / 2 * math.Sqrt(math.Sin(math.Pi*along/span)*max(g.facing(before, after), 0)) * min(span/(4*g.width), 1)
				g.points = append(g.points, here.Add(after.Sub(before).Unit().Perp().Scale(1.4*g.width+sign*half)))
			}
		}
	}
	side(1, n-1, 1, -1)
	side(n-2, 0, -1, 1)
	l.Region(geom.Outline{{Boundary: g.points[n:]}}, 0, display.Style{Fill: display.Color{R: 0xff, G: 0xff, B: 0xff, A: 0x70}})
}

// lengthOf returns the length of a closed ring.
func lengthOf(ring geom.Polygon) (length float64) {
	for i, corner := range ring {
		length += corner.Dist(ring[(i+1)%len(ring)])
	}
	return length
}
