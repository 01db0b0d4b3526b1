package figure

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// A Warp carries art along as the outline round it, the cage, bends.
//
// Each point of the art is a fixed blend of the corners of the piece that it lies
// on: its mean value coordinates (Floater; Hormann and Floater for rings with
// holes). They are smooth, follow the cage's edges, and keep any affine motion.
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
	b := newBinder(w, cage)
	for _, p := range art {
		p.Outline = divide(p.Outline, longest)
		w.rest = append(w.rest, p)
		for i, piece := range p.Outline {
			host := b.hostOf(piece.Boundary)
			for _, point := range slices.Concat(p.Outline[i : i+1].Rings()...) {
				b.bind(point, host)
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
		w.bent[i] = Paint{polygon.Copy(w.bent[i].Outline, p.Outline, blend), p.Color}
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
