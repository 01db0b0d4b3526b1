package lattice

import (
	"iter"
	"math"

	"github.com/jostle/jostle/geom"
)

// cage is a lattice in the making, in the grid's units.
type cage struct {
	numbers table[int32] // of the point at each corner, plus 1
	cellAt  table[int32] // likewise
	points  []geom.Vec3
	sites   []site // by point
	outer   int

	cells   [][8]int32
	quads   []quad
	quadsAt [][]int32 // by outer point
}

// quad is a cell's face on the outside.
type quad struct {
	corners [4]int32
	outward geom.Vec3 // before the fit
}

func newCage(cells extent, kept table[bool]) *cage {
	c := &cage{numbers: newTable[int32](extent(site(cells).plus(1))), cellAt: newTable[int32](cells)}
	for cell := range cells.all() {
		for face := 0; face < 6 && kept.at(cell); face++ {
			if axis, side := face/2, face%2; !kept.at(cell.along(axis, 2*side-1)) {
				c.addQuad(cell.along(axis, side), axis, 2*side-1)
			}
		}
	}
	c.outer = len(c.points)
	c.quadsAt = make([][]int32, c.outer)
	for i, q := range c.quads {
		for _, p := range q.corners {
			c.quadsAt[p] = append(c.quadsAt[p], int32(i))
		}
	}
	for cell := range cells.all() {
		if kept.at(cell) {
			var corners [8]int32
			for k := range corners {
				corners[k] = c.number(cell.corner(k))
			}
			c.cells = append(c.cells, corners)
			c.cellAt.set(cell, int32(len(c.cells)))
		}
	}
	return c
}

func (c *cage) number(s site) int32 {
	if c.numbers.at(s) == 0 {
		c.points, c.sites = append(c.points, s.point()), append(c.sites, s)
		c.numbers.set(s, int32(len(c.points)))
	}
	return c.numbers.at(s) - 1
}

func (c *cage) addQuad(first site, axis, sign int) {
	u, v := (axis+1)%3, (axis+2)%3
	if sign < 0 {
		u, v = v, u
	}
	corners := [...]int32{c.number(first), c.number(first.along(u, 1)), c.number(first.along(u, 1).along(v, 1)), c.number(first.along(v, 1))}
	c.quads = append(c.quads, quad{corners, site{}.along(axis, sign).point()})
}

// cellsAt lists the cells that have a point for a corner.
func (c *cage) cellsAt(point int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for k := range 8 {
			if n := c.cellAt.at(c.sites[point].plus(-1).corner(k)); n > 0 && !yield(n-1) {
				return
			}
		}
	}
}

// volume returns about that of a cell.
func (c *cage) volume(cell int32) float64 {
	var edges [3]geom.Vec3
	for k, p := range c.cells[cell] {
		for axis := range edges {
			edges[axis] = edges[axis].Add(c.points[p].Scale(float64(k>>axis&1*2-1) / 4))
		}
	}
	return edges[0].Dot(edges[1].Cross(edges[2]))
}

// shares divides the mass by volume, but gives no point less than half a cell's.
// Contacts hold the outer points, and are only as firm as those are heavy.
func (c *cage) shares() []float64 {
	shares, total := make([]float64, len(c.points)), 0.0
	for p := range shares {
		for cell := range c.cellsAt(int32(p)) {
			shares[p] += float64(c.volume(cell) / 8)
		}
		shares[p] = max(shares[p], 0.5)
		total += shares[p]
	}
	for p := range shares {
		shares[p] /= total
	}
	return shares
}

// nearest returns the point that is nearest p, among the first so many. It must be
// within two cells.
func (c *cage) nearest(p geom.Vec3, among int) (nearest int32) {
	least := math.Inf(1)
	for span := 1; span <= 3 && least > 1; span++ {
		for s := range c.numbers.between(siteOf(p).plus(1-span), siteOf(p).plus(span)) {
			if i := c.numbers.at(s) - 1; i >= 0 && int(i) < among {
				if d := c.points[i].Sub(p); d.Dot(d) < least {
					nearest, least = i, d.Dot(d)
				}
			}
		}
	}
	return nearest
}

// triangulate cuts each quad along the diagonal that gives the plumper triangles.
func (c *cage) triangulate() (surface [][3]int32) {
	for _, q := range c.quads {
		i, j, k, l := q.corners[0], q.corners[1], q.corners[2], q.corners[3]
		facing := c.facing(q)
		area := func(i, j, k int32) float64 { return normal(c.points[i], c.points[j], c.points[k]).Dot(facing) }
		if min(area(i, j, k), area(i, k, l)) < min(area(j, k, l), area(j, l, i)) {
			i, j, k, l = j, k, l, i
		}
		surface = append(surface, [3]int32{i, j, k}, [3]int32{i, k, l})
	}
	return surface
}

// facing returns a quad's normal, with twice its area for a length.
func (c *cage) facing(q quad) geom.Vec3 {
	return c.points[q.corners[2]].Sub(c.points[q.corners[0]]).Cross(c.points[q.corners[3]].Sub(c.points[q.corners[1]]))
}
