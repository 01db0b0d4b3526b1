package outline

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/polygon"
)

// tolerance is the length below which a detail of o is taken for an accident.
func tolerance(o geom.Outline) float64 {
	size := o.Bounds().Size()
	return max(size.X, size.Y) / 4000
}

// tidy drops the slivers and needless corners that cutting leaves.
func tidy(job *polygon.Job, o geom.Outline) geom.Outline {
	detail := tolerance(o)
	return job.Prune(slices.DeleteFunc(o, func(p geom.Piece) bool { return polygon.Thickness(p) < detail/100 }), detail)
}
