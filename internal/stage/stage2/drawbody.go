package stage2

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/draw2"
	"github.com/jostle/jostle/internal/stage"
)

func (s *Stage) drawBody(l *display.List, b *body) {
	for _, piece := range b.pieces {
		switch color := stage.ColorOr(piece.color, b.color); {
		case color.A == 0:
		case piece.figure != nil:
			s.drawFigure(l, b, piece, color)
		default:
			s.brush.Parts(l, b.Body, piece.Shape, draw2.Look{Style: s.styleOf(b, color), Sensor: b.sensor, Touched: s.sensed[b.Body] > 0, OneWay: b.oneWay})
		}
	}
}
