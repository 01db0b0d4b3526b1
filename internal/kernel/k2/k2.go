// Package k2 holds the kernels of the 2D world. All but this file is generated
// from ../gen/d2, which is the place to read them.
//
// Kernels trust the slots in their blocks, and check no bounds.
package k2

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/kernel"
)

// Vecs holds a vector for each lane.
type Vecs struct{ X, Y kernel.Floats }

// Get returns the vector in a lane.
func (v *Vecs) Get(lane int) vec.V { return vec.V{X: v.X[lane], Y: v.Y[lane]} }

// Set puts a vector in a lane.
func (v *Vecs) Set(lane int, u vec.V) { v.X[lane], v.Y[lane] = u.X, u.Y }

// Rots holds a rotation for each lane.
type Rots struct{ Cos, Sin kernel.Floats }

// Poses holds a pose for each lane.
type Poses struct {
	P Vecs
	Q Rots
}

// Set puts a pose in a lane.
func (p *Poses) Set(lane int, pose vec.Pose) {
	p.P.Set(lane, pose.P)
	p.Q.Cos[lane], p.Q.Sin[lane] = pose.Q.Cos, pose.Q.Sin
}

// At returns the velocity of the point at an offset from the centre of mass.
func (v *Velocity) At(offset vec.V) vec.V { return v.V.Plus(v.W, offset.Perp()) }
