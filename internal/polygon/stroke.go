package polygon

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

// Cap is the shape of a stroke's end.
type Cap int

// The caps, as SVG defines them.
const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// Join is the shape of the outside of a stroke's corner.
type Join int

// The joins, as SVG defines them.
const (
	MiterJoin Join = iota
	RoundJoin
	BevelJoin
)

// The angle that one edge of a round cap or join spans lies between these.
const (
	minArcStep = math.Pi / 32
	maxArcStep = math.Pi / 12
)

// Pen draws along lines.
type Pen struct {
	Width      float64
	Cap        Cap
	Join       Join
	MiterLimit float64 // in widths; a longer miter is bevelled
	Tolerance  float64 // how far a round cap or join may stray
}

// Stroke returns rings that enclose, under [NonZero], what a pen draws along lines.
func (j *Job) Stroke(lines []Polyline, pen Pen) (rings []geom.Polygon) {
	for _, line := range lines {
		for _, ring := range pen.rings(line) {
			if rings = append(rings, ring); !j.Afford(len(ring)) {
				return nil
			}
		}
	}
	return rings
}

// rings outlines one stroke. That is a rectangle on each segment, with wedges at
// corners and ends. Where two of those abut their edges cancel, and the rings are
// what is left of the sum.
func (p Pen) rings(line Polyline) []geom.Polygon {
	out := slices.Compact(slices.Clone(line.Points))
	if n := len(out); line.Closed && n > 1 && out[0] == out[n-1] {
		out = out[:n-1]
	}
	back := slices.Clone(out)
	slices.Reverse(back)
	half := p.Width / 2
	switch {
	case len(out) == 0:
		return nil
	case len(out) == 1:
		return []geom.Polygon{p.appendCap(p.appendCap(nil, out[0], geom.V(half, 0)), out[0], geom.V(-half, 0))}
	case line.Closed:
		return []geom.Polygon{p.appendLoop(nil, out, half), p.appendLoop(nil, back, half)}
	}
	var ring geom.Polygon
	for _, points := range [...][]geom.Vec2{out, back} {
		last := len(points) - 1
		for i := 1; i < last; i++ {
			ring = p.appendJoin(ring, points[i-1], points[i], points[i+1], half)
		}
		ring = p.appendCap(ring, points[last], points[last].Sub(points[last-1]).Unit().Scale(half))
	}
	return []geom.Polygon{ring}
}

// appendLoop appends the way around a loop, at a distance to its right.
func (p Pen) appendLoop(ring geom.Polygon, loop []geom.Vec2, distance float64) geom.Polygon {
	n := len(loop)
	for i, corner := range loop {
		ring = p.appendJoin(ring, loop[(i+n-1)%n], corner, loop[(i+1)%n], distance)
	}
	return ring
}

// appendJoin appends the way past a corner, at a distance to its right.
func (p Pen) appendJoin(ring geom.Polygon, before, corner, after geom.Vec2, distance float64) geom.Polygon {
	in, out := corner.Sub(before).Unit(), after.Sub(corner).Unit()
	sin, cos := in.Cross(out), in.Dot(out)
	from, to := in.Perp().Scale(-distance), out.Perp().Scale(-distance)
	miter := corner.Add(from.Add(to).Scale(1 / (1 + cos))) // where the two sides meet
	switch {
	case sin*distance < 0: // the inside of the corner
		if cos > 0 && 2*math.Abs(sin*distance) < min(corner.Dist(before), corner.Dist(after)) {
			return append(ring, miter) // this cuts off only what both rectangles cover
		}
		return append(ring, corner.Add(from), corner, corner.Add(to))
	case cos > 0.999, p.Join == MiterJoin && (1+cos)*p.MiterLimit*p.MiterLimit >= 2:
		return append(ring, miter)
	case p.Join == RoundJoin:
		return p.appendArc(ring, corner, from, to, geom.V(cos, math.Abs(sin)).Angle())
	}
	return append(ring, corner.Add(from), corner.Add(to))
}

// appendCap appends the way around an end, from its right to its left. Ahead
// points along the line, and is half a width long.
func (p Pen) appendCap(ring geom.Polygon, end, ahead geom.Vec2) geom.Polygon {
	left := ahead.Perp()
	switch p.Cap {
	case RoundCap:
		return p.appendArc(ring, end, left.Scale(-1), left, math.Pi)
	case SquareCap:
		end = end.Add(ahead)
	}
	return append(ring, end.Sub(left), end.Add(left))
}

// appendArc appends an anticlockwise arc between two spokes that are an angle apart.
func (p Pen) appendArc(ring geom.Polygon, center, from, to geom.Vec2, angle float64) geom.Polygon {
	step := 4 * math.Sqrt(p.Tolerance/p.Width) // a chord strays by width × step² / 16
	steps := math.Ceil(angle / min(max(step, minArcStep), maxArcStep))
	for i := 0.0; i < steps; i++ {
		ring = append(ring, center.Add(from.Rotate(angle*i/steps)))
	}
	return append(ring, center.Add(to))
}
