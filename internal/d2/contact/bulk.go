package contact

import (
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
)

// Sweep returns a box that holds a body along its predicted move.
func (s *Store) Sweep(i int32) vec.Box {
	box := vec.Nowhere
	for id := range s.partsOf(i) {
		box = box.Union(s.tight[id])
	}
	return box
}

// AppendBulk appends the shapes that give a body its weight: those with an area,
// and no sensors unless there is nothing else.
func (s *Store) AppendBulk(dst []*shape.Convex, i int32) []*shape.Convex {
	before := len(dst)
	for _, sensors := range [...]bool{false, true} {
		for _, p := range s.partsOf(i) {
			if p.Sensor == sensors && (p.shape.Count > 2 || p.shape.Radius > 0) {
				dst = append(dst, p.shape)
			}
		}
		if len(dst) > before {
			break
		}
	}
	return dst
}
