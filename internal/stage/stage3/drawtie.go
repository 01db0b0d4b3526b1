package stage3

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys3d"
)

func (s *Stage) drawSpring(l *display.List3, spring *spring) {
	a, b := spring.Ends()
	if spring.coiled {
		s.drawCoil(l, a.Position(), b.Position(), spring.Length(), spring.Shade())
	} else {
		l.Capsule(a.Position(), b.Position(), max(spring.radius, 1.2*l.Unit()), display.Look{Color: spring.Shade()})
	}
	drawPin(l, a, spring.radius)
	drawPin(l, b, spring.radius)
}

// drawPin marks the end of a tie of some radius, if it is fixed.
func drawPin(l *display.List3, end phys3d.Anchor, radius float64) {
	if !end.Body().Valid() && !end.Particle().Valid() {
		l.Sphere(end.Position(), geom.Rotation{}, max(4*l.Unit(), 1.5*radius), display.Look{Color: display.Chalk})
	}
}

// drawCoil draws a helix whose turns depend on its length at rest, so that they
// spread as it stretches.
func (s *Stage) drawCoil(l *display.List3, a, b geom.Vec3, rest float64, color display.Color) {
	const (
		lead    = 0.12 // the share at each end that is straight
		perTurn = 6    // points
	)
	unit, frame := l.Unit(), geom.TurnBetween(geom.Vec3{Z: 1}, b.Sub(a))
	count := perTurn * int(min(max(rest/(14*unit), 4), 20))
	from, to := a.Lerp(b, lead), b.Lerp(a, lead)
	s.points = append(s.points[:0], a, from)
	for i := range count {
		out := geom.Polar(7*unit, 2*math.Pi*float64(i)/perTurn)
		s.points = append(s.points, from.Lerp(to, (float64(i)+0.5)/float64(count)).Add(frame.Rotate(geom.V3(out.X, out.Y, 0))))
	}
	s.points = append(s.points, to, b)
	l.Tube(s.points, 1.2*unit, display.Look{Color: color})
}

// drawJoint shows a joint by what would make it: a rod, a coil, a rail, an axle or a knuckle.
func (s *Stage) drawJoint(l *display.List3, j *joint) {
	a, b := j.Ends()
	from, to, unit, look := a.Position(), b.Position(), l.Unit(), display.Look{Color: j.Color}
	axis := a.Body().Rotation().Rotate(j.axis)
	switch j.def.Kind {
	case phys3d.Distance:
		if j.Spring.Hertz > 0 || j.def.Stiffness > 0 && j.def.Stiffness < 1 {
			s.drawCoil(l, from, to, j.def.At.Dist(j.def.To), j.Color)
		} else {
			l.Capsule(from, to, 1.5*unit, look)
		}
		l.Sphere(from, geom.Rotation{}, 3.5*unit, look)
		l.Sphere(to, geom.Rotation{}, 3.5*unit, look)
	case phys3d.Slider:
		if j.Limits != (phys3d.Limits{}) {
			from, to = from.Add(axis.Scale(j.Limits.Min)), from.Add(axis.Scale(j.Limits.Max))
		}
		l.Capsule(from, to, 1.5*unit, look)
	case phys3d.Wheel:
		l.Capsule(from, to, 1.5*unit, look)
	case phys3d.Hinge:
		l.Capsule(to.Sub(axis.Scale(9*unit)), to.Add(axis.Scale(9*unit)), 2.5*unit, look)
	case phys3d.Ball:
		l.Sphere(to, geom.Rotation{}, 4*unit, look)
	case phys3d.Weld:
	}
}
