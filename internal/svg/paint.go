package svg

import (
	"cmp"
	"image/color"
	"strings"
)

// paint is a fill or a stroke. It stays text until it is used, since
// "currentColor" means the colour of the element that inherits it.
type paint struct {
	text    string
	opacity float64
}

func (p paint) with(text, opacity string) paint {
	_, isColor := parseColor(text)
	if isColor || strings.EqualFold(text, "none") || strings.EqualFold(text, "currentColor") || strings.HasPrefix(text, "url(") {
		p.text = text
	}
	p.opacity = share(opacity, p.opacity)
	return p
}

// colorOf returns the one colour that stands for a paint on e. It is clear if
// nothing is painted.
func (d *document) colorOf(p paint, e *element, c context) color.NRGBA {
	d.spend(len(p.text))
	server, fallback := d.lookUp(p.text)
	solid := solidColor(fallback, c.color)
	switch {
	case server == nil:
	case server.name == "linearGradient", server.name == "radialGradient":
		solid = meanColor(d.stopsOf(server), c.color)
	default:
		d.warn(e, "its pattern, mesh or bitmap is taken as solid grey")
		solid = grey
	}
	return fade(solid, p.opacity*c.opacity)
}

func solidColor(text string, current color.NRGBA) color.NRGBA {
	if strings.EqualFold(text, "currentColor") {
		return current
	}
	c, _ := parseColor(text)
	return c
}

// stopsOf returns a gradient's stops, which it may borrow from another.
func (d *document) stopsOf(gradient *element) (stops []*element) {
	if gradient == nil || !d.enter(gradient) {
		return nil
	}
	defer d.leave(gradient)
	for _, child := range gradient.children {
		if d.spend(64+child.size) && child.name == "stop" {
			stops = append(stops, child)
		}
	}
	if stops == nil {
		return d.stopsOf(d.linkedBy(gradient))
	}
	return stops
}

// meanColor averages a gradient from one end to the other. Each stop counts for
// the part that is nearer to it than to the next.
func meanColor(stops []*element, current color.NRGBA) color.NRGBA {
	var r, g, b, a, from float64
	for i, stop := range stops {
		to := 1.0
		if i+1 < len(stops) {
			to = max(from, float64((share(stop.attrs["offset"], 0)+share(stops[i+1].attrs["offset"], 0))/2))
		}
		c := solidColor(cmp.Or(stop.attrs["stop-color"], "black"), current)
		weight := float64((to - from) * float64(c.A) * share(stop.attrs["stop-opacity"], 1))
		r += float64(weight * float64(c.R))
		g += float64(weight * float64(c.G))
		b += float64(weight * float64(c.B))
		a, from = a+weight, to
	}
	return color.NRGBA{level(r / a), level(g / a), level(b / a), level(a)}
}
