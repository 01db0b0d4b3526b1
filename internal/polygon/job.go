// Package polygon turns untidy rings into outlines, combines outlines, and cuts
// them into triangles and convex parts.
//
// Each operation rounds its input to an integer grid of 2²⁹ cells across, where
// every decision is exact. Rings may therefore touch, overlap, cross themselves
// or have no area; the only failures are a number out of range and too much work.
//
// "Left", "above" and "anticlockwise" are said of a plane whose y points up.
package polygon

import (
	"errors"

	"github.com/jostle/jostle/geom"
)

// The ways in which a [Job] can fail.
var (
	ErrRange   = errors.New("a coordinate is not a number, or is beyond ±1e30")
	ErrTooHard = errors.New("too intricate: there are too many corners and crossings")
)

// Work is counted in steps, never timed, so that an input which fails on one
// machine fails on all. A step is about one test of a segment against a box.
const (
	maxSteps   = 1 << 28
	cornerCost = 128 // steps for each corner or crossing; this also bounds memory
)

// A Job is a series of operations that share one allowance of work. After a
// failure every operation returns nothing, so it is enough to check [Job.Err] at
// the end. The zero value is ready to use.
type Job struct {
	steps int64
	err   error
}

// Err returns the job's first failure, or nil.
func (j *Job) Err() error { return j.err }

// spend counts work, and reports whether the job may go on.
func (j *Job) spend(steps int64) bool {
	if j.steps += steps; j.steps > maxSteps && j.err == nil {
		j.err = ErrTooHard
	}
	return j.err == nil
}

// Afford counts the work of making so many corners, and reports whether the job
// may go on. It lets a caller stop before it has made more than could be filled.
func (j *Job) Afford(corners int) bool { return j.spend(int64(corners) * cornerCost / 4) }

// A Rule says whether a point is inside, given how many times the rings wind
// anticlockwise around it.
type Rule func(winding int32) bool

// NonZero is the [Rule] under which only a ring that runs the other way makes a hole.
func NonZero(winding int32) bool { return winding != 0 }

// EvenOdd is the [Rule] under which every ring inside another makes a hole.
func EvenOdd(winding int32) bool { return winding%2 != 0 }

// positive is the Rule that discards whatever has been turned inside out.
func positive(winding int32) bool { return winding > 0 }

// Fill returns what the rings enclose under a rule.
func (j *Job) Fill(rings []geom.Polygon, rule Rule) geom.Outline {
	return j.overlay(rings, nil, func(w winding) bool { return rule(w[0]) }).outline()
}

// Union returns what is in any of the outlines.
func (j *Job) Union(outlines ...geom.Outline) geom.Outline {
	var rings []geom.Polygon
	for _, o := range outlines {
		rings = append(rings, o.Rings()...)
	}
	return j.Fill(rings, positive)
}

// Intersect returns what is in both a and b.
func (j *Job) Intersect(a, b geom.Outline) geom.Outline {
	return j.overlay(a.Rings(), b.Rings(), func(w winding) bool { return w[0] > 0 && w[1] > 0 }).outline()
}

// Subtract returns what is in a but not in b.
func (j *Job) Subtract(a, b geom.Outline) geom.Outline {
	return j.overlay(a.Rings(), b.Rings(), func(w winding) bool { return w[0] > 0 && w[1] <= 0 }).outline()
}
