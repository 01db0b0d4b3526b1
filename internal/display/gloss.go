package display

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// Gloss gives a piece of a region the wet look of jelly: a crescent of light just
// within each stretch of its edge that faces the top left of the screen.
func (l *List) Gloss(piece geom.Piece) {
	perimeter := polygon.Perimeter(piece.Boundary) + polygon.Perimeter(piece.Holes...)
	g := gloss{l, piece, geom.V(-0.5, 0.87), min(0.18*halfThickness(piece.Area(), perimeter), 9*l.Unit())}
	if l.YDown {
		g.light.Y = -g.light.Y
	}
	if g.width > 0.4*l.Unit() {
		for ring := range rings(geom.Outline{piece}) {
			g.addRing(ring)
		}
	}
}

type gloss struct {
	*List
	piece geom.Piece
	light geom.Vec2 // the way towards it
	width float64   // of a crescent at its widest, and about that of the gap between it and the edge
}

// facing is 1 for an edge that is square to the light, and 0 for one with no gloss.
func (g *gloss) facing(a, b geom.Vec2) float64 {
	const dullest = 0.55
	return max(a.Sub(b).Perp().Unit().Dot(g.light)-dullest, 0) / (1 - dullest)
}

func (g *gloss) addRing(ring geom.Polygon) {
	n := len(ring)
	lit := func(i int) bool { return g.facing(ring[i%n], ring[(i+1)%n]) > 0 }
	for first := range n {
		if !lit(first) || lit(first+n-1) {
			continue
		}
		last, length := first, 0.0
		for ; lit(last); last++ {
			length += ring[last%n].Dist(ring[(last+1)%n])
		}
		g.addCrescent(ring, first, last, length)
	}
}

// addCrescent lights a stretch of a ring from one corner to another, and keeps
// clear of its ends. It narrows to nothing as the stretch shortens or turns away,
// so that it does not flicker.
func (g *gloss) addCrescent(ring geom.Polygon, first, last int, length float64) {
	at := func(i int) geom.Vec2 { return ring[i%len(ring)] }
	margin := 1.5 * g.width
	span := length - 2*margin
	widest := g.width * min(span/(6*g.width), 1)

	g.scratch = g.scratch[:0]
	side := func(from, to, step int) {
		for i, along := from+step, -margin; i != to; i += step {
			if along += at(i).Dist(at(i - step)); along > 0 && along < span {
				half := widest / 2 * math.Sqrt(math.Sin(math.Pi*along/span)*g.facing(at(i-1), at(i+1)))
				inward := at(i + 1).Sub(at(i - 1)).Unit().Perp()
				g.scratch = append(g.scratch, at(i).Add(inward.Scale(1.4*g.width-float64(step)*half)))
			}
		}
	}
	side(first, last, 1)
	side(last, first, -1)

	// Where a piece is pressed thin there is no room for it.
	const probes = 4
	for k, n := 0, len(g.scratch); k < probes && n > 0; k++ {
		if !g.piece.Contains(g.scratch[n/2+k*(n-1-n/2)/(probes-1)]) {
			return
		}
	}
	if len(g.scratch) >= 3 {
		g.add(Region, 0, 0, Style{Fill: White.Fade(0.44)}, g.scratch...)
	}
}
