package vec

import (
	"math"

	"github.com/jostle/jostle/internal/f32"
)

// Box is an upright block of space.
type Box struct{ Min, Max V }

// Nowhere overlaps nothing, and adds nothing to a union.
var Nowhere = Box{V{1e30, 1e30, 1e30}, V{-1e30, -1e30, -1e30}}

// Around returns the box that reaches so far each way from a centre.
func Around(center, reach V) Box { return Box{center.Sub(reach), center.Add(reach)} }

// Span returns the smallest box that holds two points.
func Span(a, b V) Box { return Box{a, a}.Union(Box{b, b}) }

// Overlaps reports whether b and c share a point. The answer is hard to predict,
// so it is read from six sign bits rather than found by six branches.
func (b Box) Overlaps(c Box) bool {
	return int32(math.Float32bits(c.Max.X-b.Min.X)|math.Float32bits(b.Max.X-c.Min.X)|
		math.Float32bits(c.Max.Y-b.Min.Y)|math.Float32bits(b.Max.Y-c.Min.Y)|
		math.Float32bits(c.Max.Z-b.Min.Z)|math.Float32bits(b.Max.Z-c.Min.Z)) >= 0
}

// Holds reports whether all of c is in b.
func (b Box) Holds(c Box) bool {
	return b.Min.X <= c.Min.X && c.Max.X <= b.Max.X && b.Min.Y <= c.Min.Y && c.Max.Y <= b.Max.Y &&
		b.Min.Z <= c.Min.Z && c.Max.Z <= b.Max.Z
}

// Union returns the smallest box that holds b and c.
func (b Box) Union(c Box) Box {
	return Box{
		V{min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y), min(b.Min.Z, c.Min.Z)},
		V{max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y), max(b.Max.Z, c.Max.Z)},
	}
}

// Grow returns b with each side moved out by margin.
func (b Box) Grow(margin float32) Box {
	by := V{margin, margin, margin}
	return Box{b.Min.Sub(by), b.Max.Add(by)}
}

// Clamp returns the point of b that is nearest p.
func (b Box) Clamp(p V) V {
	return V{f32.Clamp(p.X, b.Min.X, b.Max.X), f32.Clamp(p.Y, b.Min.Y, b.Max.Y), f32.Clamp(p.Z, b.Min.Z, b.Max.Z)}
}

// Shift returns b moved by an offset.
func (b Box) Shift(offset V) Box { return Box{b.Min.Add(offset), b.Max.Add(offset)} }

// Side returns the longest side of b.
func (b Box) Side() float32 { return max(b.Max.X-b.Min.X, b.Max.Y-b.Min.Y, b.Max.Z-b.Min.Z) }
