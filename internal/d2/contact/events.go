package contact

import (
	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// notice reports on the solid pairs.
func (s *Store) notice() {
	for lanes := range s.flag(k2.Notice) {
		for block := range lanes.Blocks {
			c := &lanes.Blocks[block]
			for i, id := range lanes.Flagged(block, c.Changed) {
				if c.Touching[i] > 0 {
					s.SetTouching(id, true)
				} else {
					s.Leave(id)
				}
			}
			for i := range lanes.Flagged(block, c.Hit) {
				s.reportHit(c, i)
			}
		}
	}
	s.EndPartings()
}

// senses reports whether a part is in a sensor, or went right through it. A skin
// went through if its hub did.
func (s *Store) senses(p *pair) bool {
	a, b := &s.parts[p.A], &s.parts[p.B]
	if b.skin != nil {
		solid := s.solid(a)
		if inside := s.finders[0].Overlaps(s.present(b), &solid); inside || p.Touching {
			return inside
		}
	}
	var m collide.Manifold
	at := s.bodies.Pose[a.Body].Sees(s.bodies.Pose[b.Body])
	if collide.Shapes(&m, a.shape, b.shape, at, 0); m.Gap <= 0 || p.Touching {
		return m.Gap <= 0
	}
	if s.bodies.Move[b.Body].D.Sub(s.bodies.Move[a.Body].D).Len() <= m.Gap {
		return false
	}
	from := s.bodies.Earlier(a.Body, 1).Sees(s.bodies.Earlier(b.Body, 1))
	_, ok := collide.Cast(a.shape, b.shape, from, at.P.Sub(from.P))
	return ok
}

func (s *Store) reportHit(c *k2.Contact, i int) {
	spot := c.LocalB[0].Get(i)
	if lower := c.Points[0].Gap[i] - c.Points[1].Gap[i]; lower > touchGap {
		spot = c.LocalB[1].Get(i)
	} else if lower > -touchGap {
		spot = spot.Lerp(c.LocalB[1].Get(i), 0.5)
	}
	normal := c.Normal.Get(i)
	point := s.bodies.Pose[c.B.Get(i)].ToWorld(spot).Plus(-c.RadiusB[i], normal)
	s.ReportHit(c.A.Get(i), c.B.Get(i), point, normal, normal.Neg(), max(c.Approach[0][i], c.Approach[1][i]))
}
