package stage2

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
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
	pose := b.Pose()
	for _, piece := range b.pieces {
		color := stage.ColorOr(piece.color, b.color)
		if color.A == 0 {
			continue
		}
		if piece.figure != nil {
			s.drawFigure(l, b, piece, color)
			continue
		}
		for part := range piece.Parts() {
			s.points = part.AppendPoints(s.points[:0], pose)
			style, radius := s.styleOf(b, color), part.Radius()
			sensor := b.sensor || part.Def().Sensor
			if sensor {
				style = sensorStyle(color, s.sensed[b.Body] > 0)
			}
			solidSide := cmp.Or(part.Def().OneWay, b.oneWay)
			if solidSide != (geom.Vec2{}) && !sensor {
				style = display.Style{Fill: color.Fade(0.3)}
			}

			switch {
			case len(s.points) == 1 && b.Kind() != phys2d.Static && !sensor && radius > 12*l.Unit():
				l.Wheel(s.points[0], radius, pose.Angle, style)
			case len(s.points) == 2 && radius == 0:
				l.Line(s.points[0], s.points[1], 3*l.Unit(), color)
			default:
				l.Polygon(s.points, radius, style)
			}
			drawSolidSide(l, s.points, radius, solidSide.Rotate(pose.Angle).Unit(), color)
		}
	}
}

func sensorStyle(color display.Color, touched bool) display.Style {
	if touched {
		return display.Style{Fill: color.Fade(0.4), Stroke: color}
	}
	return display.Style{Fill: color.Fade(0.06), Stroke: color.Fade(0.45)}
}

// drawSolidSide marks the edges of a one-way part that face the given way.
func drawSolidSide(l *display.List, corners []geom.Vec2, radius float64, side geom.Vec2, color display.Color) {
	half := float64(1.5 * l.Unit())
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if normal := a.Sub(b).Perp().Unit(); normal.Dot(side) > 0.5 {
			out := normal.Scale(radius - half)
			l.Line(a.Add(out), b.Add(out), 2*half, color)
		}
	}
}
