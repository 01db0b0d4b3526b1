package polygon

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

// Polyline is a run of points. If it is closed, its last joins its first.
type Polyline struct {
	Points []geom.Vec2
	Closed bool
}

// unrolled returns the points in the order walked, the first again if l is closed.
func (l Polyline) unrolled() []geom.Vec2 {
	if l.Closed && len(l.Points) > 0 {
		return slices.Concat(l.Points, l.Points[:1])
	}
	return l.Points
}

// Length returns the distance along l.
func (l Polyline) Length() (length float64) {
	for i := 1; i < len(l.Points); i++ {
		length += l.Points[i].Dist(l.Points[i-1])
	}
	if l.Closed && len(l.Points) > 0 {
		length += l.Points[0].Dist(l.Points[len(l.Points)-1])
	}
	return length
}

// Perimeter returns the length of all of some rings.
func Perimeter(rings ...geom.Polygon) (length float64) {
	for _, ring := range rings {
		length += Polyline{ring, true}.Length()
	}
	return length
}

// Dash cuts a line into dashes. The pattern holds the lengths of a dash and a gap
// by turns, which are not all zero, and the line starts at a distance phase into it.
func (j *Job) Dash(line Polyline, pattern []float64, phase float64) []Polyline {
	if len(pattern)%2 == 1 {
		pattern = slices.Concat(pattern, pattern)
	}
	period := 0.0
	for _, length := range pattern {
		period += length
	}
	j.spend(int64(len(pattern)))
	// The pattern's entry number k ends at the distance left ahead.
	k, left := 0, pattern[0]-math.Mod(math.Mod(phase, period)+period, period)
	for left < 0 {
		k++
		left += pattern[k%len(pattern)]
	}
	startsDrawn := k%2 == 0

	var dashes []Polyline
	points := line.unrolled()
	run := []geom.Vec2{points[0]}
	for i, to := range points[1:] {
		from := points[i]
		length, along := from.Dist(to), to.Sub(from).Unit()
		for ; left < length; left += pattern[k%len(pattern)] {
			if !j.spend(4 * cornerCost) {
				return nil
			}
			at := from.Add(along.Scale(left))
			if k%2 == 0 { // even a dash of no length needs a direction, for its caps
				dashes = append(dashes, Polyline{Points: append(run, from.Add(along.Scale(left+float64(period*1e-9))))})
			}
			k, run = k+1, []geom.Vec2{at}
		}
		left, run = left-length, append(run, to)
	}
	switch {
	case k%2 == 1:
		return dashes
	case startsDrawn && len(dashes) == 0:
		return []Polyline{line}
	case startsDrawn && line.Closed:
		dashes[0].Points = append(run, dashes[0].Points...)
		return dashes
	}
	return append(dashes, Polyline{Points: run})
}
