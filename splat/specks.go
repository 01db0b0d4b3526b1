package splat

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
)

// withoutSpecks returns a sample less the outermost of its weight.
func withoutSpecks(sample []weighted) []weighted {
	var middle geom.Vec3
	total := 0.0
	for _, p := range sample {
		middle, total = middle.Add(p.at.Scale(p.weight)), total+p.weight
	}
	middle = middle.Scale(1 / total)
	slices.SortFunc(sample, func(a, b weighted) int { return cmp.Compare(b.at.Dist(middle), a.at.Dist(middle)) })
	for left := float64(speckShare * total); len(sample) > 0 && sample[0].weight < left; sample = sample[1:] {
		left -= sample[0].weight
	}
	return sample
}
