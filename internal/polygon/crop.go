package polygon

import "github.com/jostle/jostle/geom"

// Crop returns a ring that winds as the given one does inside a window, and not
// at all outside it (Sutherland and Hodgman). To crop before filling keeps the
// grid fine, however far the ring reaches.
func Crop(ring geom.Polygon, window geom.Rect) geom.Polygon {
	if bounds := ring.Bounds(); window.Contains(bounds.Min) && window.Contains(bounds.Max) {
		return ring
	}
	// Cut on the right, and turn a quarter to bring the next side there.
	for _, right := range [...]float64{window.Max.X, -window.Min.Y, -window.Min.X, window.Max.Y} {
		var kept geom.Polygon
		for i, p := range ring {
			q := ring[(i+1)%len(ring)]
			if !(p.X > right) { // true of NaN, which is left for Fill to report
				kept = append(kept, p.Perp())
			}
			if (p.X > right) != (q.X > right) {
				kept = append(kept, geom.V(right, p.Lerp(q, (right-p.X)/(q.X-p.X)).Y).Perp())
			}
		}
		ring = kept
	}
	return ring
}
