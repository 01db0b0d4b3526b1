// Package curve holds paths of lines, Bézier curves and arcs, and flattens them
// into polylines.
package curve

import "github.com/jostle/jostle/geom"

const maxSegments = 500_000

// Path is a series of contours. The zero value is empty, with its pen at the origin.
type Path struct {
	contours []contour
	segments int
	pen      geom.Vec2
	drawing  bool // whether the last contour is still being added to
}

type contour struct {
	cubics []cubic
	starts []int // the first cubic of each segment, since an arc has several
	closed bool
}

// cubic is a Bézier curve's control points. A line has each end twice.
type cubic [4]geom.Vec2

// Pen returns the point from which the next segment starts.
func (p *Path) Pen() geom.Vec2 { return p.pen }

// Empty reports whether p has no segments.
func (p *Path) Empty() bool { return p.segments == 0 }

// Full reports whether p has too many segments to flatten, so that a reader may stop.
func (p *Path) Full() bool { return p.segments > maxSegments }

// MoveTo ends the contour, and lifts the pen to the start of another.
func (p *Path) MoveTo(to geom.Vec2) { p.pen, p.drawing = to, false }

// LineTo adds a straight segment.
func (p *Path) LineTo(to geom.Vec2) { p.CubicTo(p.pen, to, to) }

// QuadTo adds a quadratic Bézier curve.
func (p *Path) QuadTo(control, to geom.Vec2) {
	p.CubicTo(p.pen.Lerp(control, 2.0/3), to.Lerp(control, 2.0/3), to)
}

// CubicTo adds a cubic Bézier curve.
func (p *Path) CubicTo(first, second, to geom.Vec2) {
	if !p.drawing {
		p.contours, p.drawing = append(p.contours, contour{}), true
	}
	c := &p.contours[len(p.contours)-1]
	c.starts = append(c.starts, len(c.cubics))
	c.cubics, p.pen = append(c.cubics, cubic{p.pen, first, second, to}), to
	p.segments++
}

// Close joins the contour to its start, and leaves the pen there.
func (p *Path) Close() {
	if !p.drawing {
		p.LineTo(p.pen) // a dot, which has caps
	}
	c := &p.contours[len(p.contours)-1]
	c.closed = true
	p.MoveTo(c.cubics[0][0])
}
