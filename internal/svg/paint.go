package svg

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/jostle/jostle/geom"
)

// half is the least cover that counts as solid.
const half = 128

// paint is a fill or a stroke. It stays text until it is used, since
// "currentColor" means the colour of the element that inherits it.
type paint struct {
	text    string
	opacity float64
}

func (p paint) with(text, opacity string) paint {
	if isPaint(text) {
		p.text = text
	}
	p.opacity = share(opacity, p.opacity)
	return p
}

// textOf returns p's text, or that of the host's paint if p asks for it.
func (c context) textOf(p paint) string {
	switch p.text {
	case "context-fill":
		return c.hostFill
	case "context-stroke":
		return c.hostStroke
	}
	return p.text
}

// cover returns how much of a place an ink fills, or lets through if it is in a mask.
func (c context) cover(ink color.NRGBA) uint8 {
	if !c.byLuminance {
		return ink.A
	}
	return uint8((2125*int(ink.R) + 7154*int(ink.G) + 721*int(ink.B)) * int(ink.A) / (255 * 10000))
}

// apply returns the marks that a paint makes on an area of e. It asks for the area
// only if there is something to see.
func (d *document) apply(p paint, e *element, c context, area func() geom.Outline) []Mark {
	text, opacity := c.textOf(p), p.opacity*c.opacity
	d.spend(len(text))
	server, fallback := d.lookUp(text)
	solid := solidColor(fallback, c.color)
	var ramp []color.NRGBA
	switch {
	case isGradient(server):
		g := d.gradientOf(server, c)
		solid, ramp = g.mean(), g.ramp[:]
	case server != nil && (server.name == "pattern" || strings.EqualFold(server.name, "meshgradient")):
		d.warn(e, "its pattern, mesh or bitmap is taken as solid grey")
		solid = grey
	}
	if solid = fade(solid, opacity); solid.A == 0 || !d.spend(len(ramp)) {
		return nil
	}

	mark := Mark{Outline: area(), Color: solid, Cover: c.cover(solid), Veil: c.veil, Element: c.serial, ID: c.id}
	most := mark.Cover
	for _, ink := range ramp {
		cover := c.cover(fade(ink, opacity))
		mark.Cover, most = min(mark.Cover, cover), max(most, cover)
	}
	if mark.Cover >= half || most < half || mark.isEmpty() {
		return []Mark{mark}
	}
	core := mark
	core.Outline, core.Cover, core.Core = d.coreOf(mark.Outline, d.gradientOf(server, c), opacity, e, c), half, true
	return []Mark{mark, core}
}

func solidColor(text string, current color.NRGBA) color.NRGBA {
	if strings.EqualFold(text, "currentColor") {
		return current
	}
	c, _ := parseColor(text)
	return c
}

// backgroundOf returns the CSS background that e has, if there is one to see.
func backgroundOf(e *element) (string, bool) {
	value := cmp.Or(e.attrs["background-color"], e.attrs["background"])
	c, _ := parseColor(value)
	return value, c.A > 0 || strings.Contains(value, "gradient(")
}
