package splat

import (
	"cmp"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

// weighted is the centre of a splat, and how much opacity it stands for.
type weighted struct {
	at      geom.Vec3
	weight  float64
	outside float64 // how far it is beyond the core of the object
}

// sampleCaptured draws up to n captured splats, each with a chance in proportion to its
// opacity. It is priority sampling (Duffield, Lund and Thorup, 2007): a splat's priority is
// its opacity over a random number, and the n highest win. Here that number is a hash of its
// position, so that the order of the splats makes no difference.
func (c Cloud) sampleCaptured(n int) []weighted {
	type entry struct {
		priority float64
		splat    *Splat
	}
	best, bar := make([]entry, 0, min(2*n, len(c.Splats))), 0.0
	cut := func() {
		slices.SortFunc(best, func(a, b entry) int { return cmp.Compare(b.priority, a.priority) })
		if len(best) > n {
			best, bar = best[:n], best[n].priority
		}
	}
	for i := range c.Splats {
		s := &c.Splats[i]
		if priority := float64(s.Opacity) / scatter(s.Position); priority > bar && s.Finish == Captured && s.Opacity < maxNumber && tame(s.Position) {
			if best = append(best, entry{priority, s}); len(best) == 2*n {
				cut()
			}
		}
	}
	cut()
	sample := make([]weighted, len(best))
	for i, e := range best {
		sample[i] = weighted{at: e.splat.Center(), weight: max(float64(e.splat.Opacity), bar)}
	}
	return sample
}

// scatter hashes a position to a number above 0 and up to 1.
func scatter(position [3]float32) float64 {
	hash := uint64(1)
	for _, x := range position {
		hash = (hash ^ uint64(math.Float32bits(x))) * 0x9e3779b97f4a7c15
		hash ^= hash >> 29
	}
	return float64(hash*0xbf58476d1ce4e5b9>>11+1) / (1 << 53)
}
