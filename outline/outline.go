// Package outline makes filled shapes, with holes and separate pieces, from
// points, text and SVG drawings, and cuts them into convex parts.
//
// Input may be untidy: rings may overlap, touch, repeat points or cross
// themselves. Results are plain [geom.Outline] values, with the same bits on every
// platform. Corners are rounded by a few billionths of a shape's size.
//
// Text and drawings have y down. For a world with y up, use Scale(1, -1).
package outline

import (
	"errors"
	"fmt"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/enum"
	"github.com/jostle/jostle/internal/polygon"
)

// FillRule says which parts of overlapping rings are inside.
type FillRule int

// The rules.
const (
	// NonZero fills what the rings wind around. A ring inside another makes a
	// hole only if it runs the other way.
	NonZero FillRule = iota
	// EvenOdd fills what is inside an odd number of rings, whichever way they run.
	EvenOdd
)

// String returns "nonzero" or "evenodd", as SVG has them.
func (r FillRule) String() string { return enum.Name(r, "nonzero evenodd") }

// FromPoints returns what the rings enclose under a rule. It is an error if that
// is nothing.
func FromPoints(rule FillRule, rings ...geom.Polygon) (geom.Outline, error) {
	var job polygon.Job
	var o geom.Outline
	switch rule {
	case NonZero:
		o = job.Fill(rings, polygon.NonZero)
	case EvenOdd:
		o = job.Fill(rings, polygon.EvenOdd)
	default:
		return nil, fmt.Errorf("the fill rule is %d, which is neither NonZero nor EvenOdd", rule)
	}
	if job.Err() == nil && len(o) == 0 {
		return nil, errors.New("the points enclose no area")
	}
	return result(o, &job)
}

// Simplify returns o with fewer corners. No edge moves further than tolerance, in
// o's units, nor further than an eighth of its piece's mean thickness.
func Simplify(o geom.Outline, tolerance float64) (geom.Outline, error) {
	if err := checkLength("tolerance", tolerance); err != nil {
		return nil, err
	}
	var job polygon.Job
	return result(job.Simplify(job.Union(o), tolerance), &job)
}

// ConvexParts cuts o into convex polygons of positive area and at most 8 corners,
// which cover it once and leave its holes open. It adds no corners, so a
// simplified outline gives fewer parts.
func ConvexParts(o geom.Outline) ([]geom.Polygon, error) {
	var job polygon.Job
	return result(job.ConvexParts(o), &job)
}

// result returns a job's value, unless the job has failed.
func result[T any](value T, job *polygon.Job) (T, error) {
	if err := job.Err(); err != nil {
		var nothing T
		return nothing, err
	}
	return value, nil
}

func checkLength(name string, x float64) error {
	if !(x >= 0) || math.IsInf(x, 0) {
		return fmt.Errorf("the %s is %v, but must be finite and not negative", name, x)
	}
	return nil
}
