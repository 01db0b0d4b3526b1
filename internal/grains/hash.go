package grains

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// Hash returns an FNV-1a digest, a word at a time, of the walls and of all about each grain.
func (g *Grid) Hash() uint64 {
	h := digest(0xcbf29ce484222325)
	for _, word := range g.wall {
		h.add(word)
	}
	for id := range g.IDs() {
		h.add(uint64(g.cells[id]))
		if g.Has(id) {
			c := g.Color(id)
			h.add(uint64(g.kinds[id])<<24 | uint64(c.R)<<16 | uint64(c.G)<<8 | uint64(c.B))
			h.addPoint(g.Drawn(id))
		}
	}
	for _, f := range g.flights {
		h.addPoint(f.velocity)
	}
	return uint64(h)
}

type digest uint64

func (h *digest) add(word uint64) {
	*h = (*h ^ digest(word)) * 0x100000001b3
	*h ^= *h >> 32 // or the high bits would never reach the low
}

func (h *digest) addPoint(p geom.Vec3) {
	h.add(math.Float64bits(p.X))
	h.add(math.Float64bits(p.Y))
	h.add(math.Float64bits(p.Z))
}
