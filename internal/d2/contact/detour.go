package contact

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/slot"
)

// hurries reports whether a body is heading far enough to reach past a thin wall.
// Until the move is longer than its stride, its middle cannot get to one.
func (s *Store) hurries(i int32) bool {
	const far = 0.1
	move := s.bodies.Next[i].P.Sub(s.bodies.Pose[i].P).Len()
	if move <= far {
		return false
	}
	_, stride := s.bodies.Extent(i)
	return move > stride && s.bodies.Node(i) != 0
}

// stop is a body that a wall will stop, and the way from where it is heading to where it will get.
type stop struct {
	body   int32
	detour vec.V
}

// findDetours notes which of some bodies a wall will stop. They meet other
// dynamic bodies as if sliding along it, or a bullet would strike what is behind.
func (s *Store) findDetours(bodies []int32) {
	s.blocked.Clear()
	if !s.grid.Occupied(walls) {
		return
	}
	s.hurrying = bodies
	s.bodies.Workers.Do((*detouring)(s), len(bodies), 64)
	for _, stop := range s.stopped.Take() {
		slot.Put(&s.detours, stop.body, stop.detour)
		s.blocked.Add(stop.body)
		for id := range s.partsOf(stop.body) {
			s.crates.Size[id].Radius = uncrated
		}
	}
}

type detouring Store

func (job *detouring) Run(chunk, from, to int) {
	s := (*Store)(job)
	for _, i := range s.hurrying[from:to] {
		var detour vec.V
		for _, p := range s.partsOf(i) {
			if p.Sensor || p.shape.Inner == 0 {
				continue
			}
			to := s.bodies.Next[i].ToWorld(p.shape.Center).Add(detour)
			if hit, ok := s.firstWall(chunk, p, s.bodies.Pose[i].ToWorld(p.shape.Center), to, false); ok {
				detour = detour.Plus(hit.Point.Sub(to).Dot(hit.Normal)+p.shape.Inner, hit.Normal)
			}
		}
		if detour != (vec.V{}) {
			s.stopped.Add(chunk, stop{i, detour})
		}
	}
}

func (s *Store) detour(i int32) vec.V {
	if s.blocked.Has(i) {
		return s.detours[i]
	}
	return vec.V{}
}
