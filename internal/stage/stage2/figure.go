package stage2

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/draw2"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/outline"
	"github.com/jostle/jostle/phys2d"
)

// solid returns the rigid shape of a figure. Every hollow corner costs a convex
// part, so it leaves out the detail that no one would see things miss.
func (s *Stage) solid(f *figure.Figure, scale float64) phys2d.Shape {
	if shape, known := s.solids[f]; known && scale == 1 {
		return shape
	}
	o := f.Outline.Scale(scale, scale)
	tolerance := min(o.Bounds().Size().Len()/500, 0.01*s.world.Config().UnitsPerMeter)
	if coarse, err := outline.Simplify(o, tolerance); err == nil { // or else the world says what is wrong
		o = coarse
	}
	shape := phys2d.Outline(o)
	if scale == 1 {
		s.solids[f] = shape
	}
	return shape
}

// placeFigure returns a part's figure in its body's frame, or nil if it has a plain shape.
func placeFigure(p *scenefile.Part2, scale float64) *figure.Figure {
	f, pose := p.Figure(), phys2d.Pose{Position: p.At.Scale(scale), Angle: float64(p.Angle)}
	if f == nil || scale == 1 && pose == (phys2d.Pose{}) {
		return f
	}
	return new(f.Map(placer(pose, scale)))
}

// placer returns a function that enlarges points and puts them at a pose.
func placer(pose phys2d.Pose, scale float64) func(geom.Vec2) geom.Vec2 {
	x := geom.Polar(scale, pose.Angle)
	return func(p geom.Vec2) geom.Vec2 { return pose.Position.Add(x.Scale(p.X)).Add(x.Perp().Scale(p.Y)) }
}

// drawFigure draws a rigid outline as one shape, whatever parts it was cut into.
func (s *Stage) drawFigure(l *display.List, b *body, p piece, color display.Color) {
	move, art := placer(b.Pose(), 1), p.figure.Art
	color = cmp.Or(p.figure.Color, color)
	style, def := s.styleOf(b, color), p.def()
	switch {
	case b.sensor || def.Sensor:
		style, art = draw2.SensorStyle(color, s.sensed[b.Body] > 0), nil
	case cmp.Or(def.OneWay, b.oneWay) != geom.Vec2{}:
		style = display.Style{Fill: color.Fade(0.3), Stroke: color}
	}
	if art == nil {
		s.region = polygon.Copy(s.region, p.figure.Outline, move)
		l.Region(s.region, 0, style)
	}
	for _, paint := range art {
		s.region = polygon.Copy(s.region, paint.Outline, move)
		drawPaint(l, s.region, paint.Color)
	}
}

// def returns the settings that all of a piece's parts share.
func (p piece) def() phys2d.PartDef {
	for part := range p.Parts() {
		return part.Def()
	}
	return phys2d.PartDef{}
}

// drawPaint spreads paint a little, or the backdrop would show between areas that meet.
func drawPaint(l *display.List, area geom.Outline, color display.Color) {
	l.Region(area, l.Unit()/4, display.Style{Fill: color})
}
