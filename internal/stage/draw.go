package stage

import "github.com/jostle/jostle/internal/display"

// A Pen makes the marks that look the same in both kinds of display list.
type Pen[V any] interface {
	Line(a, b V, width float64, color display.Color)
	Dot(at V, radius float64, color display.Color)
	Label(at V, text string, color display.Color)
	Unit() float64
}

// DrawHeading fills in what a frame says about the scene.
func (c *Core[V]) DrawHeading(h *display.Heading) {
	h.Title, h.Caption, h.Hints, h.Background = c.file.Title, c.file.Caption, c.appendHints(h.Hints), display.Color(c.file.Background)
}

// DrawTrails draws where things have been. The function weakens a colour to a share of its strength.
func (c *Core[V]) DrawTrails(l Pen[V], fade func(display.Color, float64) display.Color) {
	for _, t := range c.trails {
		t.draw(l, fade)
	}
}

// DrawLabels draws the labels, with the present values of their settings.
func (c *Core[V]) DrawLabels(l Pen[V]) {
	for _, label := range c.labels {
		label.draw(l)
	}
}

// DrawHand draws a point that is held, and a line from it to the pointer.
func DrawHand[V any](l Pen[V], hold, pointer V) {
	l.Line(hold, pointer, 1.5*l.Unit(), display.Chalk.Fade(0.6))
	l.Dot(hold, 4*l.Unit(), display.Chalk)
}
