package contact

import (
	"math"

	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/vec"
)

// Nearest returns which of some bodies is nearest a point.
func (s *Store) Nearest(bodies []int32, point vec.V) int32 { return s.partNear(bodies, point).body }

// SurfaceNear returns the surface of the part of a body that is nearest a point.
func (s *Store) SurfaceNear(i int32, point vec.V) Surface {
	return s.partNear([]int32{i}, point).Surface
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

// Surface returns that of a particle, or of the hub of a soft body.
func (s *Store) Surface(i int32) Surface { return s.parts[s.firstPart[i]].Surface }
