package svg

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// fineness is the size of a small contour, over the most that its polyline strays.
// A dot has 32 corners, which keep over 99% of its area.
const fineness = 400

// drawShape returns the fill, the stroke and the markers of a shape element.
func (d *document) drawShape(e *element, c context) (marks []Mark) {
	if c.hidden && c.purpose != measuring || c.toPage.x.Cross(c.toPage.y) == 0 {
		return nil
	}
	path := d.pathOf(e, c)
	lines := path.Flatten(d.job, d.tolerance/c.toPage.stretch(), fineness)
	var rings []geom.Polygon
	for _, line := range lines {
		rings = append(rings, line.Points)
		if c.purpose != measuring {
			d.corners += len(line.Points)
		}
	}
	if d.corners > maxCorners {
		d.fail(polygon.ErrTooHard)
		return nil
	}
	if d.surveying && c.purpose != measuring {
		if c.purpose == painting && d.page.Empty() {
			d.note(rings, c)
		}
		return nil
	}
	switch c.purpose {
	case measuring:
		for _, ring := range rings {
			marks = append(marks, Mark{Outline: geom.Outline{{Boundary: c.toPage.points(ring)}}})
		}
		return marks
	case clipping:
		return []Mark{{Outline: d.fill(rings, c.clipRule, c)}}
	}

	fill := d.apply(c.fill, e, c, func() geom.Outline { return d.fill(rings, c.fillRule, c) })
	stroke := d.apply(c.stroke, e, c, func() geom.Outline { return d.stroke(e, lines, c) })
	for i := range stroke {
		stroke[i].Stroke = true
	}
	if c.strokeFirst {
		fill, stroke = stroke, fill
	}
	marks = slices.Concat(fill, stroke, d.drawMarkers(e, path, c))
	return slices.DeleteFunc(marks, Mark.isEmpty)
}

func (m Mark) isEmpty() bool { return len(m.Outline) == 0 }

// fill returns what rings in c's coordinates enclose on the page.
func (d *document) fill(rings []geom.Polygon, rule polygon.Rule, c context) geom.Outline {
	placed := make([]geom.Polygon, len(rings))
	for i, ring := range rings {
		if placed[i] = c.toPage.points(ring); !d.page.Empty() {
			placed[i] = polygon.Crop(placed[i], d.page)
		}
	}
	return d.job.Fill(placed, rule)
}

func (d *document) rectangle(r geom.Rect, c context) geom.Outline {
	return d.fill([]geom.Polygon{cornersOf(r)}, polygon.NonZero, c)
}

// stroke returns what c's pen draws along e's lines.
func (d *document) stroke(e *element, lines []polygon.Polyline, c context) geom.Outline {
	if c.pen.Width == 0 {
		return nil
	}
	if e.attrs["vector-effect"] == "non-scaling-stroke" {
		for i, line := range lines {
			lines[i].Points = c.toPage.points(line.Points)
		}
		c.toPage = identity
	}
	if c.dashes != nil {
		lines = d.dash(e, lines, c)
	}
	c.pen.Tolerance = d.tolerance / c.toPage.stretch()
	return d.fill(d.job.Stroke(lines, c.pen), polygon.NonZero, c)
}

func (d *document) dash(e *element, lines []polygon.Polyline, c context) (dashes []polygon.Polyline) {
	scale := 1.0
	if stated := measure(e.attrs["pathLength"], 0, 0); stated > 0 {
		scale = 0
		for _, line := range lines {
			scale += line.Length() / stated
		}
	}
	if !d.spend(len(c.dashes)) {
		return nil
	}
	pattern := make([]float64, len(c.dashes))
	for i, length := range c.dashes {
		pattern[i] = length * scale
	}
	for _, line := range lines {
		dashes = append(dashes, d.job.Dash(line, pattern, c.dashOffset*scale)...)
	}
	return dashes
}
