package stage2

import (
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/draw2"
	"github.com/jostle/jostle/internal/stage"
)

// countSensed follows what is in each sensor, so that it can light up.
func (s *Stage) countSensed() {
	events := s.world.Events()
	for _, touch := range events.Begin {
		s.sensed.Count(touch.A, touch.Sensor, 1)
	}
	for _, touch := range events.End {
		s.sensed.Count(touch.A, touch.Sensor, -1)
	}
}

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
