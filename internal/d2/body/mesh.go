package body

import "github.com/jostle/jostle/internal/d2/vec"

// Mesh is the outline of a soft body: rings of particles, with the inside to the
// left of every link. Package soft holds it in shape, and package contact keeps
// things out of it.
type Mesh struct {
	Particles []int32 // slots, ring after ring
	Rings     []Ring
	Rest      []vec.V // where each particle is in the rest shape
	Scale     float32 // by which the rest shape has grown
	// Tangled says that the outline has passed through itself.
	Tangled bool
	// Hub is the particle that stands for them all in islands and pairs: the
	// first that is not pinned, if there is one.
	Hub int32
}

// Ring is a range of a mesh's particles, of three or more.
type Ring struct{ From, To int32 }

// Len returns the number of particles in the ring.
func (r Ring) Len() int32 { return r.To - r.From }

// After returns the particle that is so many on from particle i, round the ring.
func (r Ring) After(i, steps int32) int32 { return r.From + (i-r.From+r.Len()+steps)%r.Len() }
