package draw3

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys3d"
)

// Spring draws a spring as a coil, or else as a cord of some radius.
func (b *Brush) Spring(l *display.List3, s phys3d.Spring, coiled bool, radius float64, color display.Color) {
	from, to := s.Ends()
	if coiled {
		b.coil(l, from.Position(), to.Position(), s.Length(), color)
	} else {
		l.Capsule(from.Position(), to.Position(), max(radius, 1.2*l.Unit()), display.Look{Color: color})
	}
	Pin(l, from, radius)
	Pin(l, to, radius)
}

// Pin marks the end of a tie of some radius, if it is fixed.
func Pin(l *display.List3, end phys3d.Anchor, radius float64) {
	if !end.Body().Valid() && !end.Particle().Valid() {
		l.Sphere(end.Position(), geom.Rotation{}, max(4*l.Unit(), 1.5*radius), display.Look{Color: display.Chalk})
	}
}

// coil draws a helix whose turns depend on its length at rest, so that they
// spread as it stretches.
func (b *Brush) coil(l *display.List3, start, end geom.Vec3, rest float64, color display.Color) {
	const (
		lead    = 0.12 // the share at each end that is straight
		perTurn = 6    // points
	)
	unit, frame := l.Unit(), geom.TurnBetween(geom.Vec3{Z: 1}, end.Sub(start))
	count := perTurn * int(min(max(rest/(14*unit), 4), 20))
	from, to := start.Lerp(end, lead), end.Lerp(start, lead)
	b.points = append(b.points[:0], start, from)
	for i := range count {
		out := geom.Polar(7*unit, 2*math.Pi*float64(i)/perTurn)
		b.points = append(b.points, from.Lerp(to, (float64(i)+0.5)/float64(count)).Add(frame.Rotate(geom.V3(out.X, out.Y, 0))))
	}
	b.points = append(b.points, to, end)
	l.Tube(b.points, 1.2*unit, display.Look{Color: color})
}

// A Joint is a joint with what its world does not tell of it, which may be left zero.
type Joint struct {
	phys3d.Joint
	Color  display.Color
	Coil   float64       // the length at rest of a distance joint that is springy
	Axis   geom.Vec3     // of a hinge or a slider, in a's frame
	Limits phys3d.Limits // of a slider
}

// Joint shows a joint by what would make it: a rod, a coil, a rail, an axle or a knuckle.
func (b *Brush) Joint(l *display.List3, j Joint) {
	onA, onB := j.Ends()
	from, to, unit, look := onA.Position(), onB.Position(), l.Unit(), display.Look{Color: j.Color}
	axis := j.Axis
	if a := onA.Body(); a.Valid() {
		axis = a.Rotation().Rotate(axis)
	}
	switch j.Kind() {
	case phys3d.Distance:
		if j.Coil > 0 {
			b.coil(l, from, to, j.Coil, j.Color)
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
