package svg

import (
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/curve"
)

// parsePath reads path data. At a mistake it returns false, with the path so far,
// which SVG says to draw.
func parsePath(data string) (*curve.Path, bool) {
	r := pathReader{scanner: scanner{rest: data}}
	command := ""
	for count := 0; r.more() && !r.path.Full(); count++ {
		switch {
		case r.span(0, "MmZzLlHhVvCcSsQqTtAa", 1) == 1:
			command = r.take(1)
		case command == "M":
			command = "L"
		case command == "m":
			command = "l"
		case command == "Z", command == "z":
			return &r.path, false
		}
		upper := strings.ToUpper(command)
		if count == 0 && upper != "M" {
			return &r.path, false
		}
		if add := r.segment(upper[0], upper != command); !r.failed {
			add()
		}
	}
	return &r.path, !r.failed
}

type pathReader struct {
	scanner
	path curve.Path
	// The way from the last control point to the pen, if the last segment was of
	// that kind. A smooth segment goes on in the same way.
	cubicWay, quadWay geom.Vec2
}

// segment reads a command's arguments, and returns the step that adds it to the path.
func (r *pathReader) segment(command byte, relative bool) (add func()) {
	pen, base := r.path.Pen(), geom.Vec2{}
	if relative {
		base = pen
	}
	point := func() geom.Vec2 { return base.Add(r.point()) }
	first, control := pen.Add(r.cubicWay), pen.Add(r.quadWay)
	r.cubicWay, r.quadWay = geom.Vec2{}, geom.Vec2{}

	to := pen
	switch command {
	case 'Z':
		return r.path.Close
	case 'M':
		to = point()
		return func() { r.path.MoveTo(to) }
	case 'C', 'S':
		if command == 'C' {
			first = point()
		}
		second, to := point(), point()
		r.cubicWay = to.Sub(second)
		return func() { r.path.CubicTo(first, second, to) }
	case 'Q', 'T':
		if command == 'Q' {
			control = point()
		}
		to = point()
		r.quadWay = to.Sub(control)
		return func() { r.path.QuadTo(control, to) }
	case 'A':
		arc := curve.Arc{Radii: r.point(), Rotation: radians(r.number()), Large: r.flag(), Sweep: r.flag()}
		to = point()
		return func() { r.path.ArcTo(arc, to) }
	case 'H':
		to.X = base.X + r.number()
	case 'V':
		to.Y = base.Y + r.number()
	default:
		to = point()
	}
	return func() { r.path.LineTo(to) }
}
