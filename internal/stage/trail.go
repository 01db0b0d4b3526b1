package stage

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
)

// A trail is where something has lately been.
type trail struct {
	of     mover
	color  display.Color
	length int         // the most points that it keeps
	points []geom.Vec2 // one for each step, oldest first
}

func (s *Stage) addTrail(of mover, color display.Color, seconds float64) {
	if length := int(seconds * display.Rate); length > 1 {
		s.trails = append(s.trails, &trail{of: of, color: color, length: length})
	}
}

func (s *Stage) extendTrails() {
	s.trails = slices.DeleteFunc(s.trails, func(t *trail) bool { return gone(t.of) })
	for _, t := range s.trails {
		if len(t.points) == t.length {
			t.points = slices.Delete(t.points, 0, 1)
		}
		t.points = append(t.points, t.of.Position())
	}
}

// draw fades the trail into the backdrop, with opaque lines so that they do not
// darken where they meet.
func (t *trail) draw(l *display.List) {
	for i := 1; i < len(t.points); i++ {
		age := float64(len(t.points)-i) / float64(t.length)
		l.Line(t.points[i-1], t.points[i], 2*l.Unit(), l.Backdrop().Mix(t.color, 0.8*(1-age)))
	}
}
