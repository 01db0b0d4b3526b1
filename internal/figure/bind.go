package figure

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// A binder works out a warp's weights.
type binder struct {
	*Warp
	hosts  []host
	reach  []float64 // for each run, how near a point must be to need its halves
	runs   []int32   // those that stand for one ring, as seen from one point
	shares []float64
}

// A host is a piece of the cage.
type host struct {
	rings  []geom.Polygon
	bounds geom.Rect
	root   int32 // the run that is its whole boundary
}

func newBinder(w *Warp, cage geom.Outline) *binder {
	b := &binder{Warp: w}
	for i, piece := range cage {
		h := host{cage[i : i+1].Rings(), piece.Boundary.Bounds(), int32(len(b.reach))}
		for _, ring := range h.rings {
			b.measure(ring, len(ring))
		}
		b.hosts = append(b.hosts, h)
	}
	return b
}

// hostOf returns the piece of the cage that a ring of art lies on. The cage cuts
// across curves, so the art may be just outside it.
func (b *binder) hostOf(ring geom.Polygon) *host {
	p := ring[0].Lerp(ring[1], 0.5) // pieces may touch at a corner, but not along an edge
	best, least := &b.hosts[0], math.Inf(1)
	for i := range b.hosts {
		if h := &b.hosts[i]; len(b.hosts) > 1 && h.bounds.Grow(h.bounds.Size().Len()/2).Contains(p) {
			if distance := h.distance(p); distance < least {
				best, least = h, distance
			}
		}
	}
	return best
}

// distance returns how far p is outside h, or zero.
func (h *host) distance(p geom.Vec2) float64 {
	if (geom.Piece{Boundary: h.rings[0], Holes: h.rings[1:]}).Contains(p) {
		return 0
	}
	least := math.Inf(1)
	for _, ring := range h.rings {
		for i, a := range ring {
			least = min(least, geom.DistToSegment(p, a, ring[(i+1)%len(ring)]))
		}
	}
	return least
}

// measure finds the reach of the runs in the first n corners of what is left of a ring.
func (b *binder) measure(rest geom.Polygon, n int) {
	const radii = 5
	mean, radius := b.means[len(b.reach)], 0.0
	for _, corner := range rest[:min(n+1, len(rest))] {
		radius = max(radius, corner.Dist(mean))
	}
	if b.reach = append(b.reach, radii*radius); n > 1 {
		b.measure(rest, n/2)
		b.measure(rest[n/2:], n-n/2)
	}
}

// choose lists the runs that stand for a run of n corners, as seen from p.
func (b *binder) choose(p geom.Vec2, run int32, n int) {
	if n == 1 || p.Dist(b.means[run]) > b.reach[run] {
		b.runs = append(b.runs, run)
		return
	}
	b.choose(p, run+1, n/2)
	b.choose(p, run+int32(n/2*2), n-n/2)
}

// bind appends the weights of a point. With r the distance to a corner, and α
// and β the signed angles that its two edges subtend, the corner's share is
//
//	(tan(α/2) + tan(β/2)) / r
//
// over the sum of all such.
func (b *binder) bind(p geom.Vec2, h *host) {
	first, total, root := len(b.weights), 0.0, h.root
	b.shares = b.shares[:0]
	for _, ring := range h.rings {
		b.runs = b.runs[:0]
		b.choose(p, root, len(ring))
		if root += int32(2*len(ring) - 1); len(b.runs) < 3 {
			continue // a ring so far off encloses nothing
		}
		start := len(b.shares)
		for _, run := range b.runs {
			b.weights, b.shares = append(b.weights, weight{run: run}), append(b.shares, 0)
		}
		for i, from := range b.runs {
			next := (i + 1) % len(b.runs)
			to := b.runs[next]
			u, v := b.means[from].Sub(p), b.means[to].Sub(p)
			lu, lv := u.Len(), v.Len()
			if lu+lv <= u.Dist(v)*(1+1e-9) && lu+lv > 0 { // on this edge, where the tangent is infinite
				b.settle(first, weight{from, float32(lv / (lu + lv))}, weight{to, float32(lu / (lu + lv))})
				return
			}
			tangent := u.Cross(v) / (lu*lv + u.Dot(v))
			b.shares[start+i] += tangent / lu
			b.shares[start+next] += tangent / lv
			total += tangent/lu + tangent/lv
		}
	}
	if !(math.Abs(total) > 0) { // the cage has no area near p
		b.settle(first, weight{h.root, 1})
		return
	}
	for i, share := range b.shares {
		b.weights[first+i].share = float32(share / total)
	}
	b.counts = append(b.counts, int32(len(b.shares)))
}

// settle gives a point these weights, in place of those from first on.
func (b *binder) settle(first int, weights ...weight) {
	b.weights, b.counts = append(b.weights[:first], weights...), append(b.counts, int32(len(weights)))
}
