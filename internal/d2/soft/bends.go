package soft

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// bends are the links from each particle to the second and third after it, which
// keep corners from folding. They are ordinary springs.
type bends struct {
	links   []k2.Link       // one colour after another
	lengths []kernel.Floats // at rest, before any Scale

	scale, give, h float32 // that the lanes were filled in for
}

func newBends(m *body.Mesh) (b bends) {
	var colors graph.Colors[k2.State, k2.Link]
	for span := int32(2); span <= 3; span++ {
		for _, r := range m.Rings {
			for i := r.From; i < r.To && r.Len() > span+1; i++ {
				far := r.After(i, span)
				link, lane := colors.Seat(2*i+span-2, graph.Nodes{i + 1, far + 1})
				link.A.Set(lane, m.Particles[i])
				link.B.Set(lane, m.Particles[far])
				link.Length[lane] = m.Rest[far].Sub(m.Rest[i]).Len()
			}
		}
	}
	for lanes := range colors.All() {
		for _, link := range lanes.Blocks {
			b.links, b.lengths = append(b.links, link), append(b.lengths, link.Length)
		}
	}
	return b
}

func (b *bends) prepare(s *k2.State, scale, give float32) {
	if b.scale != scale || b.give != give || b.h != s.H {
		b.scale, b.give, b.h = scale, give, s.H
		for k := range b.links {
			link := &b.links[k]
			for lane, length := range b.lengths[k] {
				link.Length[lane], link.Give[lane], link.Lead[lane] = length*scale, length*scale*give, s.H
			}
		}
	}
	k2.PrepareLinks(s, b.links)
}
