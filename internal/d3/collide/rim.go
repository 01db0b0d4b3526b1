package collide

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
)

// A manifold's points are fixed in their body, but the point of its rim that a
// cylinder rolls on is not. All here makes up for that, where b is one.

// ending returns the pose at which a pair is met if nothing strikes on the way. A
// cylinder is left turned as it starts, so that its points have their true gaps then.
func (f *Finder) ending(t *trip) vec.Pose {
	if f.own.Core != shape.Cylinder {
		return t.To
	}
	return vec.Pose{P: t.To.ToWorld(f.own.Center).Sub(t.From.Q.Rotate(f.own.Center)), Q: t.From.Q}
}

// rolls reports whether b is a cylinder that touches at the start of a trip, and
// is heading no deeper than the curve of its rim explains.
func (f *Finder) rolls(t *trip, start *parting) bool {
	gap := f.surfaceGap(start)
	return f.own.Core == shape.Cylinder && gap < t.margin && f.gapAlong(start.normal, t.To) > min(gap, 0)-float32(t.margin/2)
}

// rollAhead finishes a patch that was made at such a pose. In place of the lowest
// point of the rim, and of any that stay well clear, it puts those that will be
// lowest at even times through the step. On one point a step, a wobbling coin would
// bump along like a polygon, and be flat in a second.
func (f *Finder) rollAhead(m *patch, t *trip) {
	if _, m.Gap = m.Deepest(t.To); m.Flip {
		return
	}
	c := &f.own
	lowest := func(share float32) vec.V { return c.Support(t.From.Q.Lerp(t.To.Q, share).Unrotate(m.Normal.Neg())) }
	k, start := m.Deepest(t.From)
	now := lowest(0)
	if run := lowest(1).Sub(now).Len(); start > clearance || run < c.Half.X/1000 || run > c.Half.X || m.Others[k].Sub(now).Len() > c.Half.X/100 {
		return
	}
	normal, point := m.plane(t.To)
	kept := m.Others[:0]
	for i, p := range m.Others[:m.Count] {
		if i != k && normal.Dot(p.Sub(point)) < m.Radius+m.OtherRadius+t.margin+t.travel+t.travel {
			kept = append(kept, p)
		}
	}
	free := len(m.Others) - len(kept)
	for i := range free {
		kept = append(kept, lowest((float32(i)+0.5)/float32(free)))
	}
	m.Count, m.rolling = len(kept), true
}
