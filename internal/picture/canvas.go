package picture

import (
	"cmp"
	"image"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// A canvas paints display lists by signed distance: a pixel whose centre is d
// outside an edge is covered by 1/2 - d. The page's shader, in web/shaders.js,
// follows the same rules, and a browser test compares the two.
type canvas struct {
	*image.RGBA
	figure figure
	sheet  sheet
	pen    pen
	banner bannerPen
}

func newCanvas(size image.Point) *canvas {
	return &canvas{RGBA: image.NewRGBA(image.Rectangle{Max: size})}
}

func (c *canvas) paint(l *display.List) error {
	back := l.Backdrop()
	for filled := copy(c.Pix, []byte{back.R, back.G, back.B, back.A}); filled < len(c.Pix); {
		filled += copy(c.Pix[filled:], c.Pix[:filled])
	}
	camera := newCamera(l, c.Rect.Size())
	c.paintShapes(l, l.Shapes[:l.Sand.Over], camera)
	if l.Sand.Sand != nil {
		c.sheet.fill(l.Sand.Sand, camera, c.Rect.Size())
		c.sheet.onto(c.RGBA)
	}
	c.paintShapes(l, l.Shapes[l.Sand.Over:], camera)
	return c.write(l, camera)
}

// write adds the labels and the banner.
func (c *canvas) write(l *display.List, camera camera) error {
	return cmp.Or(c.pen.write(c.RGBA, l, camera), c.banner.write(c.RGBA, &l.Heading))
}

func (c *canvas) paintShapes(l *display.List, shapes []display.Shape, camera camera) {
	for f, rest, n := &c.figure, shapes, 0; len(rest) > 0; rest = rest[n:] {
		if n = 1; rest[0].Kind == display.Region {
			n = display.Figure(rest)
			camera.frame(f, l, rest[:n]...)
			c.paintRegion(f)
		} else {
			camera.frame(f, l, rest[0])
			c.paintFigure(f, c.clip(f.points.Bounds().Grow(f.radius+0.5)))
		}
	}
}

// paintFigure measures only near edges. A pixel n from the nearest edge looks
// like the next n in its row, so long lines and wide floors cost little.
func (c *canvas) paintFigure(f *figure, box image.Rectangle) {
	fill := premultiply(f.style.Fill)
	stroke := premultiply(f.style.Stroke).over(fill)

	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x, run := box.Min.X, 0; x < box.Max.X; x += run {
			p := geom.V(float64(x)+0.5, float64(y)+0.5)
			outer, inner := f.distances(p)
			covered, filled := coverage(outer), coverage(inner)
			paint := fill.times(filled).plus(stroke.times(covered - filled))

			alike := max(outer, -inner)
			if f.kind == display.Bend && covered > 0 {
				paint, alike = fill.times(f.unpainted(p, covered)), 0
			}
			run = int(min(max(alike+0.5, 1), float64(box.Max.X-x)))
			if paint.a > 0 {
				paint.onto(c.Pix[c.PixOffset(x, y):][:4*run])
			}
		}
	}
}

// clip returns the pixels of the canvas that r touches.
func (c *canvas) clip(r geom.Rect) image.Rectangle {
	within := func(x float64, limit int) int { return int(min(max(x, 0), float64(limit))) }
	w, h := c.Rect.Dx(), c.Rect.Dy()
	return image.Rect(within(r.Min.X, w), within(r.Min.Y, h), within(r.Max.X+1, w), within(r.Max.Y+1, h))
}

// distances returns how far p is outside f, and outside the part of f that
// the stroke leaves bare. Both are negative inside.
func (f *figure) distances(p geom.Vec2) (outer, inner float64) {
	switch f.kind {
	case display.Wheel:
		outer = p.Dist(f.points[0]) - f.radius
		spoke := geom.DistToSegment(p, f.points[0], f.points[1]) - f.outline/2
		if f.outline == 0 {
			return outer, outer
		}
		return outer, max(outer+f.outline, -spoke)
	case display.Bend:
		outer = signedDistance(p, f.points[1:]) - f.radius
	case display.Region:
		outer = distanceToEdges(p, f.near) - f.radius
	default:
		outer = signedDistance(p, f.points) - f.radius
	}
	return outer, outer + f.outline
}

// unpainted returns the share of its colour that a bend must add at p, over
// what the segment before it left there, to bring the two up to covered.
func (f *figure) unpainted(p geom.Vec2, covered float32) float32 {
	before := coverage(signedDistance(p, f.points[:2]) - f.radius)
	if covered <= before {
		return 0
	}
	return (covered - before) / (1 - before*float32(f.style.Fill.A)/0xff)
}

// signedDistance returns how far p is outside a point, a segment or a polygon.
func signedDistance(p geom.Vec2, points geom.Polygon) float64 {
	switch len(points) {
	case 1:
		return p.Dist(points[0])
	case 2:
		return geom.DistToSegment(p, points[0], points[1])
	}
	nearest, a := math.Inf(1), points[len(points)-1]
	for _, b := range points {
		nearest, a = min(nearest, geom.DistToSegment(p, a, b)), b
	}
	if points.Contains(p) {
		return -nearest
	}
	return nearest
}

func coverage(distance float64) float32 { return float32(min(max(0.5-distance, 0), 1)) }

// An ink is a colour from 0 to 255, multiplied by its opacity from 0 to 1.
type ink struct{ r, g, b, a float32 }

func premultiply(c display.Color) ink {
	return ink{float32(c.R), float32(c.G), float32(c.B), 1}.times(float32(c.A) / 0xff)
}

func (i ink) times(s float32) ink { return ink{i.r * s, i.g * s, i.b * s, i.a * s} }
func (i ink) plus(j ink) ink      { return ink{i.r + j.r, i.g + j.g, i.b + j.b, i.a + j.a} }
func (i ink) over(j ink) ink      { return i.plus(j.times(1 - i.a)) }

// onto paints a run of opaque RGBA pixels.
func (i ink) onto(pixels []byte) {
	through := 1 - i.a
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		pixels[0] = uint8(i.r + through*float32(pixels[0]) + 0.5)
		pixels[1] = uint8(i.g + through*float32(pixels[1]) + 0.5)
		pixels[2] = uint8(i.b + through*float32(pixels[2]) + 0.5)
	}
}
