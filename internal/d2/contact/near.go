package contact

import (
	"math"

	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/pairs"
)

// Nearest returns which of some bodies is nearest a point.
func (s *Store) Nearest(bodies []int32, point vec.V) int32 { return s.partNear(bodies, point).Body }

// Inherit gives each part of a shard the surface that the whole has where it lies.
func (s *Store) Inherit(shard, whole int32) {
	from := s.partNear([]int32{whole}, s.bodies.Pose[shard].P)
	for _, p := range s.partsOf(shard) {
		p.oneWay = from.oneWay
	}
	s.Resurface(shard, func(own *pairs.Surface) { *own = from.Surface })
}

// partNear prefers any solid part to a sensor.
func (s *Store) partNear(bodies []int32, point vec.V) (nearest *part) {
	var m collide.Manifold
	least := float32(math.MaxFloat32)
	for _, i := range bodies {
		for _, p := range s.partsOf(i) {
			gap := s.gap(&m, p, &dot, vec.Pose{P: point, Q: vec.Identity})
			if nearest == nil || nearest.Sensor && !p.Sensor || nearest.Sensor == p.Sensor && gap < least {
				nearest, least = p, gap
			}
		}
	}
	return nearest
}
