// Package skin finds where a surface of triangles over particles meets things.
//
// Every meeting is of two simple features: a particle, an edge or a face of the
// skin against a convex shape, a particle against a face, or two edges. A closed
// skin has an outside, so a point that has slipped in is brought back out. An open
// one is solid from both sides.
package skin

import (
	"math/bits"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/roster"
)

// Skin is a surface as it was last surveyed. Its faces keep their neighbours
// however it bends, so the tree of boxes over them is only refitted.
type Skin struct {
	*body.Mesh
	// Radius is how far from its surface it touches things.
	Radius float32

	Box           vec.Box // holds the surface
	Center, Drift vec.V   // the middles of its places and of its velocities
	Spread        float32 // no particle is faster than this, seen from the Drift

	outer            []int32 // the particles that are on the surface
	points           []point // by particle
	rest             []vec.V // likewise: where each was made
	faces            []face  // by triangle
	edges            []edge
	leaves           []leaf
	boxes            []vec.Box // node i has children 2i and 2i + 1; the second half are the leaves
	fitted, detailed bool      // since the last survey
}

type point struct {
	at, velocity vec.V
	normal       vec.V // the sum of its faces', as last detailed
}

type face struct {
	normal vec.V // zero for one that is torn, or has no area
	box    vec.Box
	torn   bool
}

type edge struct {
	ends  [2]int32
	faces [2]int32 // the same twice, on a border
	wing  int32    // the third corner of the second face
}

// leaf is a patch of faces. Each edge and particle belongs to one leaf.
type leaf struct {
	faces, edges, points []int32
	corners              []int32 // of all its faces
	rest                 vec.Box

	// As last detailed:
	normal vec.V   // zero unless all its faces look much that way
	drift  vec.V   // the middle of its velocities
	spread float32 // and how far they are from that
	ridges []ridge
}

// ridge is an edge that stands out enough for another to catch on.
type ridge struct {
	edge, feature int32 // its number in the skin, and in its leaf
	box           vec.Box
}

// Survey reads where the particles are. In the middle of a step, they have moved
// on from their poses.
func (k *Skin) Survey(b *body.Store, midstep bool) {
	places, velocities := vec.Nowhere, vec.Nowhere
	for _, i := range k.outer {
		slot, p := k.Particles[i], &k.points[i]
		if p.at, p.velocity = b.Position[slot].P, b.Velocity[slot].V; midstep {
			p.at = p.at.Add(b.Move[slot].D)
		}
		include(&places, p.at)
		include(&velocities, p.velocity)
	}
	k.Box, k.Center, k.fitted, k.detailed = places, middle(places), false, false
	k.Drift, k.Spread = middle(velocities), radius(velocities)
}

// include grows a box to hold a point. It seldom has to, so branches beat min and max.
func include(box *vec.Box, p vec.V) {
	if p.X < box.Min.X {
		box.Min.X = p.X
	}
	if p.X > box.Max.X {
		box.Max.X = p.X
	}
	if p.Y < box.Min.Y {
		box.Min.Y = p.Y
	}
	if p.Y > box.Max.Y {
		box.Max.Y = p.Y
	}
	if p.Z < box.Min.Z {
		box.Min.Z = p.Z
	}
	if p.Z > box.Max.Z {
		box.Max.Z = p.Z
	}
}

func middle(box vec.Box) vec.V   { return box.Min.Lerp(box.Max, 0.5) }
func radius(box vec.Box) float32 { return float32(box.Max.Sub(box.Min).Len() / 2) }

// Swept returns a box that holds the skin for a time, if it goes on as it is.
func (k *Skin) Swept(time float32) vec.Box {
	return k.Box.Union(k.Box.Shift(k.Drift.Scale(time))).Grow(k.Radius + float32(k.Spread*time))
}

// whole reports whether an edge still has a face.
func (k *Skin) whole(e *edge) bool { return !k.faces[e.faces[0]].torn || !k.faces[e.faces[1]].torn }

// Tear takes a triangle out of the skin.
func (k *Skin) Tear(triangle int32) {
	k.faces[triangle], k.fitted, k.detailed = face{box: vec.Nowhere, torn: true}, false, false
}

// Drop takes out a particle whose triangles are all torn.
func (k *Skin) Drop(particle int32) {
	k.Particles[particle], k.outer = roster.Ground, without(k.outer, particle)
	for n := range k.leaves {
		l := &k.leaves[n]
		l.points, l.corners = without(l.points, particle), without(l.corners, particle)
	}
}

func (k *Skin) leafBoxes() []vec.Box { return k.boxes[len(k.leaves):] }

// appendLeaves appends the leaves that reach into a box to dst, in order.
func (k *Skin) appendLeaves(dst []int32, box vec.Box) []int32 {
	first := uint(len(k.leaves))
	for i := uint(1); ; {
		if k.boxes[i].Overlaps(box) {
			if i < first {
				i *= 2
				continue
			}
			dst = append(dst, int32(i-first))
		}
		// Climb while this is a right child, and go on to the right.
		if i = (i + 1) >> bits.TrailingZeros(i+1); i == 1 {
			return dst
		}
	}
}
