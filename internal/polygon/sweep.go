package polygon

import (
	"iter"
	"slices"
	"sort"
)

// none stands where there is no edge.
const none = -1

// event is a corner, as a line that sweeps from left to right meets it. Edges
// are given by index, from the lowest to the highest.
type event struct {
	at       point
	under    int // the nearest edge that passes below, or none
	ending   []int
	starting []int
}

// sweep visits each corner of edges that are in sweep order and meet only at
// their ends. An event's slices last until the next.
func (j *Job) sweep(edges []edge) iter.Seq[event] {
	return func(yield func(event) bool) {
		corners := make([]point, 0, 2*len(edges))
		for _, e := range edges {
			corners = append(corners, e.a, e.b)
		}
		slices.SortFunc(corners, point.compare)

		var crossed, starting []int // crossed holds the edges on the line, lowest first
		next := 0
		for _, at := range slices.Compact(corners) {
			lo := sort.Search(len(crossed), func(i int) bool { return turn(edges[crossed[i]].a, edges[crossed[i]].b, at) <= 0 })
			hi := lo
			for hi < len(crossed) && edges[crossed[hi]].b == at {
				hi++
			}
			for starting = starting[:0]; next < len(edges) && edges[next].a == at; next++ {
				starting = append(starting, next)
			}
			under := none
			if lo > 0 {
				under = crossed[lo-1]
			}
			if !yield(event{at, under, crossed[lo:hi], starting}) {
				return
			}
			crossed = slices.Replace(crossed, lo, hi, starting...)
			j.spend(int64(len(crossed)-lo) / 64) // for shifting the edges above
		}
	}
}

// beneath returns, for each edge, the one directly below its first end, or none.
// That one always comes earlier in sweep order.
func (j *Job) beneath(edges []edge) []int {
	below := make([]int, len(edges))
	for v := range j.sweep(edges) {
		under := v.under
		for _, i := range v.starting {
			below[i], under = under, i
		}
	}
	return below
}
