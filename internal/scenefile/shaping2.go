package scenefile

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
)

// Shaping2 is the part of an entry that gives its bodies, rigid or soft, their shapes.
type Shaping2 struct {
	Form2
	Assembly[Part2]
	Split Split `json:"split"`

	members []Member // those of a shape that is split
}

// Member is one of the bodies that a copy of an entry consists of. There is
// just one, unless the shape is split.
type Member struct {
	Parts []Part2
	At    geom.Vec2 // from the copy's own place
	Share float64   // of the entry's mass
}

// Members returns the bodies of the ith copy.
func (s *Shaping2) Members(i int) []Member {
	if s.members != nil {
		return s.members
	}
	return []Member{{Parts: s.parts(i, Part2{Source: s.Entry, Form2: s.Form2}), Share: 1}}
}

func (s *Shaping2) check() error {
	n := s.Entry
	return cmp.Or(
		s.checkOne(formKeys2),
		s.Form2.check(n),
		n.OnlyIf(slices.ContainsFunc(tracedKeys, n.Has), "an outline, text or an svg", "split"),
		n.OnlyIf(s.Split != ByElement || n.Has("svg") && !n.Has("rounded"), "an svg that is not rounded, when it is by elements", "split"),
	)
}
