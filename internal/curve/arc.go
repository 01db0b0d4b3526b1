package curve

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// Arc picks one of the four elliptical arcs that join two points.
type Arc struct {
	Radii    geom.Vec2
	Rotation float64 // of the ellipse's axes, in radians
	Large    bool    // more than half of the ellipse
	Sweep    bool    // the way angles turn
}

// ArcTo adds an arc. As in SVG, radii too small to reach are scaled up until they
// do, and a radius of zero gives a line.
func (p *Path) ArcTo(arc Arc, to geom.Vec2) {
	if to == p.pen {
		return
	}
	// Work where the ellipse is the unit circle, and the chord runs from -half to half.
	rx, ry := math.Abs(arc.Radii.X), math.Abs(arc.Radii.Y)
	half := to.Sub(p.pen).Scale(0.5).Rotate(-arc.Rotation)
	half = geom.V(half.X/rx, half.Y/ry)
	sin := half.Len() // of half the angle that the chord spans
	if !(sin > 1e-9) || math.IsInf(sin, 0) {
		p.LineTo(to)
		return
	}
	if sin > 1 {
		rx, ry, half, sin = rx*sin, ry*sin, half.Unit(), 1
	}
	cos := math.Sqrt(1 - float64(sin*sin))
	if arc.Large {
		cos = -cos
	}
	way := 1.0
	if !arc.Sweep {
		way = -1
	}
	center := half.Unit().Perp().Scale(way * cos)
	angle := 2 * geom.V(cos, sin).Angle()

	middle, xAxis, yAxis := p.pen.Lerp(to, 0.5), geom.Polar(rx, arc.Rotation), geom.Polar(ry, arc.Rotation).Perp()
	place := func(spoke geom.Vec2) geom.Vec2 {
		at := center.Add(spoke)
		return middle.Add(xAxis.Scale(at.X)).Add(yAxis.Scale(at.Y))
	}
	// A cubic whose handles are 4/3 tan(θ/4) long strays from an eighth of a circle
	// by four millionths of the radius.
	count := math.Ceil(angle/(math.Pi/4) - 1e-9)
	step := way * angle / count
	quarter := geom.Polar(1, step/4)
	handle := 4 * quarter.Y / (3 * quarter.X)
	spoke := half.Add(center).Scale(-1)
	for i := 1.0; i <= count; i++ {
		next := spoke.Rotate(step)
		end := to
		if i < count {
			end = place(next)
		}
		p.CubicTo(place(spoke.Add(spoke.Perp().Scale(handle))), place(next.Sub(next.Perp().Scale(handle))), end)
		if c := &p.contours[len(p.contours)-1]; i > 1 {
			c.starts = c.starts[:len(c.starts)-1]
		}
		spoke = next
	}
}
