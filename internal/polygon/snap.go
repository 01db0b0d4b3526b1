package polygon

import (
	"cmp"
	"math/bits"
	"slices"
)

// winding counts turns around a point, for each of an operation's two operands.
type winding [2]int32

func (w winding) add(v winding) winding { return winding{w[0] + v[0], w[1] + v[1]} }

// edge is a segment whose end a comes before its end b.
type edge struct {
	a, b point
	gain winding // the winding above the edge, less the winding below
}

// newEdge returns the edge for a run from p to q that has the given gain to its left.
func newEdge(p, q point, gain winding) edge {
	if p.compare(q) > 0 {
		return edge{q, p, winding{-gain[0], -gain[1]}}
	}
	return edge{p, q, gain}
}

func (e edge) box() box { return box{e.a, e.a}.union(box{e.b, e.b}) }

// merge puts edges in sweep order: by their first ends, then from the lowest to
// the highest. It adds up those that coincide, and drops those that cancel.
func merge(edges []edge) []edge {
	slices.SortFunc(edges, func(e, f edge) int {
		if e.a != f.a {
			return e.a.compare(f.a)
		}
		return cmp.Or(cmp.Compare(0, turn(e.a, e.b, f.b)), e.b.compare(f.b))
	})
	merged := edges[:0]
	for _, e := range edges {
		if last := len(merged) - 1; last >= 0 && merged[last].a == e.a && merged[last].b == e.b {
			merged[last].gain = merged[last].gain.add(e.gain)
		} else {
			merged = append(merged, e)
		}
	}
	return slices.DeleteFunc(merged, func(e edge) bool { return e.gain == winding{} })
}

// snapRound cuts edges so that they meet only at their ends, and returns them in
// sweep order.
//
// To round a crossing moves two edges, which may then cross others. Snap rounding
// (Greene and Hobby) needs no second pass: call a cell hot if it holds an end or a
// crossing, and lead every edge through the middle of each hot cell that it meets.
func (j *Job) snapRound(edges []edge) []edge {
	edges = merge(edges)
	hot := j.hotCells(edges)
	cells := newTree(len(hot), func(i int) box { return box{hot[i], hot[i]} })

	cut := make([]edge, 0, len(edges))
	var met []int
	for _, e := range edges {
		met = met[:0]
		if !j.spend(cells.search(e, &met)) || !j.Afford(len(met)-2) {
			return nil
		}
		along := e.b.sub(e.a)
		slices.SortFunc(met, func(m, n int) int { return cmp.Compare(hot[m].dot(along), hot[n].dot(along)) })
		for i := 1; i < len(met); i++ {
			cut = append(cut, newEdge(hot[met[i-1]], hot[met[i]], e.gain))
		}
	}
	return merge(cut)
}

// hotCells returns each cell in which an edge ends or two edges cross.
func (j *Job) hotCells(edges []edge) []point {
	boxes := newTree(len(edges), func(i int) box { return edges[i].box() })
	hot := make([]point, 0, 2*len(edges))
	var near []int
	for i, e := range edges {
		hot, near = append(hot, e.a, e.b), near[:0]
		steps := boxes.search(e, &near)
		for _, k := range near {
			if k > i && straddles(e, edges[k]) && straddles(edges[k], e) {
				hot = append(hot, crossing(e, edges[k]))
				steps += 2 * cornerCost
			}
		}
		if !j.spend(steps + int64(len(near))) {
			return nil
		}
	}
	slices.SortFunc(hot, point.compare)
	return slices.Compact(hot)
}

// straddles reports whether e's ends lie strictly on either side of f's line.
func straddles(e, f edge) bool {
	a, b := turn(f.a, f.b, e.a), turn(f.a, f.b, e.b)
	return a < 0 && b > 0 || a > 0 && b < 0
}

// crossing returns the cell in which e and f cross.
func crossing(e, f edge) point {
	a, b := turn(f.a, f.b, e.a), turn(f.a, f.b, e.b)
	before, after := uint64(max(a, -a)), uint64(max(b, -b))
	return point{divide(e.a.x, e.b.x, before, after), divide(e.a.y, e.b.y, before, after)}
}

// divide returns the whole number nearest the point that divides the way from p
// to q in the ratio before : after. Halves round up, as cells do.
func divide(p, q int64, before, after uint64) int64 {
	if p > q {
		p, q, before, after = q, p, after, before
	}
	hi, lo := bits.Mul64(uint64(q-p), before)
	whole, rest := bits.Div64(hi, lo, before+after)
	if 2*rest >= before+after {
		whole++
	}
	return p + int64(whole)
}
