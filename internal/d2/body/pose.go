package body

import (
	"math"

	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// Place puts a body's origin at a point and an angle.
func (s *Store) Place(i int32, origin vec.V, angle float64) {
	turns := math.Round(angle / (2 * math.Pi))
	s.Spin[i].Angle, s.Spin[i].Turns = float32(angle-float64(turns*2*math.Pi)), float32(turns)
	q := vec.Turn(angle)
	s.Pose[i] = vec.Pose{P: origin.Add(q.Rotate(s.Build[i].Center)), Q: q}
	s.Next[i], s.Move[i] = s.Pose[i], k2.Move{}
}

// Shift moves a body at the end of a step, as part of that step's move.
func (s *Store) Shift(i int32, to vec.V) {
	s.Move[i].D, s.Pose[i].P = s.Move[i].D.Add(to.Sub(s.Pose[i].P)), to
}

// Origin returns where a body's origin is.
func (s *Store) Origin(i int32) vec.V { return s.Pose[i].ToWorld(s.Build[i].Center.Neg()) }

// Angle returns how far a body has turned, whole turns included.
func (s *Store) Angle(i int32) float64 {
	return float64(s.Spin[i].Angle) + float64(float64(s.Spin[i].Turns)*2*math.Pi)
}

// Point returns where an anchor is.
func (s *Store) Point(a Anchor) vec.V { return s.Pose[a.Body].ToWorld(a.Arm) }

// Earlier returns a body's pose a share of the last step ago.
func (s *Store) Earlier(i int32, share float32) vec.Pose {
	pose, move := s.Pose[i], &s.Move[i]
	pose.P = pose.P.Plus(-share, move.D)
	if turned := float32(share * move.Turn); turned != 0 {
		pose.Q = vec.Turn(float64(s.Spin[i].Angle - turned))
	}
	return pose
}

// Rewind returns a body's origin and angle a share of the last step ago.
func (s *Store) Rewind(i int32, share float32) (vec.V, float64) {
	return s.Earlier(i, share).ToWorld(s.Build[i].Center.Neg()), s.Angle(i) - float64(float32(share*s.Move[i].Turn))
}

// Follow is for the middle of a step. Given a point's offset from a body's
// centre when the step began, it returns where the point and the offset are now.
func (s *Store) Follow(i int32, offset vec.V) (point, turned vec.V) {
	move := &s.Move[i]
	if move.Turn != 0 && offset != (vec.V{}) {
		offset = vec.Turn(float64(move.Turn)).Rotate(offset)
	}
	return s.Pose[i].P.Add(move.D.Add(offset)), offset
}

// SetVelocity sets a velocity and a spin, within the limit that the kernels keep.
func (s *Store) SetVelocity(i int32, velocity vec.V, spin float32) {
	limit := func(speed float32) float32 { return f32.Clamp(speed, -1e5, 1e5) }
	s.Velocity[i].V, s.Velocity[i].W = vec.V{X: limit(velocity.X), Y: limit(velocity.Y)}, limit(spin)
}

// Push applies an impulse and a moment.
func (s *Store) Push(i int32, impulse vec.V, moment float32) {
	v := &s.Velocity[i]
	if v.InvMass > 0 {
		v.V, v.W = v.V.Plus(v.InvMass, impulse), v.W+float32(s.Spin[i].InvInertia*moment)
	}
}

// Hash returns a digest of every body's pose, velocity and sleep.
func (s *Store) Hash() uint64 {
	return s.Roster.Hash(func(dst []float32, i int32) []float32 {
		p, v, spin := s.Pose[i].P, &s.Velocity[i], &s.Spin[i]
		return append(dst, p.X, p.Y, spin.Angle, spin.Turns, v.V.X, v.V.Y, v.W)
	})
}
