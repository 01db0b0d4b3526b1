package lattice

import (
	"iter"
	"math"

	"github.com/jostle/jostle/geom"
)

// site is a place in a grid. A cell has that of its corner 0.
type site [3]int

// siteOf returns the cell that a point is in.
func siteOf(p geom.Vec3) site {
	return site{int(math.Floor(p.X)), int(math.Floor(p.Y)), int(math.Floor(p.Z))}
}

func (s site) point() geom.Vec3 { return geom.V3(float64(s[0]), float64(s[1]), float64(s[2])) }

func (s site) plus(n int) site { return site{s[0] + n, s[1] + n, s[2] + n} }

func (s site) along(axis, n int) site {
	s[axis] += n
	return s
}

// corner returns one of the eight corners of a cell.
func (s site) corner(k int) site { return site{s[0] + k&1, s[1] + k>>1&1, s[2] + k>>2} }

// extent is how many sites a grid has along each axis.
type extent site

func (e extent) len() int { return e[0] * e[1] * e[2] }

func (e extent) index(s site) int { return s[0] + e[0]*(s[1]+e[1]*s[2]) }

func (e extent) has(s site) bool {
	return uint(s[0]) < uint(e[0]) && uint(s[1]) < uint(e[1]) && uint(s[2]) < uint(e[2])
}

func (e extent) clamp(s site) site {
	return site{min(max(s[0], 0), e[0]-1), min(max(s[1], 0), e[1]-1), min(max(s[2], 0), e[2]-1)}
}

// between lists the sites of the grid from one to another, both included.
func (e extent) between(low, high site) iter.Seq[site] {
	return func(yield func(site) bool) {
		for z := max(low[2], 0); z <= min(high[2], e[2]-1); z++ {
			for y := max(low[1], 0); y <= min(high[1], e[1]-1); y++ {
				for x := max(low[0], 0); x <= min(high[0], e[0]-1); x++ {
					if !yield(site{x, y, z}) {
						return
					}
				}
			}
		}
	}
}

func (e extent) all() iter.Seq[site] { return e.between(site{}, site(e)) }

// table has a value for each site of a grid, and reads as zero outside it.
type table[T any] struct {
	extent
	values []T
}

func newTable[T any](e extent) table[T] { return table[T]{e, make([]T, e.len())} }

func (t table[T]) at(s site) (value T) {
	if t.has(s) {
		value = t.values[t.index(s)]
	}
	return value
}

func (t table[T]) set(s site, value T) { t.values[t.index(s)] = value }
