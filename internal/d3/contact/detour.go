package contact

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/slot"
)

// hurries reports whether a body is heading far enough to reach past a thin wall.
// Until the move is longer than its stride, its middle cannot get to one.
func (s *Store) hurries(i int32) bool {
	const far = 0.1
	_, stride := s.bodies.Extent(i)
	return s.bodies.NextPosition[i].P.Sub(s.bodies.Position[i].P).Len() > max(far, stride) && s.bodies.Node(i) != 0
}

// findDetours notes which of some bodies a wall will stop. They meet other
// dynamic bodies as if sliding along it, or a bullet would strike what is behind.
func (s *Store) findDetours(bodies []int32) {
	s.blocked.Clear()
	for _, i := range bodies {
		var detour vec.V
		for id := range s.PartsOf(i) {
			p := &s.parts[id]
			if p.Sensor || p.shape.Inner == 0 {
				continue
			}
			to := s.bodies.Next(i).ToWorld(p.shape.Center).Add(detour)
			if hit, ok := s.firstWall(p, s.bodies.Pose(i).ToWorld(p.shape.Center), to, false); ok {
				detour = detour.Plus(hit.Point.Sub(to).Dot(hit.Normal)+p.shape.Inner, hit.Normal)
				slot.Put(&s.detours, i, detour)
				s.blocked.Add(i)
			}
		}
	}
}

func (s *Store) detour(i int32) vec.V {
	if s.blocked.Has(i) {
		return s.detours[i]
	}
	return vec.V{}
}
