package body

import (
	"iter"

	"github.com/jostle/jostle/internal/roster"
)

// Mesh is a surface over particles: the outside of a jelly, or a cloth. Another
// package holds it in shape, and package contact keeps things from passing through it.
type Mesh struct {
	// Particles holds slots. One that is in no triangle only wakes and sleeps with
	// the rest, and one that has been removed leaves the ground in its place.
	Particles []int32
	Triangles [][3]int32 `snap:"const"` // of indices into Particles
	// Closed says that it has an inside, which the triangles run anticlockwise round.
	Closed        bool
	SelfCollision bool
	// Woven says that its particles move in beats; see package cloth.
	Woven bool
	// Hub is the particle that stands for them all in islands and pairs:
	// one that is not pinned, if there is any.
	Hub int32
}

// Slots lists the particles that have not been removed.
func (m *Mesh) Slots() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, i := range m.Particles {
			if i != roster.Ground && !yield(i) {
				return
			}
		}
	}
}
