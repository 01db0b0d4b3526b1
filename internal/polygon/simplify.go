package polygon

import (
	"slices"

	"github.com/jostle/jostle/geom"
)

// maxRun is the most edges that are simplified together. It bounds the method's
// quadratic worst case.
const maxRun = 2048

// Simplify returns o with fewer corners, and no edge moved further than tolerance.
// A thin piece is held to an eighth of its thickness, so that it is not lost.
func (j *Job) Simplify(o geom.Outline, tolerance float64) geom.Outline {
	var rings []geom.Polygon
	for i, piece := range o {
		allowed := min(tolerance, Thickness(piece)/8)
		for _, ring := range o[i : i+1].Rings() {
			rings = append(rings, j.simplifyRing(ring, allowed))
		}
	}
	return j.Fill(rings, positive) // edges that were close may now cross
}

// Prune drops the corners of o that do not show. No edge moves further than
// tolerance, nor so far that a small ring would lose 1% of its area.
func (j *Job) Prune(o geom.Outline, tolerance float64) geom.Outline {
	var rings []geom.Polygon
	dropped := 0
	for i, piece := range o {
		allowed := min(tolerance, Thickness(piece)/8)
		for _, ring := range o[i : i+1].Rings() {
			kept := j.simplifyRing(ring, min(allowed, ring.Bounds().Size().Len()/1000))
			rings, dropped = append(rings, kept), dropped+len(ring)-len(kept)
		}
	}
	if dropped == 0 {
		return o
	}
	return j.Fill(rings, positive)
}

// Thickness returns the width of a long strip with the area and perimeter of p.
func Thickness(p geom.Piece) float64 {
	perimeter := 0.0
	for _, ring := range (geom.Outline{p}).Rings() {
		perimeter += Polyline{Points: ring, Closed: true}.Length()
	}
	if perimeter == 0 {
		return 0
	}
	return 2 * p.Area() / perimeter
}

func (j *Job) simplifyRing(ring geom.Polygon, tolerance float64) (kept geom.Polygon) {
	if len(ring) == 0 {
		return nil
	}
	loop := slices.Concat(ring, ring[:1])
	for start := 0; start < len(ring); start += maxRun {
		kept = j.appendSimplified(kept, loop[start:min(start+maxRun+1, len(loop))], tolerance)
	}
	return kept
}

// appendSimplified appends the corners of run that matter, except its last. The
// method is Douglas and Peucker's: split at the corner furthest from the chord.
func (j *Job) appendSimplified(kept, run geom.Polygon, tolerance float64) geom.Polygon {
	last := len(run) - 1
	split, furthest := 0, tolerance
	for i := 1; i < last; i++ {
		if distance := geom.DistToSegment(run[i], run[0], run[last]); distance > furthest {
			split, furthest = i, distance
		}
	}
	if !j.spend(int64(last)) || split == 0 {
		return append(kept, run[0])
	}
	return j.appendSimplified(j.appendSimplified(kept, run[:split+1], tolerance), run[split:], tolerance)
}
