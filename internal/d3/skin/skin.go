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
	"github.com/jostle/jostle/internal/f32"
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

	outer  []int32 // the particles that are on the surface
	points []point // by particle
	rest   []vec.V // likewise: where each was made
	faces  []face  // by triangle
	edges  []edge
	leaves []leaf
	boxes  []vec.Box // node i has children 2i and 2i + 1; the second half are the leaves
	fitted bool      // the boxes and normals are those of the last survey
}

type point struct {
	at, velocity vec.V
	normal       vec.V // the sum of its faces'
}

type face struct {
	normal vec.V // zero for one that is torn, or has no area
	torn   bool
}

type edge struct {
	ends  [2]int32
	faces [2]int32 // the same twice, on a border
	wing  int32    // the third corner of the second face
	sharp bool     // it stands out enough for another edge to catch on
}

// leaf is a patch of faces. Each edge and particle belongs to one leaf.
type leaf struct {
	faces, edges, points []int32
	corners              []int32 // of all its faces
	rest                 vec.Box
	normal               vec.V // zero unless all its faces look much that way
	sharp                bool  // some edge is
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
	k.Box, k.Center, k.fitted = places, middle(places), false
	k.Drift, k.Spread = middle(velocities), float32(velocities.Max.Sub(velocities.Min).Len()/2)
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

func middle(box vec.Box) vec.V { return box.Min.Lerp(box.Max, 0.5) }

// Swept returns a box that holds the skin for a time, if it goes on as it is.
func (k *Skin) Swept(time float32) vec.Box {
	return k.Box.Union(k.Box.Shift(k.Drift.Scale(time))).Grow(k.Radius + float32(k.Spread*time))
}

// Fit readies a surveyed skin for searching. One with nothing near it is spared this.
func (k *Skin) Fit() {
	if k.fitted {
		return
	}
	k.fitted = true
	for _, i := range k.outer {
		k.points[i].normal = vec.V{}
	}
	for t, corners := range k.Triangles {
		if f := &k.faces[t]; !f.torn {
			a, b, c := &k.points[corners[0]], &k.points[corners[1]], &k.points[corners[2]]
			f.normal, _ = b.at.Sub(a.at).Cross(c.at.Sub(a.at)).Split()
			a.normal, b.normal, c.normal = a.normal.Add(f.normal), b.normal.Add(f.normal), c.normal.Add(f.normal)
		}
	}
	leafBoxes := k.leafBoxes()
	for n := range k.leaves {
		leafBoxes[n] = k.fitLeaf(&k.leaves[n])
	}
	for i := len(leafBoxes) - 1; i > 0; i-- {
		k.boxes[i] = k.boxes[2*i].Union(k.boxes[2*i+1])
	}
}

func (k *Skin) fitLeaf(l *leaf) vec.Box {
	box := vec.Nowhere
	for _, i := range l.corners {
		include(&box, k.points[i].at)
	}
	l.sharp = false
	for _, n := range l.edges {
		e := &k.edges[n]
		first, second := &k.faces[e.faces[0]], &k.faces[e.faces[1]]
		drop := first.normal.Dot(k.points[e.ends[0]].at.Sub(k.points[e.wing].at))
		if !k.Closed {
			drop = f32.Abs(drop)
		}
		e.sharp = k.whole(e) && (drop > k.Radius+k.Radius || first == second || first.torn || second.torn)
		l.sharp = l.sharp || e.sharp
	}
	if l.normal = (vec.V{}); k.SelfCollision && len(l.faces) > 0 {
		l.normal = k.faces[l.faces[len(l.faces)/2]].normal
		for _, t := range l.faces {
			if k.faces[t].normal.Dot(l.normal) < 0.8 {
				l.normal = vec.V{}
			}
		}
	}
	return box
}

// whole reports whether an edge still has a face.
func (k *Skin) whole(e *edge) bool { return !k.faces[e.faces[0]].torn || !k.faces[e.faces[1]].torn }

// Tear takes a triangle out of the skin.
func (k *Skin) Tear(triangle int32) { k.faces[triangle], k.fitted = face{torn: true}, false }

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
