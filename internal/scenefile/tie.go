package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/internal/document"
)

// End is what something is tied to. It is written as a name, as a fixed point,
// or in full for a point on a body.
type End[V any] struct {
	Source *document.Node `json:"-"`
	Body   Name           `json:"body" need:"yes"`
	At     *V             `json:"at"`
}

// Decode implements [document.Decoder].
func (e *End[V]) Decode(n *document.Node) error {
	type inFull End[V]
	switch e.Source = n; {
	case n.IsScalar():
		return n.Decode(&e.Body)
	case n.IsList():
		return n.Decode(&e.At)
	case n.IsMapping():
		return n.Decode((*inFull)(e))
	}
	return n.Want("a name, a point, or {body: NAME, at: POINT}")
}

// Link holds what a spring shares with each link of a rope or a cloth.
type Link struct {
	Stiffness     float64     `json:"stiffness" range:"1e-9..1"`
	K             float64     `json:"k" range:"positive"`
	Damping       float64     `json:"damping" range:"size"`
	Slack         bool        `json:"slack"`
	SnapStrain    float64     `json:"snap_strain" range:"positive"`
	Color         Some[Color] `json:"color"`
	ColorByStrain float64     `json:"color_by_strain" range:"positive"`
}

func checkLink(n *document.Node) error {
	return cmp.Or(n.AtMostOneOf("stiffness", "k"), n.AtMostOneOf("color", "color_by_strain"))
}

// Spring ties two things together.
type Spring[V any] struct {
	Source *document.Node `json:"-"`
	Name   Name           `json:"name"`
	A      End[V]         `json:"a" need:"yes"`
	B      End[V]         `json:"b" need:"yes"`
	Length *float64       `json:"length" range:"size"`
	Solid  bool           `json:"solid"`
	Link
}

// Check refuses two settings for one thing.
func (s *Spring[V]) Check() error { return checkLink(s.Source) }

// Strand holds what a rope shares with a chain.
type Strand[V any] struct {
	Name   Name    `json:"name"`
	From   *End[V] `json:"from"`
	To     *End[V] `json:"to"`
	Path   []V     `json:"path" count:"0..10000"`
	Links  int     `json:"links" range:"1..100000"`
	Mass   float64 `json:"mass" range:"positive"`
	Radius float64 `json:"radius" range:"size"`
	Filter
}

func (s *Strand[V]) check(n *document.Node) error {
	s.Links = cmp.Or(s.Links, 20)
	points := len(s.Path)
	for _, end := range []*End[V]{s.From, s.To} {
		if end != nil {
			points++
		}
	}
	if points < 2 {
		return n.Errorf("needs two or more points, from among from, path and to")
	}
	return nil
}

// Rope is particles on springs.
type Rope[V any] struct {
	Source *document.Node `json:"-"`
	Strand[V]
	Length float64 `json:"length" range:"positive"`
	Link
}

// Check wants a path, and fills in the number of links.
func (r *Rope[V]) Check() error { return cmp.Or(r.check(r.Source), checkLink(r.Source)) }

// Chain is rigid links on hinges.
type Chain[V any] struct {
	Source *document.Node `json:"-"`
	Strand[V]
	BreakForce float64     `json:"break_force" range:"positive"`
	Color      Some[Color] `json:"color"`
}

// Check wants a path, and fills in the number of links.
func (c *Chain[V]) Check() error { return c.check(c.Source) }
