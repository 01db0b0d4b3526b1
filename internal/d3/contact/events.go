package contact

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel/k3"
)

// notice reports on the solid pairs.
func (s *Store) notice() {
	s.lanes.ApplyBackward(&s.bodies.Workers, &s.bodies.State, k3.Notice)
	for lanes := range s.lanes.All() {
		for block := range lanes.Blocks {
			c := &lanes.Blocks[block]
			for _, n := range lanes.Flagged(block, c.Changed) {
				if id := s.patches[n].pair; s.touching(&s.Pairs[id]) {
					s.SetTouching(id, true)
				} else {
					s.Leave(id)
				}
			}
			for i, n := range lanes.Flagged(block, c.Hit) {
				if s.hardest(n) {
					s.reportHit(c, i)
				}
			}
		}
	}
	s.EndPartings()
}

// touching reports whether any patch of a seated pair touches.
func (s *Store) touching(p *pair) bool {
	for _, n := range s.patchesOf(p) {
		if c, i := s.lanes.At(n); c.Touching[i] > 0 {
			return true
		}
	}
	return false
}

// hardest reports whether a patch that was hit speaks for its pair: no other that
// was pushed harder.
func (s *Store) hardest(own int32) bool {
	best, most := own, float32(0)
	for _, n := range s.patchesOf(&s.Pairs[s.patches[own].pair]) {
		if c, i := s.lanes.At(n); c.Hit>>i&1 != 0 && c.Peak[i] > most {
			best, most = n, c.Peak[i]
		}
	}
	return best == own
}

// reportHit places a hit at the middle of the points that touch.
func (s *Store) reportHit(c *k3.Contact, i int) {
	count, least, speed := int(c.Count[i]), c.Points[0].Gap[i], c.Approach[0][i]
	for k := range count {
		least, speed = min(least, c.Points[k].Gap[i]), max(speed, c.Approach[k][i])
	}
	var sum vec.V
	var weight float32
	for k := range count {
		if c.Points[k].Gap[i] <= least+touchGap {
			sum, weight = sum.Add(c.LocalB[k].Get(i)), weight+1
		}
	}
	normal := c.Normal.Get(i)
	point := s.bodies.Pose(c.B.Get(i)).ToWorld(sum.Scale(f32.Inverse(weight))).Plus(-c.RadiusB[i], normal)
	s.ReportHit(c.A.Get(i), c.B.Get(i), point, normal, normal.Neg(), speed)
}

// senses reports whether a part is in a sensor, or went right through it.
func (s *Store) senses(p *pair) bool {
	if s.parts[p.B].skin != nil {
		return s.sensesSkin(p)
	}
	a, b, f := &s.parts[p.A], &s.parts[p.B], &s.finders[0]
	if b.Open {
		a, b = b, a
	}
	if b.Open {
		return false // neither has an inside
	}
	at, travel := s.bodies.Pose(a.Body).Sees(s.bodies.Pose(b.Body)), s.bodies.Move[b.Body].D.Sub(s.bodies.Move[a.Body].D).Len()
	if gap, _, _ := f.Gap(&a.shape, &b.shape, at, travel); gap <= 0 || p.Touching || gap >= travel {
		return gap <= 0
	}
	from := s.bodies.Earlier(a.Body, 1).Sees(s.bodies.Earlier(b.Body, 1))
	_, ok := f.Cast(&a.shape, &b.shape, from, at.P.Sub(from.P))
	return ok
}
