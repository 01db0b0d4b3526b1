package polygon

import (
	"github.com/jostle/jostle/geom"
)

// region is a part of the plane, given by the edges between it and the rest.
// They are in sweep order and meet only at their ends.
type region struct {
	job   *Job
	grid  grid
	edges []edge // each gains 1 if the region is above it, and -1 if below
}

// isFloor reports whether a region lies above this edge of it.
func (e edge) isFloor() bool { return e.gain[0] > 0 }

// run returns the ends of a region's edge, in the order that has the region to the left.
func (e edge) run() (from, to point) {
	if e.isFloor() {
		return e.a, e.b
	}
	return e.b, e.a
}

// overlay lays two sets of rings over each other, and returns the region where
// their windings count as inside.
func (j *Job) overlay(first, second []geom.Polygon, inside func(winding) bool) region {
	return j.overlayAll([]operand{{first, winding{1, 0}}, {second, winding{0, 1}}}, inside)
}

// operand is a set of rings, and what each adds to the winding inside it.
type operand struct {
	rings []geom.Polygon
	gain  winding
}

func (j *Job) overlayAll(operands []operand, inside func(winding) bool) region {
	var rings []geom.Polygon
	for _, o := range operands {
		rings = append(rings, o.rings...)
	}
	g, ok := gridFor(rings)
	if !ok && j.err == nil {
		j.err = ErrRange
	}
	var edges []edge
	for _, o := range operands {
		edges = j.appendRings(edges, g, o.rings, o.gain)
	}
	if j.err != nil {
		return region{job: j}
	}
	edges = j.snapRound(edges)

	r := region{job: j, grid: g}
	above := make([]winding, len(edges))
	for i, under := range j.beneath(edges) {
		var below winding
		if under != none {
			below = above[under]
		}
		e := edges[i]
		above[i] = below.add(e.gain)
		switch over, beneath := inside(above[i]), inside(below); {
		case over && !beneath:
			r.edges = append(r.edges, edge{e.a, e.b, winding{1}})
		case beneath && !over:
			r.edges = append(r.edges, edge{e.a, e.b, winding{-1}})
		}
	}
	return r
}

func (j *Job) appendRings(edges []edge, g grid, rings []geom.Polygon, gain winding) []edge {
	for _, ring := range rings {
		if !j.spend(cornerCost * int64(len(ring))) {
			return nil
		}
		for i, corner := range ring {
			if p, q := g.snap(corner), g.snap(ring[(i+1)%len(ring)]); p != q {
				edges = append(edges, newEdge(p, q, gain))
			}
		}
	}
	return edges
}
