package lattice

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/jostle/jostle/geom"
)

const (
	// enough is how many of its voxels a cell needs, to be kept for its own sake.
	enough = fine * fine * fine * 3 / 8
	// reach is the farthest that a part of the mesh is left from a cell, in cells.
	reach = 0.55
)

// chooseCells returns the cells that a mesh fills, and those that hold its thin parts.
func chooseCells(inside *solid, samples []sample) table[bool] {
	fills, kept := inside.fills(), newTable[bool](inside.cells)
	for i, fill := range fills.values {
		kept.values[i] = fill >= enough
	}
	cellOf := func(s sample) site { return kept.clamp(siteOf(s.at)) }
	fullest := slices.Clone(samples)
	slices.SortStableFunc(fullest, func(a, b sample) int { return cmp.Compare(fills.at(cellOf(b)), fills.at(cellOf(a))) })
	for _, s := range fullest {
		if !reaches(kept, s.at) {
			kept.set(cellOf(s), true)
		}
	}
	for bridge(kept, fills) {
	}
	return kept
}

func reaches(kept table[bool], p geom.Vec3) bool {
	for cell := range kept.between(siteOf(p).plus(-1), siteOf(p).plus(1)) {
		if !kept.at(cell) {
			continue
		}
		low, high := cell.point().Sub(p), p.Sub(cell.plus(1).point())
		if geom.V3(max(low.X, high.X, 0), max(low.Y, high.Y, 0), max(low.Z, high.Z, 0)).Len() < reach {
			return true
		}
	}
	return false
}

// bridge adds a cell wherever others meet only at an edge or a corner, or gaps do.
// That would be a hinge in the jelly, and a pinch in its surface. It reports
// whether it added any.
func bridge(kept table[bool], fills table[uint8]) (added bool) {
	for corner := range extent(site(kept.extent).plus(1)).all() {
		var round uint8 // a bit for each of the eight cells
		best := site{-1}
		for k := range 8 {
			if cell := corner.plus(-1).corner(k); kept.at(cell) {
				round |= 1 << k
			} else if kept.has(cell) && (best[0] < 0 || fills.at(cell) > fills.at(best)) {
				best = cell
			}
		}
		if pinched(round) && best[0] >= 0 {
			kept.set(best, true)
			added = true
		}
	}
	return added
}

// pinched reports whether, among the eight cells round a corner, those that are
// kept or those that are not fail to join up by their faces.
func pinched(round uint8) bool {
	for _, set := range [...]uint8{round, ^round} {
		joined := uint8(1) << bits.TrailingZeros8(set)
		for range 7 {
			joined |= set & (joined&0x55<<1 | joined&0xaa>>1 | joined&0x33<<2 | joined&0xcc>>2 | joined<<4 | joined>>4)
		}
		if joined != set {
			return true
		}
	}
	return false
}
