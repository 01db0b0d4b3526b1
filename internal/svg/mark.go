package svg

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// drawShape returns the fill and the stroke of a shape element.
func (d *document) drawShape(e *element, c context) (marks []Mark) {
	if c.hidden && c.purpose != measuring || c.toPage.x.Cross(c.toPage.y) == 0 {
		return nil
	}
	lines := d.pathOf(e, c).Flatten(d.job, d.tolerance/c.toPage.stretch())
	var rings []geom.Polygon
	for _, line := range lines {
		rings = append(rings, line.Points)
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

	serial := d.entered
	if ink := d.colorOf(c.fill, e, c); ink.A > 0 {
		marks = append(marks, Mark{d.fill(rings, c.fillRule, c), ink, serial, c.id, false})
	}
	if ink := d.colorOf(c.stroke, e, c); ink.A > 0 && c.pen.Width > 0 {
		marks = append(marks, Mark{d.stroke(e, lines, c), ink, serial, c.id, true})
	}
	if c.strokeFirst {
		slices.Reverse(marks)
	}
	if c.marked {
		d.warn(e, "its markers are left out; convert the stroke to a path")
	}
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
	if e.attrs["vector-effect"] == "non-scaling-stroke" {
		for i, line := range lines {
			lines[i].Points = c.toPage.points(line.Points)
		}
		c.toPage = identity
	}
	if c.dashes != nil {
		lines = d.dash(e, lines, c)
	}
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
