package body

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/kernel/k3"
)

// Pose returns where a body's centre of mass is, or was when the step began.
func (s *Store) Pose(i int32) vec.Pose { return vec.Pose{P: s.Position[i].P, Q: s.Rotation[i]} }

// Next returns where it will be when the step ends, if nothing gets in the way.
func (s *Store) Next(i int32) vec.Pose { return vec.Pose{P: s.NextPosition[i].P, Q: s.NextRotation[i]} }

// Now is for the middle of a step. It returns where the substeps so far have taken it.
func (s *Store) Now(i int32) vec.Pose {
	return vec.Pose{P: s.Position[i].P.Add(s.Move[i].D), Q: s.Heading[i]}
}

// Earlier is for between steps. It returns the pose a share of the last one ago.
func (s *Store) Earlier(i int32, share float32) vec.Pose {
	pose := s.Pose(i)
	pose.P = pose.P.Plus(-share, s.Move[i].D)
	if back := s.Turn[i].D.Scale(-share); back != (vec.V{}) {
		pose.Q = vec.Turn(back).Mul(pose.Q)
	}
	return pose
}

// Origin returns the pose of a body's origin, given that of its centre of mass.
func (s *Store) Origin(i int32, center vec.Pose) vec.Pose {
	return vec.Pose{P: center.ToWorld(s.Build[i].Center.Neg()), Q: center.Q}
}

// Place puts a body's origin at a pose.
func (s *Store) Place(i int32, origin vec.Pose) {
	s.Position[i].P, s.Rotation[i] = origin.ToWorld(s.Build[i].Center), origin.Q
	s.stay(i)
	s.Weigh(i)
}

// stay has a body come from nowhere else, and head for nowhere else.
func (s *Store) stay(i int32) {
	s.NextPosition[i], s.NextRotation[i], s.Heading[i] = s.Position[i], s.Rotation[i], s.Rotation[i]
	s.Move[i], s.Turn[i] = k3.Move{}, k3.Move{}
}

// Shift moves a body at the end of a step, as part of that step's move.
func (s *Store) Shift(i int32, to vec.V) {
	s.Move[i].D, s.Position[i].P = s.Move[i].D.Add(to.Sub(s.Position[i].P)), to
}

// Point returns where an anchor is.
func (s *Store) Point(a Anchor) vec.V { return s.Pose(a.Body).ToWorld(a.Arm) }

// VelocityAt returns the velocity of the point at an offset from a body's centre.
func (s *Store) VelocityAt(i int32, offset vec.V) vec.V {
	return s.Velocity[i].V.Add(s.Spin[i].W.Cross(offset))
}

// SetVelocity sets a velocity and a spin, within the limit that the kernels keep.
func (s *Store) SetVelocity(i int32, velocity, spin vec.V) {
	limit := vec.Box{}.Grow(1e5)
	s.Velocity[i].V, s.Spin[i].W = limit.Clamp(velocity), limit.Clamp(spin)
}

// Push applies an impulse and a moment.
func (s *Store) Push(i int32, impulse, moment vec.V) {
	if v := &s.Velocity[i]; v.InvMass > 0 {
		v.V, s.Spin[i].W = v.V.Plus(v.InvMass, impulse), s.Spin[i].W.Add(s.InvInertia(i).Apply(moment))
	}
}

// ImpulseFor returns the impulse at an offset from a dynamic body's centre that gives
// that point a velocity. It is Cramer's rule, in units of the body's mass.
func (s *Store) ImpulseFor(i int32, offset, velocity vec.V) vec.V {
	mass, inverse := 1/s.Velocity[i].InvMass, s.InvInertia(i)
	effect := func(axis vec.V) vec.V { return axis.Plus(mass, inverse.Apply(offset.Cross(axis)).Cross(offset)) }
	x, y, z := effect(vec.V{X: 1}), effect(vec.V{Y: 1}), effect(vec.V{Z: 1})
	solved := vec.V{X: y.Cross(z).Dot(velocity), Y: z.Cross(x).Dot(velocity), Z: x.Cross(y).Dot(velocity)}
	return solved.Scale(mass * f32.Inverse(y.Cross(z).Dot(x)))
}

// Hash returns a digest of every body's pose, velocity and sleep, and of the numbers
// that more appends for it.
func (s *Store) Hash(more func(dst []float32, i int32) []float32) uint64 {
	return s.Roster.Hash(func(dst []float32, i int32) []float32 {
		for _, v := range [...]vec.V{s.Position[i].P, s.Rotation[i].V, s.Velocity[i].V, s.Spin[i].W} {
			dst = append(dst, v.X, v.Y, v.Z)
		}
		return more(append(dst, s.Rotation[i].W), i)
	})
}
