package shape

import "github.com/jostle/jostle/internal/d3/vec"

const (
	leafSize = 4
	maxDepth = 64
)

// node is a box round some triangles. A leaf has count of them, from first on.
// Any other node has two children, at first and after it.
type node struct {
	box          vec.Box
	first, count int32
}

// plant builds the tree, and puts the triangles in its order.
func (t *Triangles) plant() {
	boxes := make([]vec.Box, len(t.triangles))
	for i := range boxes {
		a, b, c := t.Corners(int32(i))
		boxes[i] = vec.Span(a, b).Union(vec.Span(c, c))
	}
	t.nodes = make([]node, 1, len(boxes))
	t.branch(0, boxes, 0, 0)
}

// branch makes a node of the triangles from first on that have the given boxes. It
// cuts the longest side of their middles in half; or the list itself, where that
// fails or the tree grows too deep.
func (t *Triangles) branch(at int, boxes []vec.Box, first, depth int) {
	whole, middles := vec.Nowhere, vec.Nowhere
	for _, box := range boxes {
		middle := box.Min.Add(box.Max)
		whole, middles = whole.Union(box), middles.Union(vec.Box{Min: middle, Max: middle})
	}
	if len(boxes) <= leafSize {
		t.nodes[at] = node{whole, int32(first), int32(len(boxes))}
		return
	}
	axis := vec.V{Z: 1}
	if size := middles.Max.Sub(middles.Min); size.X == middles.Side() {
		axis = vec.V{X: 1}
	} else if size.Y == middles.Side() {
		axis = vec.V{Y: 1}
	}
	cut, low, triangles := middles.Min.Lerp(middles.Max, 0.5).Dot(axis), 0, t.triangles[first:]
	for i, box := range boxes {
		if box.Min.Add(box.Max).Dot(axis) < cut {
			boxes[i], boxes[low] = boxes[low], boxes[i]
			triangles[i], triangles[low] = triangles[low], triangles[i]
			low++
		}
	}
	if low == 0 || low == len(boxes) || depth > maxDepth/2 {
		low = len(boxes) / 2
	}
	child := len(t.nodes)
	t.nodes = append(t.nodes, node{}, node{})
	t.nodes[at] = node{box: whole, first: int32(child)}
	t.branch(child, boxes[:low], first, depth+1)
	t.branch(child+1, boxes[low:], first+low, depth+1)
}

// Append appends the triangles whose boxes overlap a box.
func (t *Triangles) Append(dst []int32, box vec.Box) []int32 {
	var room [maxDepth]int32
	for stack := room[:1]; len(stack) > 0; {
		n := &t.nodes[stack[len(stack)-1]]
		if stack = stack[:len(stack)-1]; !n.box.Overlaps(box) {
			continue
		}
		if n.count == 0 {
			stack = append(stack, n.first+1, n.first)
		}
		for i := n.first; i < n.first+n.count; i++ {
			if a, b, c := t.Corners(i); vec.Span(a, b).Union(vec.Box{Min: c, Max: c}).Overlaps(box) {
				dst = append(dst, i)
			}
		}
	}
	return dst
}

// Search goes through the triangles that a moving box may meet, the nearer ones
// mostly first, so that what is found can narrow it.
type Search struct {
	nodes      []node
	box        vec.Box
	move       vec.V
	stack      [maxDepth]int32
	depth      int
	next, last int32 // in the present leaf
}

// Along starts a search.
func (t *Triangles) Along(box vec.Box, move vec.V) Search {
	return Search{nodes: t.nodes, box: box, move: move, depth: 1}
}

// Next returns another triangle that the box may meet in a share of its move.
func (s *Search) Next(share float32) (int32, bool) { return s.step(s.box, share) }

// Within returns another triangle that may be within a distance of the box.
func (s *Search) Within(distance float32) (int32, bool) { return s.step(s.box.Grow(distance), 0) }

func (s *Search) step(box vec.Box, share float32) (int32, bool) {
	for s.next == s.last {
		if s.depth == 0 {
			return 0, false
		}
		s.depth--
		switch n := &s.nodes[s.stack[s.depth]]; {
		case !crosses(box, s.move.Scale(share), n.box):
		case n.count > 0:
			s.next, s.last = n.first, n.first+n.count
		default:
			near, far := n.first, n.first+1
			if s.distance(far) < s.distance(near) {
				near, far = far, near
			}
			s.stack[s.depth], s.stack[s.depth+1] = far, near
			s.depth += 2
		}
	}
	s.next++
	return s.next - 1, true
}

func (s *Search) distance(i int32) float32 {
	middle := s.box.Min.Lerp(s.box.Max, 0.5)
	return squared(s.nodes[i].box.Clamp(middle).Sub(middle))
}

// crosses reports whether a moving box may meet another. Besides the three axes,
// only those at right angles to the move can part them.
func crosses(box vec.Box, move vec.V, other vec.Box) bool {
	if !box.Union(box.Shift(move)).Overlaps(other) {
		return false
	}
	lo, hi := other.Min.Sub(box.Max), other.Max.Sub(box.Min)
	size, middle, m := hi.Sub(lo), lo.Add(hi), move.Abs()
	size = size.Plus(1e-6, middle.Abs().Add(size)) // for rounding
	apart := middle.Cross(move).Abs()
	return apart.X <= float32(size.Y*m.Z)+float32(size.Z*m.Y) &&
		apart.Y <= float32(size.Z*m.X)+float32(size.X*m.Z) &&
		apart.Z <= float32(size.X*m.Y)+float32(size.Y*m.X)
}
