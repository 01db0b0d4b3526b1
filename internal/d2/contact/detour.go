package contact

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/slot"
)

// hurries reports whether a body is heading far enough to reach past a thin wall.
func (s *Store) hurries(i int32) bool {
	const far = 0.1
	move := s.bodies.Next[i].P.Sub(s.bodies.Pose[i].P)
	return move.Dot(move) > far*far && s.bodies.Node(i) != 0
}

// findDetours notes which of some bodies a wall will stop. They meet other
// dynamic bodies as if sliding along it, or a bullet would strike what is behind.
func (s *Store) findDetours(bodies []int32) {
	s.blocked.Clear()
	for _, i := range bodies {
		var detour vec.V
		for _, p := range s.partsOf(i) {
			if p.Sensor || p.shape.Inner == 0 {
				continue
			}
			to := s.bodies.Next[i].ToWorld(p.shape.Center).Add(detour)
			if hit, ok := s.firstWall(p, s.bodies.Pose[i].ToWorld(p.shape.Center), to, false); ok {
				detour = detour.Plus(hit.Point.Sub(to).Dot(hit.Normal)+p.shape.Inner, hit.Normal)
				slot.Put(&s.detours, i, detour)
				s.blocked.Add(i)
			}
		}
		if s.blocked.Has(i) {
			for id := range s.partsOf(i) {
				s.crates.Size[id].Radius = uncrated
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
