package svg

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/curve"
)

// markerProperties name the markers for a path's first vertex, those between, and its last.
var markerProperties = [...]string{"marker-start", "marker-mid", "marker-end"}

// drawMarkers returns the arrowheads and other markers on the path of a shape.
func (d *document) drawMarkers(e *element, path *curve.Path, c context) (marks []Mark) {
	if c.markers == [3]string{} || e.name == "rect" || e.name == "circle" || e.name == "ellipse" {
		return nil
	}
	vertices := path.Vertices()
	for place, link := range c.markers {
		marker, _ := d.lookUp(link)
		switch {
		case !d.spend(len(link)) || len(vertices) == 0 || marker == nil || marker.name != "marker":
			continue
		case marker.open: // a rule for every path does this, and means no harm
			d.warn(marker, "it refers to itself, and is drawn only once")
			continue
		}
		last := len(vertices) - 1
		for _, v := range [...][]curve.Vertex{vertices[:1], vertices[1:last], vertices[last:]}[place] {
			marks = append(marks, d.drawMarker(marker, v.At, headingOf(marker, v, place == 0), c)...)
		}
	}
	return marks
}

// headingOf returns the way that a marker's x axis points at a vertex.
func headingOf(marker *element, v curve.Vertex, first bool) geom.Vec2 {
	switch orient := marker.attrs["orient"]; {
	case orient == "auto-start-reverse" && first:
		return v.Way.Scale(-1)
	case orient == "auto", orient == "auto-start-reverse":
		return v.Way
	default:
		return geom.Polar(1, radians(math.Mod(measure(orient, 0, 0), 360)))
	}
}

func (d *document) drawMarker(marker *element, at, heading geom.Vec2, host context) []Mark {
	if !d.enter(marker) {
		return nil
	}
	defer d.leave(marker)
	size := marker.pair("markerWidth", "markerHeight", host.viewport, geom.V(3, 3))
	if size.X <= 0 || size.Y <= 0 {
		return nil
	}
	if marker.attrs["markerUnits"] != "userSpaceOnUse" {
		heading = heading.Scale(host.pen.Width)
	}
	// The point that goes on the vertex is given in the coordinates of the content.
	tip := context{toPage: identity}.showing(marker, size).toPage.point(marker.pair("refX", "refY", host.viewport, geom.Vec2{}))

	c := d.contextIn(marker, host).within(matrix{heading, heading.Perp(), at}.times(translation(tip.Scale(-1))))
	c.hostFill, c.hostStroke = host.textOf(host.fill), host.textOf(host.stroke)
	return d.clipOverflow(marker, c, size, d.drawChildren(marker, c.showing(marker, size)))
}
