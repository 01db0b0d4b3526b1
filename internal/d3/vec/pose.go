package vec

// Pose is a position and a rotation.
type Pose struct {
	P V
	Q Rot
}

// ToWorld returns where a point in the pose's frame is.
func (p Pose) ToWorld(local V) V { return p.P.Add(p.Q.Rotate(local)) }

// ToLocal returns a point in the pose's frame.
func (p Pose) ToLocal(world V) V { return p.Q.Unrotate(world.Sub(p.P)) }

// Inverse returns the world's pose in the frame of p.
func (p Pose) Inverse() Pose { return Pose{p.Q.Unrotate(p.P).Neg(), p.Q.Inverse()} }

// Sees returns another pose in the frame of p.
func (p Pose) Sees(o Pose) Pose { return Pose{p.ToLocal(o.P), p.Q.Inverse().Mul(o.Q)} }

// Lerp returns a pose a share t of the way from p to o.
func (p Pose) Lerp(o Pose, t float32) Pose { return Pose{p.P.Lerp(o.P, t), p.Q.Lerp(o.Q, t)} }
