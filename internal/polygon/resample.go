package polygon

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

// sharp is the cosine of the turn past which a corner is kept: 30 degrees, and a
// hair so that rounding does not decide for a regular twelve-sided ring.
const sharp = 0.8660254 - 1e-6

// Resample returns points about a spacing apart round a ring, and which of them
// are its sharp corners. The sides between corners are divided evenly, and more
// finely where they curl. It returns three points at least.
func Resample(ring geom.Polygon, spacing float64) (points geom.Polygon, corners []bool) {
	cuts := sharpCorners(ring, spacing/16)
	smooth := len(cuts) == 0
	if smooth {
		cuts = []int{0}
	}
	for k, from := range cuts {
		to := cuts[0] + len(ring)
		if k+1 < len(cuts) {
			to = cuts[k+1]
		}
		side := make([]geom.Vec2, 0, to-from+1)
		for i := from; i <= to; i++ {
			side = append(side, ring[i%len(ring)])
		}
		length, turn := measure(side)
		count := max(math.Round(length/spacing), math.Ceil(min(turn/(math.Pi/5), 4*length/spacing)), math.Ceil(3/float64(len(cuts))))
		for i, p := range Divide(side, int(count))[:int(count)] {
			points, corners = append(points, p), append(corners, i == 0 && !smooth)
		}
	}
	regain(points, corners, ring.Area(), spacing/16)
	return points, corners
}

// sharpCorners lists the sharp corners of a ring, but for any that is closer than
// apart to the one before.
func sharpCorners(ring geom.Polygon, apart float64) (cuts []int) {
	for i, p := range ring {
		in, out := p.Sub(ring[(i+len(ring)-1)%len(ring)]), ring[(i+1)%len(ring)].Sub(p)
		if in.Unit().Dot(out.Unit()) < sharp && (cuts == nil || min(p.Dist(ring[cuts[len(cuts)-1]]), p.Dist(ring[cuts[0]])) >= apart) {
			cuts = append(cuts, i)
		}
	}
	return cuts
}

// measure returns the length of a path, and about how far it turns either way.
func measure(path []geom.Vec2) (length, turn float64) {
	var last geom.Vec2
	for i := 1; i < len(path); i++ {
		along := path[i].Sub(path[i-1])
		length, turn, last = length+along.Len(), turn+math.Abs(last.Cross(along.Unit())), along.Unit()
	}
	return length, turn
}

// Divide returns the n + 1 points that cut a path, flat or not, into equal lengths.
func Divide[V interface {
	Add(V) V
	Sub(V) V
	Scale(float64) V
	Unit() V
	Dist(V) float64
}](path []V, n int) []V {
	reached := make([]float64, len(path))
	for i := 1; i < len(path); i++ {
		reached[i] = reached[i-1] + path[i].Dist(path[i-1])
	}
	points := make([]V, n+1)
	for i := range points {
		at := float64(reached[len(path)-1] * float64(i) / float64(n))
		k, _ := slices.BinarySearch(reached, at)
		k = min(max(k, 1), len(path)-1)
		points[i] = path[k-1].Add(path[k].Sub(path[k-1]).Unit().Scale(at - reached[k-1]))
	}
	return points
}
