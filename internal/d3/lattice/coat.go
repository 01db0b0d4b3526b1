package lattice

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/vec"
)

const (
	// Carriers is how many points of the lattice carry each of the coat's.
	Carriers = 12
	// longest is the longest edge in a coat, in cells, unless that would give it
	// more than maxTriangles.
	longest, maxTriangles = 0.6, 400_000
)

// Coat is the mesh that a lattice was made from, as the lattice carries it. Long
// edges are split, so that it can bend; the mesh's own points come first.
type Coat struct {
	Triangles [][3]int
	Points    []Rider
}

// Rider is a point of a coat. It is at a weighted sum of the lattice's points, plus
// an offset that turns with a cell.
//
// The weights are those of moving least squares (Lancaster and Šalkauskas, 1981).
// They vary smoothly from rider to rider, with no creases between cells, and follow
// any even stretch or turn. The offset is next to nothing, except where the lattice
// is too thin to tell which way is across.
type Rider struct {
	On      [Carriers]int32
	Weights [Carriers]float32
	Cell    int32
	Offset  vec.V
}

func newCoat(m geom.Mesh, g grid, c *cage, points []geom.Vec3) Coat {
	m = refined(m, g)
	coat := Coat{m.Triangles, make([]Rider, len(m.Points))}
	near := make([][]int32, len(c.points))
	for i, p := range m.Points {
		local := g.toGrid(p)
		hub := c.nearest(local, len(c.points))
		r := &coat.Points[i]
		for r.Cell = range c.cellsAt(hub) {
			if near[hub] == nil {
				near[hub] = c.around(hub)
			}
		}
		c.weigh(r, local, near[hub])
		first := points[r.On[0]]
		offset := p.Sub(first)
		for k, on := range r.On {
			offset = offset.Sub(points[on].Sub(first).Scale(float64(r.Weights[k])))
		}
		r.Offset = vec.V{X: float32(offset.X), Y: float32(offset.Y), Z: float32(offset.Z)}
	}
	return coat
}

// around returns the points that share a cell with one. Others may be as near, but
// on another limb.
func (c *cage) around(point int32) (points []int32) {
	for cell := range c.cellsAt(point) {
		points = append(points, c.cells[cell][:]...)
	}
	slices.Sort(points)
	return slices.Compact(points)
}

// weigh has a rider at p carried by the nearest of some points.
func (c *cage) weigh(r *Rider, p geom.Vec3, points []int32) {
	type candidate struct {
		point  int32
		square float64
	}
	all := make([]candidate, 0, 27)
	for _, i := range points {
		d := c.points[i].Sub(p)
		all = append(all, candidate{i, d.Dot(d)})
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(a.square, b.square) })
	limit := 2 * all[len(all)-1].square // at which a weight fades out
	if len(all) > Carriers {
		all, limit = all[:Carriers], all[Carriers].square+0.01
	}

	var weights [Carriers]float64
	var mean geom.Vec3
	total := 0.0
	for k, a := range all {
		fade := 1 - a.square/limit
		weights[k] = fade * fade / (a.square + 0.15)
		mean, total = mean.Add(c.points[a.point].Scale(weights[k])), total+weights[k]
	}
	mean = mean.Scale(1 / total)
	var spread wish
	for k, a := range all {
		spread.along(c.points[a.point].Sub(mean), 0, weights[k]/total)
	}
	spread.by(geom.Vec3{}, 1e-3)
	spread.sum = p.Sub(mean)
	slope := spread.best()
	for k := range r.On {
		if r.On[k] = all[0].point; k < len(all) {
			r.On[k] = all[k].point
			r.Weights[k] = float32(weights[k] / total * (1 + slope.Dot(c.points[r.On[k]].Sub(mean))))
		}
	}
}

// refined halves the longest edge of each triangle until none is too long. Both
// triangles on an edge come to halve it, so no cracks open.
func refined(m geom.Mesh, g grid) geom.Mesh {
	for limit := float64(longest); ; limit *= 2 {
		if fine, ok := split(m, g, limit); ok {
			return fine
		}
	}
}

func split(m geom.Mesh, g grid, limit float64) (_ geom.Mesh, ok bool) {
	most := max(maxTriangles, len(m.Triangles))
	m = geom.Mesh{Points: slices.Clone(m.Points), Triangles: slices.Clone(m.Triangles)}
	middles := map[[2]int]int{}
	for i := 0; i < len(m.Triangles) && len(m.Triangles) <= most; {
		t, k, length := m.Triangles[i], 0, 0.0
		for n := range t {
			if d := g.toGrid(m.Points[t[n]]).Dist(g.toGrid(m.Points[t[(n+1)%3]])); d > length {
				k, length = n, d
			}
		}
		if length <= limit {
			i++
			continue
		}
		a, b, c := t[k], t[(k+1)%3], t[(k+2)%3]
		edge := [2]int{min(a, b), max(a, b)}
		middle, known := middles[edge]
		if !known {
			middle = len(m.Points)
			middles[edge], m.Points = middle, append(m.Points, m.Points[edge[0]].Lerp(m.Points[edge[1]], 0.5))
		}
		m.Triangles[i] = [3]int{a, middle, c}
		m.Triangles = append(m.Triangles, [3]int{middle, b, c})
	}
	return m, len(m.Triangles) <= most
}
