package svg

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// survey walks the drawing and follows its curves, but fills nothing, which takes a
// small part of the time. So a file with too many corners or copies fails early, and
// one with no page learns its size. For that one it returns the box round the
// shapes, less their strokes.
func (d *document) survey(c context) geom.Rect {
	dry := *d
	dry.job, dry.surveying = new(polygon.Job), true
	if dry.draw(d.root, c); !dry.spend(0) {
		d.fail(dry.err)
	}
	return dry.extremes.Bounds()
}

// note widens the surveyed box to hold rings in c's coordinates.
func (d *document) note(rings []geom.Polygon, c context) {
	for _, ring := range rings {
		box := append(c.toPage.points(ring), d.extremes...).Bounds()
		d.extremes = append(d.extremes[:0], box.Min, box.Max)
	}
}
