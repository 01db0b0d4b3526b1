package svg

import (
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/curve"
)

// pathOf returns the path of a shape element, in its own coordinates.
func (d *document) pathOf(e *element, c context) *curve.Path {
	at := func(x, y string) geom.Vec2 { return e.pair(x, y, c.viewport, geom.Vec2{}) }
	path, ok := new(curve.Path), true
	switch e.name {
	case "path":
		path, ok = parsePath(e.attrs["d"])
	case "polyline", "polygon":
		if points := e.attrs["points"]; points != "" {
			path, ok = parsePath("M" + points)
		}
		if e.name == "polygon" && !path.Empty() {
			path.Close()
		}
	case "line":
		path.MoveTo(at("x1", "y1"))
		path.LineTo(at("x2", "y2"))
	case "rect":
		addRect(path, at("x", "y"), at("width", "height"), radiiOf(e, c))
	case "circle":
		r := measure(e.attrs["r"], c.diagonal(), 0)
		addEllipse(path, at("cx", "cy"), geom.V(r, r))
	case "ellipse":
		addEllipse(path, at("cx", "cy"), radiiOf(e, c))
	}
	if !ok {
		d.warn(e, "its points have a mistake, and are drawn only that far")
	}
	for _, name := range [...]string{"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2"} {
		if value := e.attrs[name]; strings.Contains(value, ",") {
			d.warn(e, "its %s, %.40q, is left out, since it has a comma; write decimals with a point", name, value)
		}
	}
	return path
}

// radiiOf returns e's rx and ry. Either stands for the other if that is missing.
func radiiOf(e *element, c context) geom.Vec2 {
	r := e.pair("rx", "ry", c.viewport, geom.V(-1, -1))
	if r.X < 0 || r.Y < 0 {
		return geom.V(1, 1).Scale(max(r.X, r.Y, 0))
	}
	return r
}

// Both of these start where SVG says, and run its way, since dashes show it.

func addEllipse(path *curve.Path, center, radii geom.Vec2) {
	if radii.X <= 0 || radii.Y <= 0 {
		return
	}
	path.MoveTo(center.Add(geom.V(radii.X, 0)))
	for _, spoke := range [...]geom.Vec2{{Y: radii.Y}, {X: -radii.X}, {Y: -radii.Y}, {X: radii.X}} {
		path.ArcTo(curve.Arc{Radii: radii, Sweep: true}, center.Add(spoke))
	}
	path.Close()
}

func addRect(path *curve.Path, at, size, radii geom.Vec2) {
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	if radii.X == 0 || radii.Y == 0 {
		radii = geom.Vec2{}
	}
	radii = geom.V(min(radii.X, size.X/2), min(radii.Y, size.Y/2))
	inset := scaling(radii)
	corners := cornersOf(geom.Rect{Min: at, Max: at.Add(size)})
	way := geom.V(1, 0)
	path.MoveTo(at.Add(inset.vector(way)))
	for i := range corners {
		corner := corners[(i+1)%4]
		path.LineTo(corner.Sub(inset.vector(way)))
		way = way.Perp()
		path.ArcTo(curve.Arc{Radii: radii, Sweep: true}, corner.Add(inset.vector(way)))
	}
	path.Close()
}

func cornersOf(r geom.Rect) geom.Polygon {
	return geom.Polygon{r.Min, geom.V(r.Max.X, r.Min.Y), r.Max, geom.V(r.Min.X, r.Max.Y)}
}
