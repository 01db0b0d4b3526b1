package sim

import (
	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
)

// Bequeath readies a body to be replaced by shards that lie where it does, at its
// angle. Each takes the surface that the body has there, and whatever held it there.
func (s *Sim) Bequeath(whole int32, shards []int32) {
	b := s.Bodies
	for _, i := range shards {
		s.Contacts.Inherit(i, whole)
	}
	heir := func(a body.Anchor) body.Anchor {
		if a.Body != whole {
			return a
		}
		point := b.Point(a)
		i := s.Contacts.Nearest(shards, point)
		return body.Anchor{Body: i, Arm: b.Pose[i].ToLocal(point)}
	}

	for i := range s.Joints.Graph.At(whole) {
		from, to := s.Joints.Ends(i)
		from, to = heir(from), heir(to)
		s.wakeBoth(from.Body, to.Body)
		s.Joints.Retie(i, from, to)
		s.Contacts.Separate(from.Body, to.Body)
	}
	for i := range s.Springs.Graph.At(whole) {
		d := s.Springs.Def(i)
		from, to := heir(d.A), heir(d.B)
		s.wakeBoth(from.Body, to.Body)
		s.Springs.Retie(i, from, to)
		s.excuses.Tie(from.Body, to.Body)
	}
	for i := range s.Grabs.Slots.All() {
		if g := s.Grabs.At(i); g.Hold.Body == whole {
			s.Grabs.Retie(i, heir(g.Hold))
			s.reballast(g.Hold.Body)
		}
	}
}

// Approach strikes two bodies equally and oppositely at a point, so that they close
// at no less than a speed along the normal from a to b.
func (s *Sim) Approach(a, b int32, point, normal vec.V, speed float32) {
	bodies := s.Bodies
	armA, armB := point.Sub(bodies.Pose[a].P), point.Sub(bodies.Pose[b].P)
	give := func(i int32, arm vec.V) float32 {
		lever := arm.Cross(normal)
		return bodies.Velocity[i].InvMass + float32(bodies.Spin[i].InvInertia*lever*lever)
	}
	closing := bodies.Velocity[a].At(armA).Sub(bodies.Velocity[b].At(armB)).Dot(normal)
	impulse := normal.Scale(max(speed-closing, 0) * f32.Inverse(give(a, armA)+give(b, armB)))
	s.ApplyImpulse(a, impulse, armA.Cross(impulse))
	s.ApplyImpulse(b, impulse.Neg(), -armB.Cross(impulse))
}
