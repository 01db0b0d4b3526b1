package svg

import (
	"math"
	"strings"

	"github.com/jostle/jostle/geom"
)

// viewBox returns the part of its own coordinates that e shows, if it says.
func (e *element) viewBox() (geom.Rect, bool) {
	v := measures(e.attrs["viewBox"], 0)
	if len(v) != 4 || v[2] <= 0 || v[3] <= 0 {
		return geom.Rect{}, false
	}
	return geom.R(v[0], v[1], v[0]+v[2], v[1]+v[3]), true
}

// pageSize returns the size of the root in pixels. What it leaves unsaid, or gives
// as a percentage, comes from its viewBox, and failing that is zero.
func pageSize(root *element) geom.Vec2 {
	size := root.pair("width", "height", geom.Vec2{}, geom.Vec2{})
	box, ok := root.viewBox()
	switch shape := box.Size(); {
	case !ok || size.X > 0 && size.Y > 0:
		return size
	case size.X > 0:
		return shape.Scale(size.X / shape.X)
	case size.Y > 0:
		return shape.Scale(size.Y / shape.Y)
	default:
		return shape
	}
}

// showing returns c as it is inside e, whose viewBox is fitted to a size at the origin.
func (c context) showing(e *element, size geom.Vec2) context {
	box, ok := e.viewBox()
	if !ok {
		c.viewport = size
		return c
	}
	c.viewport = box.Size()
	scale := geom.V(size.X/c.viewport.X, size.Y/c.viewport.Y)
	aspect := e.attrs["preserveAspectRatio"]
	switch {
	case strings.Contains(aspect, "none"):
	case strings.Contains(aspect, "slice"):
		scale = geom.V(1, 1).Scale(max(scale.X, scale.Y))
	default:
		scale = geom.V(1, 1).Scale(min(scale.X, scale.Y))
	}
	align := func(axis string) float64 {
		switch {
		case strings.Contains(aspect, axis+"Min"):
			return 0
		case strings.Contains(aspect, axis+"Max"):
			return 1
		}
		return 0.5
	}
	spare := size.Sub(scaling(scale).vector(c.viewport))
	shift := scaling(geom.V(align("x"), align("Y"))).vector(spare)
	return c.within(translation(shift).times(scaling(scale)).times(translation(box.Min.Scale(-1))))
}

// diagonal returns what a percentage is of, if it is neither a width nor a height.
func (c context) diagonal() float64 { return c.viewport.Len() / math.Sqrt2 }

// drawViewport draws a symbol, or an svg within another.
func (d *document) drawViewport(e *element, c context) []Mark {
	size := e.pair("width", "height", c.viewport, c.viewport)
	if c.user != nil {
		size = c.user.pair("width", "height", c.viewport, size)
	}
	if size.X <= 0 || size.Y <= 0 {
		return nil
	}
	c = c.within(translation(e.pair("x", "y", c.viewport, geom.Vec2{})))
	return d.clipOverflow(e, c, size, d.drawChildren(e, c.showing(e, size)))
}

// clipOverflow cuts marks to a viewport of a size at the origin, unless e lets them show.
func (d *document) clipOverflow(e *element, c context, size geom.Vec2, marks []Mark) []Mark {
	if overflow := e.attrs["overflow"]; overflow == "visible" || overflow == "auto" || c.purpose == measuring {
		return marks
	}
	return d.clip(marks, d.rectangle(geom.Rect{Max: size}, c))
}
