package shape

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/vec"
)

// Triangles is a surface, with a tree of boxes round it. It never changes.
// Nothing here depends on which way a triangle winds.
type Triangles struct {
	// Up is zero, unless the surface is ground that nothing should be under.
	Up vec.V

	points    []vec.V
	triangles [][3]int32 // in the order of the tree's leaves
	nodes     []node
	// The triangles at point i are fans[firstFan[i]:firstFan[i+1]].
	fans, firstFan []int32
}

// NewMesh returns the shape about a surface. Points that float32 cannot tell
// apart become one, and triangles that repeat or lack a side are left out.
func NewMesh(surface geom.Mesh, up vec.V, radius float32) Shape {
	t := &Triangles{Up: up}
	t.weld(surface)
	t.plant()
	t.gatherFans()

	box := t.nodes[0].box
	s := Shape{Form: Mesh, Radius: radius, Center: box.Min.Lerp(box.Max, 0.5), Triangles: t}
	for _, p := range t.points {
		s.Reach, s.Outer = max(s.Reach, p.Len()), max(s.Outer, p.Sub(s.Center).Len()+radius)
	}
	return s
}

func (t *Triangles) weld(surface geom.Mesh) {
	known, renamed := make(map[vec.V]int32, len(surface.Points)), make([]int32, len(surface.Points))
	name := func(i int) int32 {
		if renamed[i] == 0 {
			p := narrow(surface.Points[i])
			if known[p] == 0 {
				t.points = append(t.points, p)
				known[p] = int32(len(t.points))
			}
			renamed[i] = known[p]
		}
		return renamed[i] - 1
	}
	seen := make(map[[3]int32]bool, len(surface.Triangles))
	for _, given := range surface.Triangles {
		c := [3]int32{name(given[0]), name(given[1]), name(given[2])}
		slices.Sort(c[:])
		if c[0] != c[1] && c[1] != c[2] && !seen[c] {
			t.triangles, seen[c] = append(t.triangles, c), true
		}
	}
	if len(t.triangles) == 0 {
		t.triangles = [][3]int32{{}} // it is all one point, at this size
	}
}

func (t *Triangles) gatherFans() {
	t.firstFan, t.fans = make([]int32, len(t.points)+1), make([]int32, 3*len(t.triangles))
	for _, corners := range t.triangles {
		for _, i := range corners {
			t.firstFan[i]++
		}
	}
	for i := range t.points {
		t.firstFan[i+1] += t.firstFan[i]
	}
	for k, corners := range t.triangles {
		for _, i := range corners {
			t.firstFan[i]--
			t.fans[t.firstFan[i]] = int32(k)
		}
	}
}

// Corners returns those of a triangle.
func (t *Triangles) Corners(i int32) (a, b, c vec.V) {
	corners := &t.triangles[i]
	return t.points[corners[0]], t.points[corners[1]], t.points[corners[2]]
}

// Piece returns one triangle of a mesh as a convex shape.
func (s *Shape) Piece(i int32) Shape {
	a, b, c := s.Triangles.Corners(i)
	return Around(s.Radius, a, b, c)
}

// Exposure says whether the foremost edge or corner of a triangle can be touched.
type Exposure uint8

// The exposures.
const (
	Hidden Exposure = iota // a neighbour stands in front of it
	Ridge                  // it is foremost among its neighbours too
	Border                 // the surface ends there
)

// Exposed says whether a triangle can be touched from a direction other than that
// of its face. A neighbour may rise by a slight slope and still not hide it.
func (t *Triangles) Exposed(i int32, direction vec.V, slight float32) Exposure {
	c := t.triangles[i]
	slope := func(from, to int32) float32 {
		along, _ := t.points[to].Sub(t.points[from]).Split()
		return along.Dot(direction)
	}
	for k := 1; k < 3; k++ {
		if t.points[c[k]].Sub(t.points[c[0]]).Dot(direction) > 0 {
			c[0], c[k] = c[k], c[0]
		}
	}
	if slope(c[0], c[2]) > slope(c[0], c[1]) {
		c[1], c[2] = c[2], c[1]
	}
	top, wholeEdge := c[0], slope(c[0], c[1]) > -slight
	along, _ := t.points[c[1]].Sub(t.points[top]).Split()

	// Round a point inside the surface, each neighbour comes up twice.
	var unpaired, sides int32
	for _, k := range t.fans[t.firstFan[top]:t.firstFan[top+1]] {
		if wholeEdge && !slices.Contains(t.triangles[k][:], c[1]) {
			continue
		}
		sides++
		for _, j := range t.triangles[k] {
			if j == top || wholeEdge && j == c[1] {
				continue
			}
			way := t.points[j].Sub(t.points[top])
			if wholeEdge {
				way = way.Plus(-way.Dot(along), along)
			}
			if unpaired ^= j + 1; way.Dot(direction) > slight*way.Len() {
				return Hidden
			}
		}
	}
	if sides == 1 || !wholeEdge && unpaired != 0 {
		return Border
	}
	return Ridge
}

// Cover returns the triangle of some ground that a point is under, if there is one.
func (t *Triangles) Cover(p vec.V) (i int32, under bool) {
	if t.Up == (vec.V{}) {
		return 0, false
	}
	box := t.nodes[0].box
	rise := t.Up.Scale(box.Max.Sub(p).Abs().Add(box.Min.Sub(p).Abs()).Dot(t.Up.Abs()))
	return t.Blocker(p, rise)
}

// Blocker returns some triangle that a moving point goes through, if there is one.
func (t *Triangles) Blocker(from, move vec.V) (i int32, blocked bool) {
	search := t.Along(vec.Span(from, from), move)
	for i, ok := search.Next(1); ok; i, ok = search.Next(1) {
		if fraction, _, hit := t.Pierce(i, from, move); hit && fraction > 0 {
			return i, true
		}
	}
	return 0, false
}

// Pierce returns the share of a move at which a point goes through a triangle, and
// the normal on the side that it comes from. The triangles on each side of an edge
// make the same sum for it, so nothing slips between them.
func (t *Triangles) Pierce(i int32, from, move vec.V) (fraction float32, normal vec.V, ok bool) {
	p, q, r := t.Corners(i)
	origin, way := Widen(from), Widen(move)
	a, b, c := Widen(p).Sub(origin), Widen(q).Sub(origin), Widen(r).Sub(origin)
	u, v, w := a.Cross(b).Dot(way), b.Cross(c).Dot(way), c.Cross(a).Dot(way)
	if min(u, v, w) < 0 && max(u, v, w) > 0 {
		return 0, normal, false
	}
	n := b.Sub(a).Cross(c.Sub(a))
	share := n.Dot(a) / n.Dot(way)
	return float32(share), narrow(n.Unit().Scale(-math.Copysign(1, n.Dot(way)))), share >= 0 && share <= 1
}

// distance is negative only under the ground.
func (t *Triangles) distance(p vec.V, within float32) (gap float32, normal vec.V) {
	_, under := t.Cover(p)
	if under {
		within = 1e18
	}
	gap = math.MaxFloat32
	search := t.Along(vec.Span(p, p), vec.V{})
	for i, ok := search.Within(within); ok; i, ok = search.Within(min(gap, within)) {
		a, b, c := t.Corners(i)
		piece := Around(0, a, b, c)
		if d, n, _ := piece.Nearest(p); d < gap {
			gap, normal = d, n
		}
	}
	if under {
		return -gap, normal.Neg()
	}
	return gap, normal
}

// Widen returns v in float64.
func Widen(v vec.V) geom.Vec3 { return geom.Vec3{X: float64(v.X), Y: float64(v.Y), Z: float64(v.Z)} }
