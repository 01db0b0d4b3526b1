//go:build !jostle_nosvg

package outline

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/internal/svg"
)

// silhouette returns where the marks together are at least half opaque. If that is
// nowhere, it takes those that are at least half as opaque as the strongest.
func silhouette(job *polygon.Job, marks []svg.Mark) geom.Outline {
	finish := func(o geom.Outline) geom.Outline { return tidy(job, job.Weld(o, tolerance(o))) }
	if o := finish(job.Stack(layersOf(job, marks), solidDepth)); len(o) > 0 {
		return o
	}
	strongest := 0
	for _, mark := range marks {
		strongest = max(strongest, int(mark.Color.A))
	}
	var faint geom.Outline
	for _, mark := range marks {
		if 2*int(mark.Color.A) >= strongest {
			faint = append(faint, mark.Outline...)
		}
	}
	return finish(job.Union(faint))
}

// solidDepth is the depth of paint that hides half of what is behind it.
const solidDepth = 256

// depthOf returns the depth of paint that covers so many 255ths. What gets through
// layers multiplies, so its logarithm adds.
func depthOf(cover uint8) int32 {
	return int32(-solidDepth / math.Ln2 * exact.Log(1-float64(min(cover, 128))/255))
}

// layersOf returns a layer for each mark, or for each run that is behind one veil.
func layersOf(job *polygon.Job, marks []svg.Mark) (layers []polygon.Layer) {
	for len(marks) > 0 {
		o, cover, veil, count := slices.Clone(marks[0].Outline), marks[0].Cover, marks[0].Veil, 1
		for ; veil != 0 && count < len(marks) && marks[count].Veil == veil; count++ {
			o, cover = append(o, marks[count].Outline...), max(cover, marks[count].Cover)
		}
		if count > 1 {
			o = job.Union(o)
		}
		if marks = marks[count:]; cover > 0 {
			layers = append(layers, polygon.Layer{Outline: o, Depth: depthOf(cover)})
		}
	}
	return layers
}
