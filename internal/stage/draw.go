package stage

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
)

// DrawHeading fills in what a frame says about the scene.
func (c *Core[V]) DrawHeading(h *display.Heading) {
	h.Title, h.Caption, h.Hints, h.Background = c.file.Title, c.file.Caption, c.appendHints(h.Hints), display.Color(c.file.Background)
}

// DrawTrails draws where things have been. The function weakens a colour to a share of its strength.
func (c *Core[V]) DrawTrails(l draw.Pen[V], fade func(display.Color, float64) display.Color) {
	for _, t := range c.trails {
		t.draw(l, fade)
	}
}

// DrawLabels draws the labels, with the present values of their settings.
func (c *Core[V]) DrawLabels(l draw.Pen[V]) {
	for _, label := range c.labels {
		label.draw(l)
	}
}
