package stage

import (
	"slices"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw"
)

// A trail is where something has lately been.
type trail[V any] struct {
	of     Mover[V]
	color  display.Color
	length int // the most points that it keeps
	points []V // one for each step, oldest first
}

// AddTrail makes a thing show some seconds of its path.
func (c *Core[V]) AddTrail(of Mover[V], color display.Color, seconds float64) {
	if length := int(seconds * display.Rate); length > 1 {
		c.trails = append(c.trails, &trail[V]{of: of, color: color, length: length})
	}
}

func (c *Core[V]) extendTrails() {
	c.trails = slices.DeleteFunc(c.trails, func(t *trail[V]) bool { return Gone(t.of) })
	for _, t := range c.trails {
		if len(t.points) == t.length {
			t.points = slices.Delete(t.points, 0, 1)
		}
		t.points = append(t.points, t.of.Position())
	}
}

func (t *trail[V]) draw(l draw.Pen[V], fade func(display.Color, float64) display.Color) {
	for i := 1; i < len(t.points); i++ {
		age := float64(len(t.points)-i) / float64(t.length)
		l.Line(t.points[i-1], t.points[i], 2*l.Unit(), fade(t.color, 0.8*(1-age)))
	}
}
