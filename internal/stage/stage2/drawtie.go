package stage2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys2d"
)

func (s *Stage) drawSpring(l *display.List, spring *spring) {
	a, b := spring.Ends()
	if spring.coiled {
		s.drawCoil(l, a.Position(), b.Position(), spring.Length(), spring.Shade())
	} else {
		l.Line(a.Position(), b.Position(), 2*max(spring.radius, l.Unit()), spring.Shade())
	}
}

// drawPins marks the ends of a spring that are fixed.
func (s *spring) drawPins(l *display.List) {
	a, b := s.Ends()
	for _, end := range [...]phys2d.Anchor{a, b} {
		if !end.Body().Valid() && !end.Particle().Valid() {
			l.Dot(end.Position(), max(4*l.Unit(), 1.5*s.radius), display.Chalk)
		}
	}
}

// drawCoil draws a zigzag whose turns depend on its length at rest, so that
// they spread as it stretches.
func (s *Stage) drawCoil(l *display.List, a, b geom.Vec2, rest float64, color display.Color) {
	const lead = 0.12 // the share at each end that is straight
	unit := l.Unit()
	bends := int(min(max(rest/(9*unit), 6), 40))
	side := b.Sub(a).Unit().Perp().Scale(7 * unit)
	from, to := a.Lerp(b, lead), b.Lerp(a, lead)
	s.points = append(s.points[:0], a, from)
	for i := range bends {
		side = side.Scale(-1)
		s.points = append(s.points, from.Lerp(to, (float64(i)+0.5)/float64(bends)).Add(side))
	}
	s.points = append(s.points, to, b)
	l.Polyline(s.points, 2*unit, color)
}

// drawLinkage draws the part of a joint that lies behind its bodies.
func (s *Stage) drawLinkage(l *display.List, j *joint) {
	if j.Color.A == 0 {
		return
	}
	a, b := j.Ends()
	from, to, color := a.Position(), b.Position(), j.Color.Mix(l.Backdrop(), 0.35)
	switch j.def.Kind {
	case phys2d.Distance:
		if j.Spring.Hertz > 0 || j.def.Stiffness > 0 && j.def.Stiffness < 1 {
			s.drawCoil(l, from, to, j.def.At.Dist(j.def.To), color)
		} else {
			l.Line(from, to, 3*l.Unit(), color)
		}
	case phys2d.Slider:
		if limits := j.Limits; limits != (phys2d.Limits{}) {
			axis := j.axis.Rotate(a.Body().Angle())
			from, to = from.Add(axis.Scale(limits.Min)), from.Add(axis.Scale(limits.Max))
		}
		l.Line(from, to, 3*l.Unit(), color)
	case phys2d.Wheel:
		l.Line(from, to, 3*l.Unit(), color)
	case phys2d.Hinge, phys2d.Weld:
	}
}

// drawPins draws the part of a joint that lies over its bodies.
func (j *joint) drawPins(l *display.List) {
	a, b := j.Ends()
	unit, style := l.Unit(), display.Painted(j.Color)
	switch {
	case j.Color.A == 0:
	case j.rivet && a.Body().Valid() && b.Body().Valid():
		l.Dot(b.Position(), 1.6*unit, j.Color)
	case j.rivet:
		l.Dot(b.Position(), 4*unit, display.Chalk)
	case j.def.Kind == phys2d.Weld:
		arm, at := geom.Polar(5*unit, b.Body().Angle()), b.Position()
		l.Polygon([]geom.Vec2{at.Add(arm), at.Add(arm.Perp()), at.Sub(arm), at.Sub(arm.Perp())}, 0, style)
	case j.def.Kind == phys2d.Distance:
		l.Disc(a.Position(), 4*unit, style)
		fallthrough
	default:
		l.Disc(b.Position(), 4*unit, style)
	}
}
