package contact

import (
	"github.com/jostle/jostle/internal/d3/collide"
	"github.com/jostle/jostle/internal/d3/vec"
)

// turnAhead suits a manifold to a reference body that turns far before the parts
// meet, as a bat does. The solver takes the normal as it lies at the start of the
// step, and lets gaps close at a steady rate, so it would strike late and askew.
// It is given the normal as it will lie, and a gap that closes at the right time.
func (s *Store) turnAhead(m *meeting, patch *collide.Manifold, a, b *part) {
	const far = 0.05 // radians
	if patch.Flip {
		a, b = b, a
	}
	poseA, poseB := s.bodies.Pose(a.Body), s.bodies.Pose(b.Body)
	turned := poseA.Q.Lerp(a.shape.Unspun(poseA, s.bodies.Next(a.Body)).Q, m.When)
	if poseA.Q.Chord(turned) < far {
		return
	}
	k, gap := patch.Deepest(m.path.From.Lerp(m.path.To, m.When))
	normal, point := turned.Rotate(patch.Normal), poseB.ToWorld(patch.Others[k])
	closing := normal.Dot(s.bodies.VelocityAt(a.Body, point.Sub(poseA.P)).Sub(s.bodies.VelocityAt(b.Body, point.Sub(poseB.P))))
	if closing > 0 {
		gap += patch.Radius + patch.OtherRadius + float32(closing*m.When*s.bodies.Dt)
		patch.Normal, patch.Point = poseA.Q.Unrotate(normal), poseA.ToLocal(point.Plus(-gap, normal))
		patch.Others, patch.Count = [4]vec.V{patch.Others[k]}, 1
	}
}
