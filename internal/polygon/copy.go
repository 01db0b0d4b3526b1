package polygon

import (
	"slices"

	"github.com/jostle/jostle/geom"
)

// Copy returns o with each point moved, in order. It overwrites scratch, and
// allocates nothing if that has held as much before.
func Copy(scratch, o geom.Outline, move func(geom.Vec2) geom.Vec2) geom.Outline {
	copyRing := func(to, from geom.Polygon) geom.Polygon {
		to = resize(to, len(from))
		for i, p := range from {
			to[i] = move(p)
		}
		return to
	}
	scratch = resize(scratch, len(o))
	for i, piece := range o {
		to := &scratch[i]
		to.Boundary, to.Holes = copyRing(to.Boundary, piece.Boundary), resize(to.Holes, len(piece.Holes))
		for k, hole := range piece.Holes {
			to.Holes[k] = copyRing(to.Holes[k], hole)
		}
	}
	return scratch
}

// resize keeps what lies in s's spare capacity.
func resize[S ~[]E, E any](s S, n int) S { return slices.Grow(s[:0], n)[:n] }
