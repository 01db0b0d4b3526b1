// Package collide finds how two shapes meet. It works in the frame of the first,
// a, and is told the pose of b in that frame. Only a may be a mesh or a wall.
//
// There are three layers. A parting is the direction in which two convex cores are
// farthest apart, or least deep in each other. A [Manifold] is the patch where
// they face each other across it. A [Meeting] is the patches that suit a whole step.
package collide

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
)

// Blunt is how much of a sharp edge is overlooked, in metres. Things at rest sink
// into each other by less, so they slide over flush seams without catching.
const Blunt = 0.001

// far stands for any distance that does not matter.
const far = 1e18

// Manifold says how two shapes meet: a plane that is fixed to one, the reference,
// and points that are fixed to the other. It stays true as they move a little.
type Manifold struct {
	// The plane is in the reference's frame, on its core, and faces the other.
	Normal, Point vec.V
	// Others are in the other's frame, on its core, in order round the patch.
	Others [4]vec.V
	// Radius and OtherRadius reach from each core to its surface.
	Radius, OtherRadius float32
	Count               int  // of Others
	Flip                bool // b is the reference
	Round               bool // ball meets ball, so the normal runs from Point to Others[0]
	// Gap is the least distance between the surfaces at the pose that the manifold
	// was made for, and negative for an overlap.
	Gap float32
}

// Direction returns the normal from a to b.
func (m *Manifold) Direction(at vec.Pose) vec.V {
	if m.Flip {
		return at.Q.Rotate(m.Normal).Neg()
	}
	return m.Normal
}

// plane returns the surface that the points are held out of, in their own frame.
func (m *Manifold) plane(at vec.Pose) (normal, point vec.V) {
	if m.Flip {
		return at.Q.Rotate(m.Normal), at.ToWorld(m.Point)
	}
	return at.Q.Unrotate(m.Normal), at.ToLocal(m.Point)
}

// Deepest returns the point with the least gap when b is at a pose, and that gap.
func (m *Manifold) Deepest(at vec.Pose) (deepest int, gap float32) {
	normal, point := m.plane(at)
	gap = far
	for i, p := range m.Others[:m.Count] {
		if height := normal.Dot(p.Sub(point)); height < gap {
			deepest, gap = i, height
		}
	}
	return deepest, gap - m.Radius - m.OtherRadius
}

// Surface returns the place on b that is nearest a, or deepest in it.
func (m *Manifold) Surface(at vec.Pose) vec.V {
	i, gap := m.Deepest(at)
	if m.Flip {
		return m.Others[i].Plus(m.OtherRadius+gap, m.Direction(at))
	}
	return at.ToWorld(m.Others[i]).Plus(-m.OtherRadius, m.Normal)
}

// Finder holds the room that finding takes. Its zero value is ready, and it is
// for one goroutine at a time.
type Finder struct {
	// The pair in hand. They are copies, so that a caller's can stay on its stack.
	a, b shape.Shape
	own  shape.Shape // b in its own frame
	at   vec.Pose    // where b has been placed
	hint vec.V       // a normal that lately parted them, or zero
	// If a is a piece of a mesh, these say which.
	mesh  *shape.Triangles
	piece int32

	facets  [2]shape.Facet
	edges   [2][]shape.Edge
	clipped []vec.V
	whole   []vec.V
	spots   []spot
	pieces  []int32
	found   []find
	patches [MaxPatches]Manifold
	meeting Meeting
}

// take makes a and b the pair in hand.
func (f *Finder) take(a, b *shape.Shape) { f.a, f.b, f.own, f.hint, f.mesh = *a, *b, *b, vec.V{}, nil }

// takePiece puts one triangle of a mesh in the place of a.
func (f *Finder) takePiece(mesh *shape.Shape, i int32) {
	f.a, f.hint, f.mesh, f.piece = mesh.Piece(i), vec.V{}, mesh.Triangles, i
}

// place puts b at a pose.
func (f *Finder) place(at vec.Pose) {
	f.at = at
	f.b.Place(&f.own, at)
}

func squared(v vec.V) float32 { return v.Dot(v) }
