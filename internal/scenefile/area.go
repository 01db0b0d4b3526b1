package scenefile

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Area is the part of a place in sand that has no shape. The place is the points that
// meet all of its conditions, and so with none, everywhere.
type Area[V Vector[V]] struct {
	Source *document.Node `json:"-"`
	At     V              `json:"at"`
	Min    *V             `json:"min"`
	Max    *V             `json:"max"`
	Above  *float64       `json:"above"`
	Below  *float64       `json:"below"`

	shape string // the key that gives its shape, if one does
}

// HasShape reports whether a shape is one of the conditions.
func (a *Area[V]) HasShape() bool { return a.shape != "" }

// Cut returns what its min, max, above and below leave of a box, which may be nothing.
func (a *Area[V]) Cut(box Span[V], yDown bool) Span[V] {
	least, most := Axes(&box.Min), Axes(&box.Max)
	for i := 0; a.Min != nil && i < len(least); i++ {
		*least[i], *most[i] = max(*least[i], *Axes(a.Min)[i]), min(*most[i], *Axes(a.Max)[i])
	}
	from, to := a.Above, a.Below
	if yDown {
		from, to = to, from
	}
	*least[1], *most[1] = max(*least[1], *cmp.Or(from, least[1])), min(*most[1], *cmp.Or(to, most[1]))
	return box
}

// check wants one shape at most, and both corners or neither.
func (a *Area[V]) check(shapes []string) error {
	n := a.Source
	if i := slices.IndexFunc(shapes, n.Has); i >= 0 {
		a.shape = shapes[i]
	}
	if a.Min != nil || a.Max != nil {
		if err := (&Region[V]{n, *cmp.Or(a.Min, new(V)), *cmp.Or(a.Max, new(V))}).Check(); err != nil {
			return err
		}
	}
	return cmp.Or(n.AtMostOneOf(shapes...), n.OnlyIf(a.HasShape(), "a shape", "at", "angle", "rotation", "rounded"))
}

// Area2 is a place in sand in the plane.
type Area2 struct {
	Area[geom.Vec2]
	Form2
	Hourglass *Hourglass  `json:"hourglass"`
	Angle     Angle       `json:"angle"`
	Except    Some[Area2] `json:"except"`
}

// Check wants a shape that has an inside, or none.
func (a *Area2) Check() error {
	n := a.Source
	return cmp.Or(
		a.Area.check(slices.Concat(formKeys2, []string{"hourglass"})),
		a.Form2.check(n),
		n.AtMostOneOf("hourglass", "rounded"),
		n.OnlyIf(a.Rounded > 0, "a line that is rounded, to have an inside", "segment", "chain", "loop"),
	)
}

// Area3 is a place in sand in space.
type Area3 struct {
	Area[geom.Vec3]
	Convex3
	Hourglass *Hourglass `json:"hourglass"`
	Tracing
	Thickness float64     `json:"thickness" range:"positive"`
	Mesh      string      `json:"mesh"`
	Up        SplatAxis   `json:"up"`
	Rotation  Rotation    `json:"rotation"`
	Except    Some[Area3] `json:"except"`

	model geom.Mesh
}

// Model returns the mesh, upright and at its size. It must not be changed.
func (a *Area3) Model() geom.Mesh { return a.model }

// Check wants one shape with the keys that go with it, or none.
func (a *Area3) Check() error {
	n := a.Source
	flat := slices.ContainsFunc(tracedKeys, n.Has)
	if flat && a.Thickness == 0 {
		return n.Errorf("needs thickness, along z")
	}
	return cmp.Or(
		a.Area.check(slices.Concat(convexKeys3, tracedKeys, []string{"hourglass", "mesh"})),
		a.Convex3.check(n),
		checkLettering(n),
		n.AtMostOneOf("hourglass", "rotation"),
		n.OnlyIf(flat, "an outline, text or an svg", "thickness"),
		n.OnlyIf(n.Has("text") || n.Has("svg") || n.Has("mesh"), "text, an svg or a mesh", "size"),
		n.OnlyIf(n.Has("mesh"), "a mesh", "up"),
		a.Up.checkForMesh(n),
	)
}

// Hourglass is two bulbs along y, by its full sizes.
type Hourglass struct {
	Source *document.Node `json:"-"`
	Width  float64        `json:"width" range:"positive" need:"yes"`
	Height float64        `json:"height" range:"positive" need:"yes"`
	Neck   float64        `json:"neck" range:"positive"`
}

// Check wants a waist, and gives one to an hourglass that has none.
func (h *Hourglass) Check() error {
	if h.Neck = cmp.Or(h.Neck, h.Width/10); h.Neck > h.Width {
		return h.Source.Get("neck").Errorf("is wider than the hourglass")
	}
	return nil
}
