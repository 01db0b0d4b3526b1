package polygon

import (
	"cmp"
	"math/bits"
	"slices"
)

// box is an upright rectangle of whole cells, from lo to hi inclusive.
type box struct{ lo, hi point }

func (b box) union(c box) box {
	return box{point{min(b.lo.x, c.lo.x), min(b.lo.y, c.lo.y)}, point{max(b.hi.x, c.hi.x), max(b.hi.y, c.hi.y)}}
}

// A cell reaches half a unit each way from its point. It owns its left and lower
// sides but not the others, so every place in the plane is in exactly one.
//
// meets reports whether e passes through one of b's cells.
func (b box) meets(e edge) bool {
	if e.b.x < b.lo.x || e.a.x > b.hi.x || max(e.a.y, e.b.y) < b.lo.y || min(e.a.y, e.b.y) > b.hi.y {
		return false
	}
	// In half cells from e.a, the line must pass between two opposite corners.
	along := e.b.sub(e.a)
	left, right := 2*(b.lo.x-e.a.x)-1, 2*(b.hi.x-e.a.x)+1
	bottom, top := 2*(b.lo.y-e.a.y)-1, 2*(b.hi.y-e.a.y)+1
	if along.y < 0 {
		return along.cross(point{left, bottom}) <= 0 && along.cross(point{right, top}) > 0
	}
	return along.cross(point{right, bottom}) < 0 && along.cross(point{left, top}) > 0
}

// tree finds the boxes that an edge meets. It is a binary search tree laid out
// in a slice: the root of any span is in its middle.
type tree []node

type node struct {
	own, span box // span holds this node's box and all those under it
	index     int
}

func newTree(count int, boxOf func(i int) box) tree {
	t := make(tree, count)
	for i := range t {
		t[i] = node{own: boxOf(i), index: i}
	}
	t.arrange()
	return t
}

func (t tree) arrange() {
	if len(t) == 0 {
		return
	}
	span := t[0].own
	for i := range t {
		span = span.union(t[i].own)
	}
	axis := point{0, 1}
	if size := span.hi.sub(span.lo); size.x > size.y {
		axis = point{1, 0}
	}
	middle := len(t) / 2
	t.divide(middle, axis)
	t[middle].span = span
	t[:middle].arrange()
	t[middle+1:].arrange()
}

// place returns twice the distance of n's middle along an axis.
func (n *node) place(axis point) int64 { return n.own.lo.dot(axis) + n.own.hi.dot(axis) }

// divide moves to index k the node that belongs there in order along an axis, with
// none further along before it (Hoare's selection). If that goes slowly, it sorts.
func (t tree) divide(k int, axis point) {
	for rounds := 2 * bits.Len(uint(len(t))); len(t) > 1 && rounds > 0; rounds-- {
		pivot, i, j := t[k].place(axis), 0, len(t)-1
		for i <= j {
			for t[i].place(axis) < pivot {
				i++
			}
			for t[j].place(axis) > pivot {
				j--
			}
			if i <= j {
				t[i], t[j] = t[j], t[i]
				i, j = i+1, j-1
			}
		}
		switch {
		case k <= j:
			t = t[:j+1]
		case k >= i:
			t, k = t[i:], k-i
		default:
			return
		}
	}
	slices.SortFunc(t, func(m, n node) int { return cmp.Compare(m.place(axis), n.place(axis)) })
}

// search appends to found the index of each box that e meets, and returns the
// number of steps that took.
func (t tree) search(e edge, found *[]int) (steps int64) {
	middle := len(t) / 2
	if len(t) == 0 || !t[middle].span.meets(e) {
		return 1
	}
	if t[middle].own.meets(e) {
		*found = append(*found, t[middle].index)
	}
	return 1 + t[:middle].search(e, found) + t[middle+1:].search(e, found)
}
