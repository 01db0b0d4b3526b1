package outline

import (
	"cmp"
	"fmt"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// ShatterOptions says how [Shatter] cuts. The zero value is ready to use.
type ShatterOptions struct {
	// Shards is how many cells to cut, up to 1,000. Zero means 12. A cell that
	// spans a gap in the outline gives more than one shard.
	Shards int
	// Seed chooses the pattern.
	Seed uint64
	// Crowding runs from 0, for shards of about one size, to 1, for shards that
	// are tiny at Impact and grow with their distance from it.
	Crowding float64
	// Impact is a point in the outline's own units. It need not be inside.
	Impact geom.Vec2
}

// Shatter cuts o into shards of one piece each, along the borders of Voronoi
// cells. They cover it once, so its area and its holes are kept.
func Shatter(o geom.Outline, options ShatterOptions) ([]geom.Outline, error) {
	switch {
	case options.Shards < 0 || options.Shards > polygon.MaxCells:
		return nil, fmt.Errorf("the number of shards is %d, but must be from 0 to %d", options.Shards, polygon.MaxCells)
	case !(options.Crowding >= 0 && options.Crowding <= 1):
		return nil, fmt.Errorf("the crowding is %v, but must be from 0 to 1", options.Crowding)
	case !(math.Abs(options.Impact.X) <= 1e30 && math.Abs(options.Impact.Y) <= 1e30):
		return nil, fmt.Errorf("the impact is at %v: %w", options.Impact, polygon.ErrRange)
	}
	var job polygon.Job
	var shards []geom.Outline
	for _, piece := range job.Shatter(job.Tidy(o), polygon.Fracture{
		Cells: cmp.Or(options.Shards, polygon.UsualCells), Seed: options.Seed, Impact: options.Impact, Crowding: options.Crowding,
	}) {
		shards = append(shards, geom.Outline{piece})
	}
	return result(shards, &job)
}
