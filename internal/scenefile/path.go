package scenefile

import (
	"iter"

	"github.com/jostle/jostle/geom"
)

// spline returns a fine line along a smooth curve through two or more points. Between
// each pair it is a cubic whose tangents are as long as the stretch, so that a short
// stretch beside a long one does not overshoot.
func spline(points []geom.Vec3) (line []geom.Vec3) {
	const pieces = 64 // to a stretch
	last := len(points) - 1
	tangent := func(i int) geom.Vec3 {
		return points[min(i+1, last)].Sub(points[i]).Unit().Add(points[i].Sub(points[max(i-1, 0)]).Unit()).Unit()
	}
	for i, a := range points[:last] {
		b := points[i+1]
		chord := b.Sub(a)
		leave, arrive := tangent(i).Scale(chord.Len()).Sub(chord), chord.Sub(tangent(i+1).Scale(chord.Len()))
		for k := range pieces {
			t := float64(float64(k) / pieces)
			line = append(line, a.Lerp(b, t).Add(leave.Lerp(arrive, t).Scale(t*(1-t))))
		}
	}
	return append(line, points[last])
}

// Spaced lists some points that are evenly spaced along a line through two or more,
// from its start to its end, each with the way that the line runs there.
func Spaced(line []geom.Vec3, count int) iter.Seq2[geom.Vec3, geom.Vec3] {
	return func(yield func(at, way geom.Vec3) bool) {
		along := make([]float64, len(line)) // the length up to each point
		for i := 1; i < len(line); i++ {
			along[i] = along[i-1] + line[i].Dist(line[i-1])
		}
		next, length := 1, along[len(line)-1]
		for i := range count {
			goal := length * float64(i) / float64(max(count-1, 1))
			for next < len(line)-1 && (along[next] < goal || along[next] == along[next-1]) {
				next++
			}
			way := line[next].Sub(line[next-1]).Unit()
			if !yield(line[next-1].Add(way.Scale(goal-along[next-1])), way) {
				return
			}
		}
	}
}
