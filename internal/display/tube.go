package display

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
)

// Tube adds a rope or a coil: a smooth tube through the points, with blunt ends.
func (l *List3) Tube(points []geom.Vec3, radius float64, look Look) {
	const sides = 8
	if len(points) < 2 || look.Color.A == 0 || !(radius > 0) || !finite(radius) || !finite3(points...) {
		return
	}
	l.path = appendCurve(l.path[:0], points)
	l.extend(geom.BoxAround(points...).Grow(radius))
	m, last := l.looseModel(look.Color), len(l.path)-1

	along, out := geom.Vec3{Y: 1}, geom.Vec3{}
	// ring is at a latitude of the sphere round a point.
	ring := func(at geom.Vec3, sin, cos float64) {
		const half = math.Sqrt2 / 2
		side := along.Cross(out)
		for _, p := range [sides][2]float64{{1, 0}, {half, half}, {0, 1}, {-half, half}, {-1, 0}, {-half, -half}, {0, -1}, {half, -half}} {
			normal := out.Scale(cos * p[0]).Add(side.Scale(cos * p[1])).Add(along.Scale(sin))
			m.addVertex(at.Add(normal.Scale(radius)), normal, look)
		}
	}
	for i, at := range l.path {
		// Each ring is turned as little as it can be from the last, so that the tube does not twist.
		along = cmp.Or(l.path[min(i+1, last)].Sub(l.path[max(i-1, 0)]).Unit(), along)
		if out = out.Sub(along.Scale(out.Dot(along))); out.Len() < 1e-3 {
			out = across(along)
		}
		out = out.Unit()
		if i == 0 {
			ring(at, -1, 0)
			ring(at, -0.6, 0.8)
		}
		ring(at, 0, 1)
	}
	ring(l.path[last], 0.6, 0.8)
	ring(l.path[last], 1, 0)
	m.stitch(len(l.path)+4, sides)
}

// appendCurve appends the points, and more between them wherever they bend. The
// curve is a cubic whose tangents are as long as each stretch, so that a short
// stretch beside a long one does not overshoot.
func appendCurve(path, points []geom.Vec3) []geom.Vec3 {
	const most = 6 // pieces to a stretch
	last := len(points) - 1
	tangent := func(i int) geom.Vec3 { return points[min(i+1, last)].Sub(points[max(i-1, 0)]).Unit() }
	for i, a := range points[:last] {
		b := points[i+1]
		chord, length := b.Sub(a), a.Dist(b)
		leave, arrive := tangent(i).Scale(length).Sub(chord), chord.Sub(tangent(i+1).Scale(length))
		pieces := 1
		if length > 0 {
			pieces += int(min(16*(leave.Len()+arrive.Len())/length, most-1))
		}
		for k := range pieces {
			t := float64(k) / float64(pieces)
			path = append(path, a.Lerp(b, t).Add(leave.Lerp(arrive, t).Scale(t*(1-t))))
		}
	}
	return append(path, points[last])
}
