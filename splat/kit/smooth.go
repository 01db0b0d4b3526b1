package kit

import "github.com/jostle/jostle/geom"

// Smooth returns a fine line along a curve through the points, for [Tube], [Lathe] or [Extrude].
// A point that is given twice in a row is a corner. If the last is the first, the curve is a loop.
func Smooth[V interface {
	geom.Vec2 | geom.Vec3
	Add(V) V
	Sub(V) V
	Scale(float64) V
	Lerp(V, float64) V
	Len() float64
	Unit() V
}](points ...V) (line []V) {
	if len(points) < 3 {
		return append(line, points...)
	}
	last := len(points) - 1
	tangent := func(i int) V {
		before, after := max(i-1, 0), min(i+1, last)
		if points[0] == points[last] && i%last == 0 {
			before, after = last-1, 1
		}
		return points[after].Sub(points[i]).Unit().Add(points[i].Sub(points[before]).Unit()).Unit()
	}
	// Each stretch is a cubic with tangents as long as itself, in more pieces the more it turns.
	for i, a := range points[:last] {
		b := points[i+1]
		if a == b {
			continue
		}
		chord := b.Sub(a)
		leave, arrive := tangent(i).Scale(chord.Len()).Sub(chord), chord.Sub(tangent(i+1).Scale(chord.Len()))
		pieces := 2
		if turn := (leave.Len() + arrive.Len()) / chord.Len(); turn < 5 { // as it is for all finite points
			pieces += int(turn * 14)
		}
		for k := range pieces {
			t := float64(k) / float64(pieces)
			line = append(line, a.Lerp(b, t).Add(leave.Lerp(arrive, t).Scale(t*(1-t))))
		}
	}
	return append(line, points[last])
}
