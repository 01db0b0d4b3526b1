package contact

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
)

// turnAhead suits a manifold to a reference body that turns far before the parts
// meet, as a bat does. The solver takes the normal as it lies at the start of the
// step, and lets gaps close at a steady rate, so it would strike late and askew.
// It is given the normal as it will lie, and gaps that close at the right time.
func (s *Store) turnAhead(m *meeting, p *pair, at vec.Pose, when float32) {
	const far = 0.05 // radians
	a, b := s.parts[p.A].Body, s.parts[p.B].Body
	if m.Flip {
		a, b = b, a
	}
	va, vb, time := &s.bodies.Velocity[a], &s.bodies.Velocity[b], float32(when*s.bodies.Dt)
	if f32.Abs(va.W*time) < far {
		return
	}
	poseA, poseB, gaps := s.bodies.Pose[a], s.bodies.Pose[b], m.CoreGaps(at)
	own := vec.Turn(float64(va.W * time)).Rotate(m.Normal)
	normal := poseA.Q.Rotate(own)

	k := m.Deepest(at)
	point := poseB.ToWorld(m.Others[k])
	closing := normal.Dot(va.At(point.Sub(poseA.P)).Sub(vb.At(point.Sub(poseB.P))))
	if closing > 0 {
		m.Normal, m.Point = own, poseA.ToLocal(point).Plus(-gaps[k]-float32(closing*time), own)
		m.Others, m.Count = [2]vec.V{m.Others[k], m.Others[k]}, 1
	}
}
