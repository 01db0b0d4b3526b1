package contact

import (
	"math"

	"github.com/jostle/jostle/internal/d3/collide"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/kernel/k3"
)

// imprint is a patch's points, with the impulses that they gave in a substep.
//
// When a manifold is made again, each impulse goes to the nearest new point. That
// needs no names for features, and survives a corner sliding off a face.
type imprint struct {
	normal      vec.V
	points      [4]vec.V
	count       int
	pushes      [4]float32
	slide, roll vec.V
	twist       float32
}

// imprintOf returns a manifold's, with no impulses. It puts opposite points next to
// each other, as the solver wants them.
func imprintOf(m *collide.Manifold) imprint {
	first := m.Others[0]
	t := imprint{normal: m.Normal, points: [4]vec.V{first, first, first, first}, count: m.Count}
	if copy(t.points[:], m.Others[:m.Count]); m.Count == len(t.points) {
		t.points[1], t.points[2] = t.points[2], t.points[1]
	}
	return t
}

func (t *imprint) read(c *k3.Contact, i int) {
	t.normal, t.count = c.LocalNormal.Get(i), int(c.Count[i])
	for k := range t.count {
		t.points[k], t.pushes[k] = c.LocalB[k].Get(i), c.Points[k].Impulse[i]
	}
	t.slide, t.roll, t.twist = c.Slide.Get(i), c.Roll.Get(i), c.Twist[i]
}

func (t *imprint) write(c *k3.Contact, i int) {
	for k, point := range t.points {
		c.LocalB[k].Set(i, point)
		c.Points[k].Impulse[i] = t.pushes[k]
	}
	c.Slide.Set(i, t.slide)
	c.Roll.Set(i, t.roll)
	c.UsualSlide.Set(i, t.slide)
	c.Twist[i], c.UsualTwist[i] = t.twist, t.twist
}

// nearest returns which of the points is nearest another.
func (t *imprint) nearest(point vec.V) (best int) {
	least := float32(math.MaxFloat32)
	for k := range t.count {
		if apart := t.points[k].Sub(point); apart.Dot(apart) < least {
			best, least = k, apart.Dot(apart)
		}
	}
	return best
}

// history is what a pair's patches held before it was tested again.
type history struct {
	imprints [collide.MaxPatches]imprint
	flipped  [collide.MaxPatches]bool
	count    int
	struck   float32
}

func (s *Store) recall(past *history, p *pair) {
	seated := s.seated(p)
	past.count = int(p.Memo.count)
	for k, n := range s.patchesOf(p) {
		if past.flipped[k] = s.patches[n].flipped; seated {
			c, i := s.lanes.At(n)
			past.imprints[k].read(c, i)
			past.struck = max(past.struck, c.Struck[i])
		} else {
			past.imprints[k] = s.patches[n].imprint
		}
	}
}

// bequeath gives patch k of a meeting the impulses of the old patches that it is most like.
func (past *history) bequeath(heir *imprint, m *meeting, k int) {
	at := m.path.To
	for n := range past.count {
		old, flipped := &past.imprints[n], past.flipped[n]
		if len(m.Patches) > 1 && m.likest(facing(old.normal, flipped, at)) != k {
			continue
		}
		sign := float32(1)
		if flipped != m.Patches[k].Flip {
			sign = -1
		}
		for j, point := range old.points[:old.count] {
			switch {
			case sign > 0:
			case flipped:
				point = at.ToLocal(point)
			default:
				point = at.ToWorld(point)
			}
			heir.pushes[heir.nearest(point)] += old.pushes[j]
		}
		heir.slide, heir.roll, heir.twist = heir.slide.Plus(sign, old.slide), heir.roll.Plus(sign, old.roll), heir.twist+old.twist
	}
}

// likest returns the patch that faces most nearly along a normal.
func (m *meeting) likest(normal vec.V) (best int) {
	most := float32(-2)
	for k := range m.Patches {
		if cos := facing(m.Patches[k].Normal, m.Patches[k].Flip, m.path.To).Dot(normal); cos > most {
			best, most = k, cos
		}
	}
	return best
}
