// Package kit builds coloured splat shapes in code. Shapes are made, moved, combined
// and painted as solids, and [Shape.Build] then covers what shows with lit flakes.
//
// Lengths are in any one unit, y is up, and angles are in radians. A bad number spoils the
// shape it was given for, and all that are made from that one; Build reports it.
package kit

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/hull"
	"github.com/jostle/jostle/internal/sculpt"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/splat"
)

// Shape is a solid with paint on it. Its methods return a new one, and leave it as it
// is, so goroutines may share it. The zero Shape is empty.
//
// It is made of up to 20,000 shapes, counting each use of each, and each stretch of a tube.
type Shape struct {
	made   sculpt.Solid
	bounds geom.Box
	count  int
	err    error
}

func (s Shape) solid() sculpt.Solid { return cmp.Or(s.made, sculpt.Nothing) }

// Bounds returns a box that holds the shape. It may be loose, after a turn or a cut.
func (s Shape) Bounds() geom.Box { return s.bounds }

// Err returns the first mistake that was made in the shape, if any.
func (s Shape) Err() error { return s.err }

// Options says how finely a shape is built.
type Options struct {
	// Detail is the width of the finest line that shows. Flakes are this far apart at edges and at the
	// borders of paint, and up to six times as far elsewhere. Zero means [Shape.Detail]. Give
	// the parts of one object the same.
	Detail float64
	// Spacing is the farthest apart that flakes are, for a shape that will bend or stretch.
	// Zero sets no limit, and less than Detail means Detail.
	Spacing float64
	// Unshaded leaves out the shadow that is otherwise painted into creases and hollows.
	Unshaded bool
}

// Detail returns the default for [Options]: a 200th of the longest side of the shape's bounds.
func (s Shape) Detail() float64 {
	size := s.bounds.Size()
	return max(size.X, size.Y, size.Z) / 200
}

// Build covers the surface of the shape with flakes. It gives the same bits on every machine.
// There are up to 2,000,000, so its area is no more than about that many squares of side Detail.
func (s Shape) Build(o Options) (splat.Cloud, error) {
	if err := cmp.Or(s.err, sizes("Build", o.Detail, o.Spacing)); err != nil || s.made == nil {
		return splat.Cloud{}, err
	}
	detail, shade := cmp.Or(o.Detail, s.Detail()), 0.6
	if o.Unshaded {
		shade = 0
	}
	splats, err := sculpt.Cover(s.made, s.bounds, detail, cmp.Or(o.Spacing, vet.MaxSize), shade)
	switch {
	case errors.Is(err, sculpt.ErrTooFine):
		err = fmt.Errorf("kit: a detail of %.3g is too fine for the shape; the limits are %d details across, and %d splats", detail, sculpt.MaxAcross, sculpt.MaxSites)
	case err != nil:
		err = fmt.Errorf("kit: too many shapes are in the same place to build at a detail of %.3g", detail)
	}
	return splat.Cloud{Splats: splats}, err
}

// Hull returns up to 48 points whose convex hull is close to the shape's, for it to
// collide as. There are none if the shape is empty, spoiled or quite flat.
func (s Shape) Hull() []geom.Vec3 {
	const most, coarseness = 48, 8
	if s.made == nil {
		return nil
	}
	points, err := sculpt.Points(s.made, s.bounds, coarseness*s.Detail())
	if err != nil {
		return nil
	}
	h, _ := hull.Build(points, most)
	return h.Points
}

// from returns a shape that is made of others, unless one of them is spoiled or they are too many.
func from(solid sculpt.Solid, bounds geom.Box, parts ...Shape) Shape {
	s := Shape{made: solid, bounds: bounds}
	for _, part := range parts {
		if s.count += part.count; part.err != nil {
			return part
		} else if s.count > sculpt.MaxShapes {
			return Shape{err: errTooMany}
		}
	}
	if s.count = max(s.count, 1); bounds.Size() == (geom.Vec3{}) {
		return Shape{}
	}
	return s
}

var errTooMany = fmt.Errorf("kit: the shape is made of more than the limit of %d shapes", sculpt.MaxShapes)

// unless returns s, or a spoiled shape if there is a mistake.
func (s Shape) unless(mistakes ...error) Shape {
	if err := cmp.Or(s.err, cmp.Or(mistakes...)); err != nil {
		return Shape{err: err}
	}
	return s
}

// within returns an error if any number that a function was given is outside a range.
func within(function string, low, high float64, numbers ...float64) error {
	for _, x := range numbers {
		if !(x >= low && x <= high) {
			return fmt.Errorf("kit: %s wants a number from %g to %g, not %g", function, low, high, x)
		}
	}
	return nil
}

func finite(function string, numbers ...float64) error {
	return within(function, -vet.MaxSize, vet.MaxSize, numbers...)
}

func sizes(function string, numbers ...float64) error {
	return within(function, 0, vet.MaxSize, numbers...)
}

func positive(function string, numbers ...float64) error {
	return within(function, 1/vet.MaxSize, vet.MaxSize, numbers...)
}
