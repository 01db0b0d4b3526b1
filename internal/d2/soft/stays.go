package soft

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/skin"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// stays are ordinary springs among a body's particles.
type stays struct {
	links []k2.Link // one colour after another
	made  []drawn   // by block

	scale, give, h float32 // what the lanes were last filled in for
}

// drawn is what a block of stays was made with.
type drawn struct{ length, laxity kernel.Floats }

// stay ties two particles, with so many times the give of its kind.
type stay struct {
	a, b   int32
	laxity float32
}

// bends returns the pairs that keep corners from folding: each particle with the
// second and the third after it.
func bends(m *body.Mesh) (pairs []stay) {
	for span := int32(2); span <= 3; span++ {
		for _, r := range m.Rings {
			for i := r.From; i < r.To && r.Len() > span+1; i++ {
				pairs = append(pairs, stay{i, r.After(i, span), 1})
			}
		}
	}
	return pairs
}

// struts returns pairs that span the places that are thinner than a length: one
// straight across from each particle, and one aslant. The rest shape pulls on each
// particle alone, so without them a stroke that is pressed would lose its
// thickness rather than bend.
func struts(k *skin.Skin, thin float32) (pairs []stay) {
	const half = 0.70710678
	var f skin.Finder
	for i := range int32(len(k.Particles)) {
		if far, ok := f.Across(k, i, vec.Identity, thin); ok {
			// They fade out with length, or the places where they stop would show.
			left := max(1-k.Rest[far].Sub(k.Rest[i]).Len()/thin, 0.01)
			laxity := max(1/(3*left*left*left), 1)
			pairs = append(pairs, stay{i, far, laxity})
			if far, ok = f.Across(k, i, vec.Rot{Cos: half, Sin: half * float32(1-2*(i%2))}, 2*thin); ok {
				pairs = append(pairs, stay{i, far, laxity})
			}
		}
	}
	return pairs
}

func newStays(m *body.Mesh, pairs []stay) (b stays) {
	var colors graph.Colors[k2.State, k2.Link]
	for n, p := range pairs {
		link, lane := colors.Seat(int32(n), graph.Nodes{p.a + 1, p.b + 1})
		link.A.Set(lane, m.Particles[p.a])
		link.B.Set(lane, m.Particles[p.b])
		link.Length[lane], link.Give[lane] = m.Rest[p.b].Sub(m.Rest[p.a]).Len(), p.laxity
	}
	for lanes := range colors.All() {
		for _, link := range lanes.Blocks {
			b.links, b.made = append(b.links, link), append(b.made, drawn{link.Length, link.Give})
		}
	}
	return b
}

func (b *stays) prepare(s *k2.State, scale, give float32) {
	if b.scale != scale || b.give != give || b.h != s.H {
		b.scale, b.give, b.h = scale, give, s.H
		for k := range b.links {
			link := &b.links[k]
			for lane, length := range b.made[k].length {
				link.Length[lane], link.Give[lane], link.Lag[lane] = length*scale, give*b.made[k].laxity[lane], s.H/haste
			}
		}
	}
	k2.PrepareLinks(s, b.links)
}
