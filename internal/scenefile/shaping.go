package scenefile

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Shaping is the part of an entry that gives its bodies, rigid or soft, their shapes.
type Shaping struct {
	Entry *document.Node `json:"-"`
	Form
	Shapes []Part `json:"shapes" count:"1..1000"`
	Mix    []Part `json:"mix" count:"1..1000"`
	Split  Split  `json:"split"`

	members []Member // those of a shape that is split
}

// Member is one of the bodies that a copy of an entry consists of. There is
// just one, unless the shape is split.
type Member struct {
	Parts []Part
	At    geom.Vec2 // from the copy's own place
	Share float64   // of the entry's mass
}

// Members returns the bodies of the ith copy.
func (s *Shaping) Members(i int) []Member {
	switch {
	case s.members != nil:
		return s.members
	case s.Mix != nil:
		return []Member{{Parts: s.Mix[i%len(s.Mix):][:1], Share: 1}}
	case s.Shapes != nil:
		return []Member{{Parts: s.Shapes, Share: 1}}
	}
	return []Member{{Parts: []Part{{Source: s.Entry, Form: s.Form}}, Share: 1}}
}

// Variants returns how many copies are made before their shapes repeat.
func (s *Shaping) Variants() int { return max(len(s.Mix), 1) }

func (s *Shaping) check() error {
	n := s.Entry
	return cmp.Or(
		n.OneOf(slices.Concat(formKeys, []string{"shapes", "mix"})...),
		n.AtMostOneOf("shapes", "mix", "rounded"),
		n.AtMostOneOf("mass", "density"),
		s.Form.check(n),
		n.OnlyIf(slices.ContainsFunc(tracedKeys, n.Has), "an outline, text or an svg", "split"),
		n.OnlyIf(s.Split != ByElement || n.Has("svg") && !n.Has("rounded"), "an svg that is not rounded, when it is by elements", "split"),
	)
}
