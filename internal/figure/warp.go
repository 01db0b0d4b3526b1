package figure

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// A Warp carries art along as the outline round it, the cage, bends.
//
// Each point of the art is a fixed blend of the cage's corners: its mean value
// coordinates (Floater; Hormann and Floater for rings with holes). They are
// smooth, follow the cage's edges, and keep any rigid or even motion exactly.
//
// A blend of every corner would cost too much for a detailed drawing. So each
// ring is halved again and again into runs, and a run that is far from the point
// stands in as one corner, at its mean. That leaves a few dozen to a point.
type Warp struct {
	rest    []Paint
	weights []weight
	counts  []int32 // of weights, for each point of rest in order

	means []geom.Vec2 // of the runs, as the cage was last given
	bent  []Paint
}

type weight struct {
	run   int32
	share float32
}

// NewWarp binds art to a cage. It cuts the art's edges down to a length, so that they can curve.
func NewWarp(art []Paint, cage geom.Outline, longest float64) *Warp {
	w := &Warp{bent: make([]Paint, len(art))}
	w.average(cage)
	b := binder{Warp: w, rings: cage.Rings()}
	for _, ring := range b.rings {
		b.measure(ring, len(ring))
	}
	for _, p := range art {
		p.Outline = divide(p.Outline, longest)
		w.rest = append(w.rest, p)
		for _, ring := range p.Outline.Rings() {
			for _, point := range ring {
				b.bind(point)
			}
		}
	}
	return w
}

// Bend returns the art as it lies in a cage with the same corners as the first.
// The result lasts until the next call.
func (w *Warp) Bend(cage geom.Outline) []Paint {
	w.average(cage)
	weights, counts := w.weights, w.counts
	blend := func(geom.Vec2) (sum geom.Vec2) {
		// Counting from one corner keeps float32 shares good far from the origin.
		origin := w.means[weights[0].run]
		for _, each := range weights[1:counts[0]] {
			sum = sum.Add(w.means[each.run].Sub(origin).Scale(float64(each.share)))
		}
		weights, counts = weights[counts[0]:], counts[1:]
		return origin.Add(sum)
	}
	for i, p := range w.rest {
		w.bent[i] = Paint{Copy(w.bent[i].Outline, p.Outline, blend), p.Color}
	}
	return w.bent
}

// average finds the mean of every run. A run of n corners comes before the
// 2n - 2 runs within it, those of its first half first.
func (w *Warp) average(cage geom.Outline) {
	w.means = w.means[:0]
	for _, piece := range cage {
		w.averageRun(piece.Boundary)
		for _, hole := range piece.Holes {
			w.averageRun(hole)
		}
	}
}

func (w *Warp) averageRun(run geom.Polygon) geom.Vec2 {
	at, half := len(w.means), len(run)/2
	if w.means = append(w.means, run[0]); half > 0 {
		mean := w.averageRun(run[:half]).Lerp(w.averageRun(run[half:]), float64(len(run)-half)/float64(len(run)))
		w.means[at] = mean
	}
	return w.means[at]
}

// A binder works out a warp's weights.
type binder struct {
	*Warp
	rings  []geom.Polygon
	reach  []float64 // for each run, how near a point must be to need its halves
	runs   []int32   // those that stand for one ring, as seen from one point
	shares []float64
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
func (b *binder) bind(p geom.Vec2) {
	first, total, root := len(b.weights), 0.0, int32(0)
	b.shares = b.shares[:0]
	for _, ring := range b.rings {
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
		b.settle(first, weight{0, 1})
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

// divide returns o with no edge longer than a length.
func divide(o geom.Outline, longest float64) geom.Outline {
	cut := func(ring geom.Polygon) (fine geom.Polygon) {
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			for k, n := 0.0, math.Ceil(a.Dist(b)/longest); k < n; k++ {
				fine = append(fine, a.Lerp(b, k/n))
			}
		}
		return fine
	}
	divided := make(geom.Outline, len(o))
	for i, piece := range o {
		divided[i].Boundary = cut(piece.Boundary)
		for _, hole := range piece.Holes {
			divided[i].Holes = append(divided[i].Holes, cut(hole))
		}
	}
	return divided
}
