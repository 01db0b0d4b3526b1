package stage2

import (
	"cmp"

	"github.com/jostle/jostle/internal/display"
)

// How much a soft body's outline is smoothed: to be drawn, and to carry art.
const skinRounding, cageSmoothing = 2, 1

func (s *Stage) drawSoftBody(l *display.List, b *softBody) {
	switch {
	case b.art != nil:
		s.region = b.AppendOutline(s.region[:0], cageSmoothing)
		for _, paint := range b.art.Bend(s.region) {
			drawPaint(l, paint.Outline, cmp.Or(paint.Color, b.color))
		}
	case b.color.A > 0:
		s.region = b.AppendOutline(s.region[:0], skinRounding)
		l.Region(s.region, b.Skin(), display.Painted(b.color))
	default:
		return
	}
	for _, piece := range s.region {
		l.Gloss(piece)
	}
}
