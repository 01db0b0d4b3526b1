package skin

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/vec"
)

// leafSize is the most faces in a leaf of the tree.
const leafSize = 10

// New returns the skin of a mesh with at least one triangle, as it lies now.
func New(m *body.Mesh, radius float32, b *body.Store) *Skin {
	k := &Skin{Mesh: m, Radius: radius, points: make([]point, len(m.Particles)), faces: make([]face, len(m.Triangles))}
	for _, slot := range m.Particles {
		k.rest = append(k.rest, b.Position[slot].P)
	}
	k.leaves = make([]leaf, 1<<bits.Len(uint((len(m.Triangles)-1)/leafSize)))
	k.boxes = make([]vec.Box, 2*len(k.leaves))
	faces := make([]placed, len(m.Triangles))
	for t, c := range m.Triangles {
		faces[t] = placed{int32(t), k.rest[c[0]].Add(k.rest[c[1]]).Add(k.rest[c[2]])}
	}
	deal(faces, k.leaves)
	k.claim()
	k.Survey(b, false)
	return k
}

// placed is a face, and the sum of its corners.
type placed struct {
	face int32
	at   vec.V
}

// deal shares faces among leaves, by halving them across their longest side.
func deal(faces []placed, leaves []leaf) {
	if len(leaves) == 1 {
		for _, f := range faces {
			leaves[0].faces = append(leaves[0].faces, f.face)
		}
		return
	}
	box := vec.Nowhere
	for _, f := range faces {
		include(&box, f.at)
	}
	axis := vec.V{Z: 1}
	if size := box.Max.Sub(box.Min); size.X == box.Side() {
		axis = vec.V{X: 1}
	} else if size.Y == box.Side() {
		axis = vec.V{Y: 1}
	}
	slices.SortFunc(faces, func(a, b placed) int {
		return cmp.Or(cmp.Compare(a.at.Dot(axis), b.at.Dot(axis)), cmp.Compare(a.face, b.face))
	})
	deal(faces[:len(faces)/2], leaves[:len(leaves)/2])
	deal(faces[len(faces)/2:], leaves[len(leaves)/2:])
}

// claim finds the edges, and gives each edge and particle to the first leaf that has it.
func (k *Skin) claim() {
	owned, known := make([]bool, len(k.points)), make(map[[2]int32]int32, len(k.faces)*3/2)
	for n := range k.leaves {
		l := &k.leaves[n]
		l.rest = vec.Nowhere
		for _, t := range l.faces {
			for c, from := range k.Triangles[t] {
				if !slices.Contains(l.corners, from) {
					l.corners = append(l.corners, from)
					include(&l.rest, k.rest[from])
				}
				if !owned[from] {
					owned[from], l.points, k.outer = true, append(l.points, from), append(k.outer, from)
				}
				to, wing := k.Triangles[t][(c+1)%3], k.Triangles[t][(c+2)%3]
				ends := [2]int32{min(from, to), max(from, to)}
				if e, ok := known[ends]; ok {
					k.edges[e].faces[1], k.edges[e].wing = t, wing
					continue
				}
				known[ends], l.edges = int32(len(k.edges)), append(l.edges, int32(len(k.edges)))
				k.edges = append(k.edges, edge{ends: ends, faces: [2]int32{t, t}, wing: wing})
			}
		}
		l.ridges = make([]ridge, 0, len(l.edges))
	}
	slices.Sort(k.outer)
}

func without(list []int32, item int32) []int32 {
	return slices.DeleteFunc(list, func(i int32) bool { return i == item })
}
