package sandpit

import (
	"github.com/jostle/jostle/geom"
)

// A mask remembers which cells are in the container, since a world does not tell its walls from those that were added.
// In the plane it is one cell deep, from a z of 0.
type mask struct {
	grid[geom.Vec3]
	open []bool
}

// newMask asks about the middle of every cell.
func newMask(g grid[geom.Vec3], isWall func(geom.Vec3) bool) *mask {
	m := &mask{g, make([]bool, 0, g.cells[0]*g.cells[1]*g.cells[2])}
	for z := range g.cells[2] {
		for y := range g.cells[1] {
			for x := range g.cells[0] {
				m.open = append(m.open, !isWall(g.origin.Add(geom.V3(float64(x)+0.5, float64(y)+0.5, float64(z)+0.5).Scale(g.cell))))
			}
		}
	}
	return m
}

// has reports whether a point is in the container.
func (m *mask) has(point geom.Vec3) bool {
	p, index := point.Sub(m.origin).Scale(1/m.cell), 0
	for i, along := range [...]float64{p.Z, p.Y, p.X} {
		n := m.cells[2-i]
		if !(along >= 0 && along < float64(n)) {
			return false
		}
		index = index*n + int(along)
	}
	return m.open[index]
}

func lift(p geom.Vec2) geom.Vec3 { return geom.V3(p.X, p.Y, 0) }
