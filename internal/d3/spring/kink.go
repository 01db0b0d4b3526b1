package spring

import (
	"slices"

	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/links"
	"github.com/jostle/jostle/internal/slot"
)

// kink resists the bending of two links at the bead between them.
type kink struct {
	springs [2]slot.ID
	give    float32
}

// stiffening holds the kinks, and the lanes of those that are awake.
type stiffening struct {
	kinks     []kink
	kinkLanes graph.Colors[k3.State, k3.Kink]
}

// Stiffen keeps a link in line with the one that leaves its end B, for as long as both
// last. They are of one length. One that is tied off a centre is left limp. See [links.Hertz] for the stiffness.
func (s *Store) Stiffen(first, second int32, stiffness float64) {
	if a, b := s.Def(first), s.Def(second); !a.Central() || !b.Central() {
		return
	}
	s.kinks = append(s.kinks, kink{[2]slot.ID{s.Slots.ID(first), s.Slots.ID(second)}, links.Give(stiffness)})
	s.Review(s.Def(first).B.Body)
}

func (s *Store) seatKinks() {
	b := s.bodies
	s.kinks = slices.DeleteFunc(s.kinks, func(k kink) bool { return !s.Slots.Holds(k.springs[0]) || !s.Slots.Holds(k.springs[1]) })
	s.kinkLanes.Clear()
	for n, k := range s.kinks {
		from, bead := s.Graph.Ends(k.springs[0].Index)
		_, to := s.Graph.Ends(k.springs[1].Index)
		if b.Active(from) || b.Active(bead) || b.Active(to) {
			block, i := s.kinkLanes.Seat(int32(n), graph.Nodes{b.Node(from), b.Node(to), b.Node(bead)})
			block.A0.Set(i, from)
			block.A1.Set(i, to)
			block.B.Set(i, bead)
			block.Give[i] = k.give
		}
	}
}
