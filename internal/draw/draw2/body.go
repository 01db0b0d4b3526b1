package draw2

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys2d"
)

// A Look is how a body's parts are painted, unless they are sensors or one-way themselves.
type Look struct {
	display.Style
	Sensor, Touched bool
	OneWay          geom.Vec2
}

// Parts draws each convex part of a shape, which is all or some of a body's.
func (b *Brush) Parts(l *display.List, body phys2d.Body, shape phys2d.Shape, look Look) {
	pose, color := body.Pose(), look.Fill
	for part := range shape.Parts() {
		b.points = part.AppendPoints(b.points[:0], pose)
		style, radius := look.Style, part.Radius()
		sensor := look.Sensor || part.Def().Sensor
		if sensor {
			style = SensorStyle(color, look.Touched)
		}
		solidSide := cmp.Or(part.Def().OneWay, look.OneWay)
		if solidSide != (geom.Vec2{}) && !sensor {
			style = display.Style{Fill: color.Fade(0.3)}
		}

		switch {
		case len(b.points) == 1 && body.Kind() != phys2d.Static && !sensor && radius > 12*l.Unit():
			l.Wheel(b.points[0], radius, pose.Angle, style)
		case len(b.points) == 2 && radius == 0:
			l.Line(b.points[0], b.points[1], 3*l.Unit(), color)
		default:
			l.Polygon(b.points, radius, style)
		}
		drawSolidSide(l, b.points, radius, solidSide.Rotate(pose.Angle).Unit(), color)
	}
}

// SensorStyle is that of a sensor, which lights up while something is in it.
func SensorStyle(color display.Color, touched bool) display.Style {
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
