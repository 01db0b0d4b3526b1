package shape

import (
	"iter"
	"math"
	"math/bits"

	"github.com/jostle/jostle/internal/d3/vec"
)

// compass divides all directions among the cells on the faces of a cube, and has
// for each the set of a hull's corners that can be foremost there: two or three.
type compass [6][cellsAcross][cellsAcross]uint64

const (
	cellsAcross = 8
	fewCorners  = 12 // a hull with no more has no compass
)

func newCompass(points []vec.V) *compass {
	c := new(compass)
	var heights [cellsAcross + 1][cellsAcross + 1][MaxCorners]float32
	var tops [cellsAcross + 1][cellsAcross + 1]int
	for side := range c {
		for i := range heights {
			for j := range heights {
				d := [3]float32{float32(1 - side%2*2), float32(2*i-cellsAcross) / cellsAcross, float32(2*j-cellsAcross) / cellsAcross}
				direction := vec.V{X: d[(3-side/2)%3], Y: d[(4-side/2)%3], Z: d[(5-side/2)%3]}
				tops[i][j] = 0
				for k, p := range points {
					if heights[i][j][k] = p.Dot(direction); heights[i][j][k] > heights[i][j][tops[i][j]] {
						tops[i][j] = k
					}
				}
			}
		}
		// A corner is out if one other beats it at all four corners of the cell.
		for cell := range cellsAcross * cellsAcross {
			i, j := cell/cellsAcross, cell%cellsAcross
			a, b, d, e, set := &heights[i][j], &heights[i+1][j], &heights[i][j+1], &heights[i+1][j+1], all(points)
			for _, top := range [...]int{tops[i][j], tops[i+1][j], tops[i][j+1], tops[i+1][j+1]} {
				for k := range members(set) {
					if a[top] > a[k] && b[top] > b[k] && d[top] > d[k] && e[top] > e[k] {
						set &^= 1 << k
					}
				}
			}
			c[side][i][j] = set
		}
	}
	return c
}

// at returns the set for a direction.
func (c *compass) at(direction vec.V) uint64 {
	// Each choice is made by selecting bits, since none can be predicted.
	const size = 1<<31 - 1
	x, y, z := math.Float32bits(direction.X), math.Float32bits(direction.Y), math.Float32bits(direction.Z)
	side, along, u, v := uint32(0), x, y, z
	if y&size > along&size {
		side, along, u, v = 2, y, z, x
	}
	if z&size > along&size {
		side, along, u, v = 4, z, x, y
	}
	if along&size < 1<<23 || along&size >= 0x7f800000 {
		return 1 // it is no direction
	}
	length := math.Float32frombits(along & size)
	cell := func(across uint32) uint32 {
		return uint32(float32(math.Float32frombits(across)/length*(cellsAcross/2-1e-5))+cellsAcross/2) % cellsAcross
	}
	return c[side+along>>31][cell(u)][cell(v)]
}

// top returns the corner that is farthest in a direction. Which that is cannot be
// predicted, so heights are compared as integers, which takes no branch. Since the
// origin is inside, the greatest is positive.
func (h *Hull) top(direction vec.V) int {
	set := all(h.points)
	if h.compass != nil {
		set = h.compass.at(direction)
	}
	var best int64
	for i := range members(set) {
		best = max(best, int64(int32(math.Float32bits(h.points[i].Dot(direction))))<<8|int64(i))
	}
	return int(uint8(best))
}

// all returns the set of all of a hull's corners.
func all(points []vec.V) uint64 { return 1<<len(points) - 1 }

// members lists those of a set.
func members(set uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for set != 0 && yield(bits.TrailingZeros64(set)) {
			set &= set - 1
		}
	}
}
