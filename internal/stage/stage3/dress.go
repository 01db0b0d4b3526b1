package stage3

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/splat"
)

// An outfit is the part of the stage's splats that a body is drawn as.
type outfit struct {
	part   int
	origin geom.Vec3
}

// outfitFor returns that of the nth copy of a body, or nil if it has none. Spawned
// copies go oldest first, so they can take the parts in turn.
func outfitFor(spec *scenefile.Body3, n int) *outfit {
	all := spec.Outfits()
	if all.Count == 0 {
		return nil
	}
	return &outfit{all.First + n%all.Count, all.Origin}
}

// drawSplats poses each part as its body is, and hides those that have none.
func (s *Stage) drawSplats(l *display.List3) {
	if s.splats == nil {
		return
	}
	count := int(s.splats.Parts[len(s.splats.Parts)-1]) + 1
	parts := slices.Grow(s.pose.Parts[:0], count)[:count]
	for i := range parts {
		parts[i] = splat.PartPose{Fade: 1}
	}
	for b := range stage.Valid(s.bodies) {
		if o := b.outfit; o != nil && !b.state.Absent {
			parts[o.part] = splat.PartPose{Rotation: b.Rotation(), Pivot: o.origin, Scale: b.scale - 1, Offset: b.Position().Sub(o.origin)}
		}
	}
	s.pose.Parts = parts
	l.ShowSplats(s.splats, &s.pose)
}
