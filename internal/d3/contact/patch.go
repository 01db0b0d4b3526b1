package contact

import (
	"iter"

	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/slot"
)

// patch is a flat place where a pair meets. Two convex parts have one, and a mesh
// may have several with a part. Each has a lane while its pair is seated.
type patch struct {
	pair, next int32
	flipped    bool // its lane has part B first
	// imprint is what its lane held last, to start warm from.
	imprint imprint
}

// patchesOf lists the patches of a pair.
func (s *Store) patchesOf(p *pair) iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		for k, n := 0, p.Memo.first; k < int(p.Memo.count) && yield(k, n); k++ {
			n = s.patches[n].next
		}
	}
}

// setPatches gives a pair that is not seated so many blank patches.
func (s *Store) setPatches(id int32, count int) {
	p := &s.Pairs[id]
	for _, n := range s.patchesOf(p) {
		s.patchSlots.Remove(n)
	}
	p.Memo.count = uint8(count)
	for range count {
		n := s.patchSlots.Add()
		slot.Put(&s.patches, n, patch{pair: id, next: p.Memo.first})
		p.Memo.first = n
	}
}

func (s *Store) seated(p *pair) bool { return p.Memo.count > 0 && s.lanes.Seated(p.Memo.first) }

// seat gives lanes to a pair that has come near, or that needs more or fewer.
func (s *Store) seat(id int32) {
	p := &s.Pairs[id]
	a, b := &s.parts[p.A], &s.parts[p.B]
	var m meeting
	s.meet(&s.finders[0], &m, id)
	var past history
	s.recall(&past, p)
	s.unseat(p)
	s.setPatches(id, len(m.Patches))

	nodes, mixed := graph.Nodes{s.bodies.Node(a.Body), s.bodies.Node(b.Body)}, s.Rules.Mix(&a.Surface, &b.Surface)
	if !p.Near && nodes[0] != 0 && nodes[1] != 0 {
		p.Memo.emerging = max(p.Memo.emerging, s.Emerge(a.Body, b.Body))
	}
	for _, n := range s.patchesOf(p) {
		c, i := s.lanes.Seat(n, nodes)
		c.SlidingFriction[i], c.StaticFriction[i], c.Restitution[i] = mixed.Sliding, mixed.Static, mixed.Restitution
		c.Touching[i], c.Struck[i], c.Reach[i] = kernel.Flag(p.Touching), past.struck, b.shape.Reach
	}
	s.tally(p, 1)
	s.write(p, &m, &past)
}

// unseat takes back a pair's lanes, if it has any.
func (s *Store) unseat(p *pair) {
	if !s.seated(p) {
		return
	}
	s.tally(p, -1)
	for _, n := range s.patchesOf(p) {
		s.patches[n].imprint.read(s.lanes.At(n))
		s.lanes.Unseat(n)
	}
}

// tally counts the seated pairs that bounce, and that resist rolling.
func (s *Store) tally(p *pair, change int) {
	if change > 0 {
		mixed := s.Rules.Mix(&s.parts[p.A].Surface, &s.parts[p.B].Surface)
		p.Memo.bouncy, p.Memo.rolling = mixed.Restitution > 0, mixed.Rolling > 0
	}
	if p.Memo.bouncy {
		s.bouncy += change
	}
	if p.Memo.rolling {
		s.rolling += change
	}
}

// update renews the manifolds of a pair that keeps its lanes.
func (s *Store) update(p *pair, m *meeting) {
	var past history
	s.recall(&past, p)
	s.write(p, m, &past)
}

// write puts a meeting in a pair's lanes. Each has its manifold's reference shape first.
func (s *Store) write(p *pair, m *meeting, past *history) {
	var hidden float32
	p.Memo.hint = m.Hint
	if p.Memo.emerging > 0 {
		hidden = p.Memo.emerging.Hide(m.Start, s.bodies.Firm.Rate)
		if hidden > 0 {
			m.Tolerance = -1
		}
	}
	for k, n := range s.patchesOf(p) {
		manifold := &m.Patches[k]
		c, i := s.lanes.At(n)
		a, b, frame, normal := &s.parts[p.A], &s.parts[p.B], float32(1), manifold.Normal
		if s.patches[n].flipped = manifold.Flip; manifold.Flip {
			a, b, frame = b, a, -1
		}
		if m.balls {
			normal, frame = s.bodies.Rotation[a.Body].Unrotate(normal), 0
		}
		c.A.Set(i, a.Body)
		c.B.Set(i, b.Body)
		c.LocalNormal.Set(i, normal)
		c.LocalA.Set(i, manifold.Point)
		c.RadiusA[i], c.RadiusB[i] = manifold.Radius-hidden, manifold.OtherRadius
		c.Count[i], c.Round[i] = float32(manifold.Count), kernel.Flag(manifold.Round && m.Tolerance > 0)
		c.Rolling[i] = max(a.Rolling, b.Rolling) * max(a.shape.Girth(), b.shape.Girth())
		c.Frame[i], c.Tolerance[i] = frame, m.Tolerance
		c.Seen.Set(i, m.path.To)

		heir := imprintOf(manifold)
		past.bequeath(&heir, m, k)
		heir.write(c, i)
	}
}
