package stage2

import (
	"cmp"

	"github.com/jostle/jostle/internal/display"
)

// cageSmoothing is how much a soft body's outline is smoothed to carry art.
const cageSmoothing = 1

func (s *Stage) drawSoftBody(l *display.List, b *softBody) {
	if b.art == nil {
		s.brush.Jelly(l, b.SoftBody, b.color)
		return
	}
	s.region = b.AppendOutline(s.region[:0], cageSmoothing)
	for _, paint := range b.art.Bend(s.region) {
		drawPaint(l, paint.Outline, cmp.Or(paint.Color, b.color))
	}
	for _, piece := range s.region {
		l.Gloss(piece)
	}
}
