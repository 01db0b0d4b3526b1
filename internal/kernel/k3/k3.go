// Package k3 holds the kernels of the 3D world. All but this file is generated
// from ../gen/d3, which is the place to read them.
//
// Kernels trust the slots in their blocks, and check no bounds.
package k3

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/kernel"
)

// Vecs holds a vector for each lane.
type Vecs struct{ X, Y, Z kernel.Floats }

// Get returns the vector in a lane.
func (v *Vecs) Get(lane int) vec.V { return vec.V{X: v.X[lane], Y: v.Y[lane], Z: v.Z[lane]} }

// Set puts a vector in a lane.
func (v *Vecs) Set(lane int, u vec.V) { v.X[lane], v.Y[lane], v.Z[lane] = u.X, u.Y, u.Z }

// Rots holds a rotation for each lane.
type Rots struct {
	V Vecs
	W kernel.Floats
}

// Set puts a rotation in a lane.
func (r *Rots) Set(lane int, q vec.Rot) {
	r.V.Set(lane, q.V)
	r.W[lane] = q.W
}

// Poses holds a pose for each lane.
type Poses struct {
	P Vecs
	Q Rots
}

// Set puts a pose in a lane.
func (p *Poses) Set(lane int, pose vec.Pose) {
	p.P.Set(lane, pose.P)
	p.Q.Set(lane, pose.Q)
}

// Syms holds a symmetric matrix for each lane.
type Syms struct{ Diagonal, Off Vecs }

// Set puts a matrix in a lane.
func (s *Syms) Set(lane int, m vec.Sym) {
	s.Diagonal.Set(lane, m.Diagonal)
	s.Off.Set(lane, m.Off)
}
