package display

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// Shape is everything within Radius of a point, a segment, a polygon or a region.
// One form for all lets a renderer paint a whole list with one distance function.
type Shape struct {
	Kind         Kind
	First, Count int32   // its run of [List.Points]
	Radius       float32 // in world units
	Outline      float32 // the width of the stroke, which lies inside the shape
	Style
}

// Style is how a shape is painted. A colour left zero paints nothing.
type Style struct{ Fill, Stroke Color }

// Kind says how to read a shape's points.
type Kind uint8

const (
	// Solid is a disc (one point), a capsule (two) or a rounded polygon.
	Solid Kind = iota
	// Wheel is a disc round its first point, with a spoke in the stroke's
	// colour out to its second.
	Wheel
	// Line is a capsule that never gets thinner than a pixel.
	Line
	// Bend continues the Line or Bend before it. Its points are the ends of
	// that segment and then its own far end. It paints only what that segment
	// did not, so that a translucent polyline has no dark joints.
	Bend
	// Facet is a triangle that overlaps its neighbours by a fraction of a
	// pixel, so that a sheet of them shows no seams.
	Facet
	// Region is whatever its points, and those of the Rings after it, wind round.
	Region
	// Ring is one more boundary or hole of the Region before it.
	Ring
)

// Figure returns how many of the shapes, from the first, make up one figure: a
// Line with its Bends, a Region with its Rings, or any other shape alone.
func Figure(shapes []Shape) int {
	n := 1
	for n < len(shapes) && (shapes[n].Kind == Bend || shapes[n].Kind == Ring) {
		n++
	}
	return n
}

// Corners returns the points of s.
func (l *List) Corners(s Shape) []Point { return l.Points[s.First : s.First+s.Count] }

// Disc adds a plain circle.
func (l *List) Disc(center geom.Vec2, radius float64, style Style) {
	l.add(Solid, radius, radius, style, center)
}

// Wheel adds a circle with a spoke at angle, which shows it turning.
func (l *List) Wheel(center geom.Vec2, radius, angle float64, style Style) {
	l.add(Wheel, radius, radius, style, center, center.Add(geom.Polar(radius, angle)))
}

// Capsule adds everything within radius of the segment from a to b.
func (l *List) Capsule(a, b geom.Vec2, radius float64, style Style) {
	l.add(Solid, radius, radius, style, a, b)
}

// Polygon adds a polygon, grown all round by radius. Its corners may turn
// either way, and it need not be convex.
func (l *List) Polygon(corners []geom.Vec2, radius float64, style Style) {
	depth := radius + halfThickness(geom.Polygon(corners).Area(), polygon.Perimeter(corners))
	l.add(Solid, radius, depth, style, corners...)
}

// Dot adds a spot of one colour that never gets smaller than a pixel.
func (l *List) Dot(at geom.Vec2, radius float64, color Color) {
	l.Line(at, at, 2*radius, color)
}

// Line adds a line with round ends. Its width is in world units.
func (l *List) Line(a, b geom.Vec2, width float64, color Color) {
	l.add(Line, width/2, 0, Style{Fill: color}, a, b)
}

// Polyline adds a line through the points, with round ends and joints.
func (l *List) Polyline(points []geom.Vec2, width float64, color Color) {
	joined := false
	for i := 1; i < len(points); i++ {
		if joined {
			joined = l.add(Bend, width/2, 0, Style{Fill: color}, points[i-2:i+1]...)
		} else {
			joined = l.add(Line, width/2, 0, Style{Fill: color}, points[i-1:i+1]...)
		}
	}
}

// Triangle adds one facet of a sheet. Give it an opaque colour: neighbours
// overlap slightly, which shows as a fine grid in a translucent sheet.
func (l *List) Triangle(a, b, c geom.Vec2, color Color) {
	l.add(Facet, 0, 0, Style{Fill: color}, a, b, c)
}

// add appends a shape whose middle is about depth from its edge, and reports
// whether it did. A shape with a number that is not finite is left out, so that
// no renderer has to check.
func (l *List) add(kind Kind, radius, depth float64, style Style, points ...geom.Vec2) bool {
	if len(points) == 0 || radius < 0 || !finite(radius) {
		return false
	}
	for _, p := range points {
		if !finite(p.X) || !finite(p.Y) {
			return false
		}
	}

	shape := Shape{Kind: kind, First: int32(len(l.Points)), Count: int32(len(points)), Radius: float32(radius), Style: style}
	if style.Stroke.A > 0 {
		// A small shape gets a finer outline, or it would be nothing else.
		shape.Outline = float32(min(1.5*l.Unit(), depth/4))
	}
	l.Shapes = append(l.Shapes, shape)
	for _, p := range points {
		l.Points = append(l.Points, narrow(p))
	}
	return true
}

// halfThickness returns twice a shape's area over its perimeter: the radius of
// the inscribed circle of a triangle or a square, and near it for the rest.
func halfThickness(area, perimeter float64) float64 {
	if perimeter == 0 {
		return 0
	}
	return 2 * math.Abs(area) / perimeter
}
