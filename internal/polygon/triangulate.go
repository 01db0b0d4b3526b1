package polygon

import "github.com/jostle/jostle/geom"

// Triangulate cuts o into anticlockwise triangles, adding no corners. They are as
// plump as its edges allow: a constrained Delaunay triangulation.
func (j *Job) Triangulate(o geom.Outline) []geom.Polygon { return j.meshOf(o).polygons() }

func (j *Job) meshOf(o geom.Outline) *mesh {
	r := j.overlay(o.Rings(), nil, func(w winding) bool { return positive(w[0]) })
	m := newMesh(r.grid, r.triangles())
	m.plump()
	return m
}

// funnel is the frontier of the triangles in one stretch of the region, between
// a floor and the edge above it. Two chains lead to the corner last swept, one
// from the start of each edge. Both bend away from the other, since a corner that
// bends towards it is cut off as a triangle.
type funnel struct{ low, high []point }

// triangles cuts r up in one sweep, and returns three corners for each triangle.
func (r region) triangles() (corners []point) {
	// extend leads a chain on to p. Its side is 1 if it is low, and -1 if high.
	extend := func(chain []point, p point, side int64) []point {
		for n := len(chain); n >= 2 && side*turn(chain[n-2], chain[n-1], p) < 0; n-- {
			if side > 0 {
				corners = append(corners, chain[n-1], chain[n-2], p)
			} else {
				corners = append(corners, chain[n-2], chain[n-1], p)
			}
			chain = chain[:n-1]
		}
		return append(chain, p)
	}

	funnels := make([]funnel, len(r.edges)) // of the stretch above each floor
	var floors []int
	stretches := func(under int, edges []int) []int {
		floors = floors[:0]
		for _, e := range append([]int{under}, edges...) {
			if e != none && r.edges[e].isFloor() {
				floors = append(floors, e)
			}
		}
		return floors
	}
	for v := range r.job.sweep(r.edges) {
		// Every stretch that reaches the corner closes on it. Only a chain that
		// passes it, below or above, lives on in the stretches that leave it.
		passing := funnel{[]point{v.at}, []point{v.at}}
		for _, e := range stretches(v.under, v.ending) {
			low, high := extend(funnels[e].low, v.at, 1), extend(funnels[e].high, v.at, -1)
			if e == v.under {
				passing.low = low
			}
			if e == highest(v.under, v.ending) {
				passing.high = high
			}
		}
		for _, e := range stretches(v.under, v.starting) {
			funnels[e] = funnel{[]point{v.at}, []point{v.at}}
			if e == v.under {
				funnels[e].low = passing.low
			}
			if e == highest(v.under, v.starting) {
				funnels[e].high = passing.high
			}
		}
	}
	return corners
}

func highest(under int, edges []int) int {
	if len(edges) == 0 {
		return under
	}
	return edges[len(edges)-1]
}
