package sand

import (
	"cmp"

	"github.com/jostle/jostle/geom"
)

// Union returns all that is in either region.
func (r Region2D) Union(s Region2D) Region2D { return Region2D{r.region.union(s.region)} }

// Within returns the part of r that is in s.
func (r Region2D) Within(s Region2D) Region2D { return Region2D{r.region.within(s.region)} }

// Except returns what is in r and not in s.
func (r Region2D) Except(s Region2D) Region2D { return Region2D{r.region.except(s.region)} }

// Union returns all that is in either region.
func (r Region3D) Union(s Region3D) Region3D { return Region3D{r.region.union(s.region)} }

// Within returns the part of r that is in s.
func (r Region3D) Within(s Region3D) Region3D { return Region3D{r.region.within(s.region)} }

// Except returns what is in r and not in s.
func (r Region3D) Except(s Region3D) Region3D { return Region3D{r.region.except(s.region)} }

// operands make a region of two others.
type operands struct {
	a, b region
	keep func(inA, inB bool) bool
}

func combine(a, b region, bounds geom.Box, keep func(inA, inB bool) bool) region {
	return region{bounds: bounds, operands: &operands{a, b, keep}, fault: cmp.Or(a.fault, b.fault)}
}

func (r region) union(s region) region {
	return combine(r, s, r.box().Union(s.box()), func(a, b bool) bool { return a || b })
}

func (r region) within(s region) region {
	a, b := r.box(), s.box()
	both := geom.Box{
		Min: geom.V3(max(a.Min.X, b.Min.X), max(a.Min.Y, b.Min.Y), max(a.Min.Z, b.Min.Z)),
		Max: geom.V3(min(a.Max.X, b.Max.X), min(a.Max.Y, b.Max.Y), min(a.Max.Z, b.Max.Z)),
	}
	return combine(r, s, both, func(a, b bool) bool { return a && b })
}

func (r region) except(s region) region {
	return combine(r, s, r.box(), func(a, b bool) bool { return a && !b })
}
