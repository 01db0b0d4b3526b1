package picture

import (
	"image"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// A camera maps the world to pixels, which count from the top left corner. It
// centres a list's view, as large as fits.
type camera struct {
	scale  float64   // pixels per world unit
	flip   float64   // 1 if the world's y grows down the picture, else -1
	origin geom.Vec2 // the pixel at the world's origin
}

func newCamera(l *display.List, size image.Point) camera {
	view, pixels := l.Bounds(), geom.V(float64(size.X), float64(size.Y))
	c := camera{scale: min(pixels.X/view.Size().X, pixels.Y/view.Size().Y), flip: -1}
	if l.YDown {
		c.flip = 1
	}
	center := view.Center()
	c.origin = pixels.Scale(0.5).Sub(geom.V(center.X, c.flip*center.Y).Scale(c.scale))
	return c
}

func (c camera) project(p display.Point) geom.Vec2 {
	return c.origin.Add(geom.V(float64(p.X), c.flip*float64(p.Y)).Scale(c.scale))
}

// fontSize returns the size of l's labels in pixels.
func (c camera) fontSize(l *display.List) float64 { return display.LabelSize * l.Unit() * c.scale }

// A figure is a shape measured in pixels.
type figure struct {
	kind            display.Kind
	points          geom.Polygon
	radius, outline float64
	style           display.Style

	rings []geom.Polygon // the same points, shape by shape
	near  []edge         // those of its edges that matter to the band being painted
}

// frame fills f, whose memory it reuses, with a shape of l and any that continue it.
func (c camera) frame(f *figure, l *display.List, shapes ...display.Shape) {
	s := shapes[0]
	*f = figure{s.Kind, f.points[:0], float64(s.Radius) * c.scale, float64(s.Outline) * c.scale, s.Style, f.rings[:0], f.near}
	for _, ring := range shapes {
		start := len(f.points)
		for _, p := range l.Corners(ring) {
			f.points = append(f.points, c.project(p))
		}
		f.rings = append(f.rings, f.points[start:])
	}
	if s.Kind == display.Line || s.Kind == display.Bend || s.Kind == display.Facet {
		f.radius = max(f.radius, 0.5)
	}
}
