package soft

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/skin"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// braces are ordinary springs among a body's particles.
type braces struct {
	links   []k2.Link       // one colour after another
	lengths []kernel.Floats // at rest, before any Scale

	scale, give, h float32 // that the lanes were filled in for
}

// bends returns the pairs that keep corners from folding: each particle with the
// second and the third after it.
func bends(m *body.Mesh) (pairs [][2]int32) {
	for span := int32(2); span <= 3; span++ {
		for _, r := range m.Rings {
			for i := r.From; i < r.To && r.Len() > span+1; i++ {
				pairs = append(pairs, [2]int32{i, r.After(i, span)})
			}
		}
	}
	return pairs
}

// struts returns pairs that span the places that are thinner than a length: one
// straight across from each particle, and one aslant. The rest shape pulls on each
// particle alone, so without them a stroke that is pressed would lose its
// thickness rather than bend.
func struts(k *skin.Skin, thin float32) (pairs [][2]int32) {
	const half = 0.70710678
	var f skin.Finder
	for i := range int32(len(k.Particles)) {
		if far, ok := f.Across(k, i, vec.Identity, thin); ok {
			pairs = append(pairs, [2]int32{i, far})
			if far, ok = f.Across(k, i, vec.Rot{Cos: half, Sin: half * float32(1-2*(i%2))}, 2*thin); ok {
				pairs = append(pairs, [2]int32{i, far})
			}
		}
	}
	return pairs
}

func newBraces(m *body.Mesh, pairs [][2]int32) (b braces) {
	var colors graph.Colors[k2.State, k2.Link]
	for n, p := range pairs {
		link, lane := colors.Seat(int32(n), graph.Nodes{p[0] + 1, p[1] + 1})
		link.A.Set(lane, m.Particles[p[0]])
		link.B.Set(lane, m.Particles[p[1]])
		link.Length[lane] = m.Rest[p[1]].Sub(m.Rest[p[0]]).Len()
	}
	for lanes := range colors.All() {
		for _, link := range lanes.Blocks {
			b.links, b.lengths = append(b.links, link), append(b.lengths, link.Length)
		}
	}
	return b
}

func (b *braces) prepare(s *k2.State, scale, give float32) {
	if b.scale != scale || b.give != give || b.h != s.H {
		b.scale, b.give, b.h = scale, give, s.H
		for k := range b.links {
			link := &b.links[k]
			for lane, length := range b.lengths[k] {
				link.Length[lane], link.Give[lane], link.Lag[lane] = length*scale, give, s.H/haste
			}
		}
	}
	k2.PrepareLinks(s, b.links)
}
