package polygon

import (
	"slices"

	"github.com/jostle/jostle/geom"
)

// outline joins r's edges into rings, and gives each hole to the piece around it.
// Pieces come in the order of their leftmost corners, where each ring starts.
func (r region) outline() geom.Outline {
	var o geom.Outline
	below := r.job.beneath(r.edges)
	pieceOf := make([]int, len(r.edges))
	for _, ring := range r.rings() {
		corners := make([]point, len(ring))
		for i, e := range ring {
			corners[i], _ = r.edges[e].run()
		}
		// The first edge in sweep order is on the ring's underside.
		piece := len(o)
		if first := ring[0]; r.edges[first].isFloor() {
			o = append(o, geom.Piece{Boundary: r.grid.polygon(corners)})
		} else {
			piece = pieceOf[below[first]]
			o[piece].Holes = append(o[piece].Holes, r.grid.polygon(append(corners[1:], corners[0])))
		}
		for _, e := range ring {
			pieceOf[e] = piece
		}
	}
	return o
}

// rings returns r's edges as loops that pass no corner twice. Each loop starts
// with its first edge in sweep order, and the loops are in that order too.
func (r region) rings() [][]int {
	var rings [][]int
	var path []int
	place := map[point]int{} // where in path an edge leaves each corner
	next := r.successors()
	walked := make([]bool, len(r.edges))
	for start := range r.edges {
		for e := start; !walked[e]; e = next[e] {
			from, to := r.edges[e].run()
			walked[e], place[from], path = true, len(path), append(path, e)
			at, closed := place[to]
			if !closed {
				continue
			}
			loop := path[at:]
			first := slices.Index(loop, slices.Min(loop))
			rings, path = append(rings, slices.Concat(loop[first:], loop[:first])), path[:at]
			for _, done := range loop {
				corner, _ := r.edges[done].run()
				delete(place, corner)
			}
		}
	}
	slices.SortFunc(rings, func(a, b []int) int { return a[0] - b[0] })
	return rings
}

// successors returns the edge that follows each. Where several leave a corner it
// takes the sharpest left turn, which keeps apart pieces that only touch there.
func (r region) successors() []int {
	next := make([]int, len(r.edges))
	var around []int
	for v := range r.job.sweep(r.edges) {
		around = append(around[:0], v.starting...)
		slices.Reverse(around)
		around = append(around, v.ending...) // now clockwise
		for i, e := range around {
			if _, to := r.edges[e].run(); to == v.at {
				next[e] = around[(i+1)%len(around)]
			}
		}
	}
	return next
}
