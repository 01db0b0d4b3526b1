package sculpt

import "github.com/jostle/jostle/internal/exact"

// An overlay is how much of a clear flake is over a site.
type overlay struct {
	flake, site int32
	alpha       float32
}

// shares returns each clear flake's part in stopping light, such that those over every site add
// up to about 1. Or else jelly would be blotchy, since flakes overlap unevenly. It is
// a few rounds of Richardson and Lucy's deconvolution.
func (c *cover) shares() []float32 {
	shares := make([]float32, len(c.flakes))
	if len(c.overlays) == 0 {
		return shares
	}
	for i := range shares {
		shares[i] = 1
	}
	sums, wanted, reach := make([]float32, len(c.sites)), make([]float32, len(shares)), make([]float32, len(shares))
	for range 12 {
		clear(sums)
		clear(wanted)
		clear(reach)
		for _, o := range c.overlays {
			sums[o.site] += float32(o.alpha * shares[o.flake])
		}
		for _, o := range c.overlays {
			wanted[o.flake] += o.alpha / sums[o.site]
			reach[o.flake] += o.alpha
		}
		for i := range shares {
			if reach[i] > 0 {
				shares[i] *= wanted[i] / reach[i]
			}
		}
	}
	return shares
}

// opacity returns that of a flake with some share in a coat. Light passes a shape's coat twice.
func (c *Coat) opacity(share float32) float32 {
	if c.Clear == 0 {
		return 1
	}
	return 1 - float32(exact.Pow(float64(c.Clear), float64(share)/2))
}
