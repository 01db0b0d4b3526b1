package display

import (
	"iter"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// Region adds a filled outline, grown all round by radius. It may be concave,
// and have holes and many pieces; it is painted as one shape, so a translucent
// one is even. Its points are copied.
func (l *List) Region(o geom.Outline, radius float64, style Style) {
	area, perimeter := 0.0, 0.0
	for ring := range rings(o) {
		area, perimeter = area+ring.Area(), perimeter+polygon.Perimeter(ring)
	}
	kind, depth := Region, radius+halfThickness(area, perimeter)
	shapes, points := len(l.Shapes), len(l.Points)
	for ring := range rings(o) {
		if !l.add(kind, radius, depth, style, ring...) {
			l.Shapes, l.Points = l.Shapes[:shapes], l.Points[:points]
			return
		}
		kind = Ring
	}
}

// rings yields those of o's boundaries and holes that have enough corners to enclose anything.
func rings(o geom.Outline) iter.Seq[geom.Polygon] {
	return func(yield func(geom.Polygon) bool) {
		for _, piece := range o {
			if len(piece.Boundary) >= 3 && !yield(piece.Boundary) {
				return
			}
			for _, hole := range piece.Holes {
				if len(hole) >= 3 && !yield(hole) {
					return
				}
			}
		}
	}
}
