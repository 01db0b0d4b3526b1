package splat

import (
	"cmp"
	"math"
	"slices"
)

const (
	speckShare = 0.005 // of a capture's opacity
	// A sample may draw more specks than its share, by chance. So up to luckyShare is left
	// out, if it stands clear of the rest by speckGap of the object's radius.
	luckyShare, speckGap = 0.008, 0.05

	coreShare = 0.95 // of the splats are short of the core's surface, in any one direction
)

// withoutSpecks returns a sample less what is outermost. That is measured from the object's
// core and not from its middle, or a tall thing would lose its top and keep the dirt beside it.
func withoutSpecks(sample []weighted) []weighted {
	if len(sample) == 0 {
		return nil
	}
	core, radius := coreOf(sample)
	total := 0.0
	for i := range sample {
		p := &sample[i]
		p.outside, total = math.Inf(-1), total+p.weight
		for k := range directions {
			if out := p.at.Dot(directions[k]) - core[k]; out > p.outside {
				p.outside = out
			}
		}
	}
	slices.SortFunc(sample, func(a, b weighted) int { return cmp.Compare(b.outside, a.outside) })
	first := func(share float64) (n int) { // how many make up a share of the weight
		for left := float64(share * total); sample[n].weight <= left; n++ {
			left -= sample[n].weight
		}
		return n
	}
	specks, edge := first(speckShare), sample[first(luckyShare)].outside
	for sample[specks].outside > edge+float64(speckGap*radius) {
		specks++
	}
	return sample[specks:]
}

// coreOf returns how far most of a sample reaches in each direction, and half its mean width.
func coreOf(sample []weighted) (core [hullDirections]float64, radius float64) {
	var reaches []float64
	for k, way := range directions {
		reaches = reaches[:0]
		for i := 0; i < len(sample); i += len(sample)/1000 + 1 {
			reaches = append(reaches, sample[i].at.Dot(way))
		}
		slices.Sort(reaches)
		far := int(coreShare * float64(len(reaches)))
		core[k], radius = reaches[far], radius+float64(math.Abs(reaches[far]-reaches[len(reaches)-1-far])/(2*hullDirections))
	}
	return core, radius
}
