package scenefile

import (
	"slices"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/vector"
)

// Vector is the type of a scene's points.
type Vector[V any] = vector.Vector[V]

// AxisNames has the name of each of [Axes].
var AxisNames = []string{"x", "y", "z"}

// Axes returns the parts of a vector. Code that serves both dimensions reaches them through this alone.
func Axes[V Vector[V]](v *V) []*float64 { return vector.Axes(v) }

// Span is the form of both [geom.Rect] and [geom.Box].
type Span[V any] = vector.Span[V]

// Region is an upright rectangle or box with an inside.
type Region[V Vector[V]] struct {
	Source *document.Node `json:"-"`
	Min    V              `json:"min" need:"yes"`
	Max    V              `json:"max" need:"yes"`
}

// Span returns r as geometry.
func (r *Region[V]) Span() Span[V] { return Span[V]{r.Min, r.Max} }

// Contains reports whether a point is in r or on its edge.
func (r *Region[V]) Contains(p V) bool {
	above, below := p.Sub(r.Min), r.Max.Sub(p)
	return !slices.ContainsFunc(append(Axes(&above), Axes(&below)...), func(x *float64) bool { return *x < 0 })
}

// Check wants an inside.
func (r *Region[V]) Check() error {
	size := r.Max.Sub(r.Min)
	if !r.Source.Has("min") || !r.Source.Has("max") || slices.ContainsFunc(Axes(&size), func(x *float64) bool { return *x <= 0 }) {
		return r.Source.Errorf("needs a min that is less than its max, along every axis")
	}
	return nil
}

// Framing is the part of a view that gives the region to show.
type Framing[V Vector[V]] struct {
	Source *document.Node `json:"-"`
	Min    V              `json:"min"`
	Max    V              `json:"max"`
}

// Check wants both corners or neither.
func (f *Framing[V]) Check() error {
	if !f.Source.Has("min") && !f.Source.Has("max") {
		return nil
	}
	return (&Region[V]{f.Source, f.Min, f.Max}).Check()
}
