package picture

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// bandHeight is how many rows of pixels share a list of edges.
const bandHeight = 4

// An edge is one side of a region's ring.
type edge struct{ a, b geom.Vec2 }

// paintRegion paints a region in level bands, in each of which a pixel need
// measure only the few edges that come near. So does web/bands.js.
func (c *canvas) paintRegion(f *figure) {
	reach := f.radius + f.outline + 0.5
	box := c.clip(f.points.Bounds().Grow(f.radius + 0.5))
	for band := box; band.Min.Y < box.Max.Y; band.Min.Y += bandHeight {
		band.Max.Y = min(band.Min.Y+bandHeight, box.Max.Y)
		f.gather(float64(band.Min.Y)-reach, float64(band.Max.Y)+reach)
		c.paintFigure(f, band)
	}
}

// gather sets f.near to the edges that pass between two heights.
func (f *figure) gather(top, bottom float64) {
	f.near = f.near[:0]
	for _, ring := range f.rings {
		a := ring[len(ring)-1]
		for _, b := range ring {
			if (a.Y > top || b.Y > top) && (a.Y < bottom || b.Y < bottom) {
				f.near = append(f.near, edge{a, b})
			}
			a = b
		}
	}
}

// distanceToEdges returns how far p is from the nearest of the edges, or minus
// that if they wind round it. They must include all that are level with p.
func distanceToEdges(p geom.Vec2, edges []edge) float64 {
	nearest, winding := math.Inf(1), 0
	for _, e := range edges {
		nearest = min(nearest, geom.DistToSegment(p, e.a, e.b))
		switch side := e.b.Sub(e.a).Cross(p.Sub(e.a)); {
		case e.a.Y <= p.Y && p.Y < e.b.Y && side > 0:
			winding++
		case e.b.Y <= p.Y && p.Y < e.a.Y && side < 0:
			winding--
		}
	}
	if winding != 0 {
		return -nearest
	}
	return nearest
}
