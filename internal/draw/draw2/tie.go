package draw2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys2d"
)

// Spring draws a spring as a coil, or else as a cord of some radius.
func (b *Brush) Spring(l *display.List, s phys2d.Spring, coiled bool, radius float64, color display.Color) {
	from, to := s.Ends()
	if coiled {
		b.coil(l, from.Position(), to.Position(), s.Length(), color)
	} else {
		l.Line(from.Position(), to.Position(), 2*max(radius, l.Unit()), color)
	}
}

// SpringPins marks the ends of a spring of some radius that are fixed.
func SpringPins(l *display.List, s phys2d.Spring, radius float64) {
	a, b := s.Ends()
	for _, end := range [...]phys2d.Anchor{a, b} {
		if !end.Body().Valid() && !end.Particle().Valid() {
			l.Dot(end.Position(), max(4*l.Unit(), 1.5*radius), display.Chalk)
		}
	}
}

// coil draws a zigzag whose turns depend on its length at rest, so that
// they spread as it stretches.
func (b *Brush) coil(l *display.List, start, end geom.Vec2, rest float64, color display.Color) {
	const lead = 0.12 // the share at each end that is straight
	unit := l.Unit()
	bends := int(min(max(rest/(9*unit), 6), 40))
	side := end.Sub(start).Unit().Perp().Scale(7 * unit)
	from, to := start.Lerp(end, lead), end.Lerp(start, lead)
	b.points = append(b.points[:0], start, from)
	for i := range bends {
		side = side.Scale(-1)
		b.points = append(b.points, from.Lerp(to, (float64(i)+0.5)/float64(bends)).Add(side))
	}
	b.points = append(b.points, to, end)
	l.Polyline(b.points, 2*unit, color)
}

// A Joint is a joint with what its world does not tell of it, which may be left zero.
type Joint struct {
	phys2d.Joint
	Color  display.Color
	Coil   float64       // the length at rest of a distance joint that is springy
	Axis   geom.Vec2     // of a slider, in a's frame
	Limits phys2d.Limits // likewise of a slider
	Rivet  bool          // whether it is one of a chain's many
}

// Linkage draws the part of a joint that lies behind its bodies.
func (b *Brush) Linkage(l *display.List, j Joint) {
	if j.Color.A == 0 {
		return
	}
	onA, onB := j.Ends()
	from, to, color := onA.Position(), onB.Position(), j.Color.Mix(l.Backdrop(), 0.35)
	switch kind := j.Kind(); {
	case kind == phys2d.Hinge || kind == phys2d.Weld:
	case kind == phys2d.Distance && j.Coil > 0:
		b.coil(l, from, to, j.Coil, color)
	case kind == phys2d.Slider && j.Limits != phys2d.Limits{}:
		axis := j.Axis.Rotate(onA.Body().Angle())
		l.Line(from.Add(axis.Scale(j.Limits.Min)), from.Add(axis.Scale(j.Limits.Max)), 3*l.Unit(), color)
	default:
		l.Line(from, to, 3*l.Unit(), color)
	}
}

// JointPins draws the part of a joint that lies over its bodies.
func JointPins(l *display.List, j Joint) {
	a, b := j.Ends()
	unit, style := l.Unit(), display.Painted(j.Color)
	switch {
	case j.Color.A == 0:
	case j.Rivet && a.Body().Valid() && b.Body().Valid():
		l.Dot(b.Position(), 1.6*unit, j.Color)
	case j.Rivet:
		l.Dot(b.Position(), 4*unit, display.Chalk)
	case j.Kind() == phys2d.Weld:
		arm, at := geom.Polar(5*unit, b.Body().Angle()), b.Position()
		l.Polygon([]geom.Vec2{at.Add(arm), at.Add(arm.Perp()), at.Sub(arm), at.Sub(arm.Perp())}, 0, style)
	case j.Kind() == phys2d.Distance:
		l.Disc(a.Position(), 4*unit, style)
		fallthrough
	default:
		l.Disc(b.Position(), 4*unit, style)
	}
}
