// Package skin finds where a soft body's outline meets things.
//
// Every meeting is a point against an edge or a convex shape: a particle against
// another outline, its own or a rigid part, or a rigid corner against an edge.
// Edges have an outside, so a point that has slipped in is brought back out.
package skin

import (
	"math/bits"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
)

// leafSize is the most edges in a leaf of the tree.
const leafSize = 4

// Skin is a soft body's outline as it was last surveyed. Its edges keep their
// neighbours however it bends, so the tree of boxes over them is only refitted.
type Skin struct {
	*body.Mesh
	// Radius is how far from its outline it touches things.
	Radius float32

	Center, Drift vec.V   // the mean place and velocity of its particles
	Spread        float32 // none is faster than this, seen from the Drift

	edges  []edge // by particle: the one that starts there
	leaves []leaf
	boxes  []vec.Box // node i has children 2i and 2i + 1; the second half are the leaves
}

type edge struct {
	at, velocity vec.V
	axis         vec.V
	length       float32
	next, last   int32
}

func (e *edge) outward() vec.V { return vec.V{X: e.axis.Y, Y: -e.axis.X} }

// leaf is a run of edges of one ring.
type leaf struct {
	from, to   int32
	next, last int32 // leaves
}

// New returns the skin of a mesh, yet to be surveyed.
func New(m *body.Mesh, radius float32) *Skin {
	k := &Skin{Mesh: m, Radius: radius}
	for _, r := range m.Rings {
		for i := r.From; i < r.To; i++ {
			k.edges = append(k.edges, edge{next: r.After(i, 1), last: r.After(i, -1)})
		}
		first, count := int32(len(k.leaves)), (r.Len()+leafSize-1)/leafSize
		for n := range count {
			from := r.From + n*leafSize
			k.leaves = append(k.leaves, leaf{from, min(from+leafSize, r.To), first + (n+1)%count, first + (n+count-1)%count})
		}
	}
	k.boxes = make([]vec.Box, 2<<bits.Len(uint(len(k.leaves)-1)))
	for i := range k.boxes {
		k.boxes[i] = vec.Nowhere
	}
	return k
}

// Survey reads where the particles are. In the middle of a step, they have moved
// on from their poses.
func (k *Skin) Survey(b *body.Store, midstep bool) {
	origin := b.Pose[k.Hub].P
	var places, velocities vec.V
	for i, p := range k.Particles {
		e := &k.edges[i]
		if e.at, e.velocity = b.Pose[p].P, b.Velocity[p].V; midstep {
			e.at = e.at.Add(b.Move[p].D)
		}
		places, velocities = places.Add(e.at.Sub(origin)), velocities.Add(e.velocity)
	}
	share := 1 / float32(len(k.edges))
	k.Center, k.Drift = origin.Plus(share, places), velocities.Scale(share)

	var spread float32
	leafBoxes := k.leafBoxes()
	for n, l := range k.leaves {
		box := vec.Box{Min: k.edges[l.from].at, Max: k.edges[l.from].at}
		for i := l.from; i < l.to; i++ {
			e := &k.edges[i]
			end, astray := k.edges[e.next].at, e.velocity.Sub(k.Drift)
			e.axis, e.length = end.Sub(e.at).Split()
			box = box.Reach(end)
			if astray.Dot(astray) > spread {
				spread = astray.Dot(astray)
			}
		}
		leafBoxes[n] = box
	}
	k.Spread = f32.Sqrt(spread)
	for i := len(leafBoxes) - 1; i > 0; i-- {
		k.boxes[i] = k.boxes[2*i].Union(k.boxes[2*i+1])
	}
}

// Box returns a box that holds the outline.
func (k *Skin) Box() vec.Box { return k.boxes[1] }

// Swept returns a box that holds the skin for a time, if it goes on as it is.
func (k *Skin) Swept(time float32) vec.Box {
	return k.Box().Union(k.Box().Shift(k.Drift.Scale(time))).Grow(k.Radius + float32(k.Spread*time))
}

// leeway is how far into the skin a thing may be and still count as going by.
func (k *Skin) leeway() float32 { return float32(0.3 * k.Radius) }

// hair is a distance that is too short to matter, but that rounding will not lose at a point.
func (k *Skin) hair(at vec.V) float32 {
	return max(k.Radius/16, 2e-7*max(f32.Abs(at.X), f32.Abs(at.Y)))
}

func (k *Skin) leafBoxes() []vec.Box { return k.boxes[len(k.boxes)/2:] }

// appendLeaves appends the leaves that reach into a box to dst, in order.
func (k *Skin) appendLeaves(dst []int32, box vec.Box) []int32 {
	first := uint(len(k.boxes) / 2)
	for i := uint(1); ; {
		if k.boxes[i].Overlaps(box) {
			if i < first {
				i *= 2
				continue
			}
			if int(i-first) < len(k.leaves) { // an overflowed box meets even the padding
				dst = append(dst, int32(i-first))
			}
		}
		// Climb while this is a right child, and go on to the right.
		if i = (i + 1) >> bits.TrailingZeros(i+1); i == 1 {
			return dst
		}
	}
}
