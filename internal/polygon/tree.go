package polygon

import (
	"cmp"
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
	if size := span.hi.sub(span.lo); size.x > size.y {
		slices.SortFunc(t, func(m, n node) int { return cmp.Compare(m.own.lo.x+m.own.hi.x, n.own.lo.x+n.own.hi.x) })
	} else {
		slices.SortFunc(t, func(m, n node) int { return cmp.Compare(m.own.lo.y+m.own.hi.y, n.own.lo.y+n.own.hi.y) })
	}
	middle := len(t) / 2
	t[middle].span = span
	t[:middle].arrange()
	t[middle+1:].arrange()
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
