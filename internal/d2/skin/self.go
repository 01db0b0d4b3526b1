package skin

import (
	"slices"

	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
)

// Self finds where a skin touches itself, from outside or from within. A point
// stays on whichever side of an edge it is, so this is no use once they cross.
func (f *Finder) Self(k *Skin, a Approach) {
	reach := k.Radius + k.Radius + min(a.far(), 0.25) // the second bounds the search
	for n, l := range k.leaves {
		if !f.gather(k, int32(n), reach) {
			continue
		}
		for i := l.from; i < l.to; i++ {
			f.feet = k.appendFeet(f.feet[:0], f.inner, k.edges[i].at, reach)
			for _, at := range f.feet {
				thickness := k.clearance(i, at.edge)
				if thickness == 0 {
					continue
				}
				if at.distance < 0 {
					at.normal, at.distance = at.normal.Neg(), -at.distance
				}
				f.Touches = append(f.Touches, k.touch(i, at, k.Particles[i], at.distance-thickness, thickness))
			}
		}
	}
}

// gather sets the inner leaves to those that a leaf may touch, and reports whether
// there are any. It leaves out the leaf's own stretch unless that turns back.
func (f *Finder) gather(k *Skin, n int32, reach float32) bool {
	l := &k.leaves[n]
	f.inner = k.appendLeaves(f.inner[:0], k.leafBoxes()[n].Grow(reach))
	if k.runsOn(n, k.edges[(l.from+l.to)/2].axis) {
		f.inner = slices.DeleteFunc(f.inner, func(o int32) bool { return o == n || o == l.next || o == l.last })
	}
	return len(f.inner) > 0
}

// runsOn reports whether all edges of a leaf and of those beside it head one way.
func (k *Skin) runsOn(n int32, way vec.V) bool {
	for _, o := range [...]int32{k.leaves[n].last, n, k.leaves[n].next} {
		for i := k.leaves[o].from; i < k.leaves[o].to; i++ {
			if k.edges[i].axis.Dot(way) < 0.1 {
				return false
			}
		}
	}
	return true
}

// clearance returns how far a particle keeps from an edge of its own skin: less
// where they were drawn close, and zero where they were drawn touching.
func (k *Skin) clearance(particle, edge int32) float32 {
	to, span := k.Rest[particle].Sub(k.Rest[edge]), k.Rest[k.edges[edge].next].Sub(k.Rest[edge])
	along := f32.Clamp(to.Dot(span)*f32.Inverse(span.Dot(span)), 0, 1)
	drawn := float32(to.Plus(-along, span).Len() * k.Scale)
	if drawn < k.Radius/8 {
		return 0
	}
	return min(float32(drawn/2), k.Radius+k.Radius)
}

// Knotted reports whether a skin has passed through itself.
func (f *Finder) Knotted(k *Skin) bool {
	for n, l := range k.leaves {
		if !f.gather(k, int32(n), 0) {
			continue
		}
		for _, o := range f.inner {
			for i := l.from; i < l.to; i++ {
				for j := max(k.leaves[o].from, i+1); j < k.leaves[o].to; j++ {
					if k.crosses(i, j) {
						return true
					}
				}
			}
		}
	}

	// With no crossing, a whole ring may still be inside out or on the wrong side of another.
	for _, r := range k.Rings {
		e := &k.edges[r.From]
		middle, out := e.at.Plus(e.length/2, e.axis), e.outward()
		_, before := f.exit(k, middle.Plus(k.hair(middle), out), out)
		_, behind := f.exit(k, middle.Plus(-k.hair(middle), out), out.Neg())
		if before || !behind {
			return true
		}
	}
	return false
}

// crosses reports whether two edges cross, unless they were drawn touching.
func (k *Skin) crosses(i, j int32) bool {
	_, crossed := k.cross(i, k, j)
	return crossed && min(k.clearance(i, j), k.clearance(k.edges[i].next, j), k.clearance(j, i), k.clearance(k.edges[j].next, i)) > 0
}
