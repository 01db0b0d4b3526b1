package contact

import (
	"math"

	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
)

// Sweep returns a box that holds a body along its predicted move. For a particle of a
// skin, it holds the whole skin.
func (s *Store) Sweep(i int32) vec.Box {
	box := vec.Nowhere
	for id := range s.PartsOf(i) {
		box = box.Union(s.tight[id])
	}
	return box
}

// AppendBulk appends the shapes that give a body its weight: those with a volume,
// and no sensors unless there is nothing else.
func (s *Store) AppendBulk(dst []*shape.Shape, i int32) []*shape.Shape {
	before := len(dst)
	for _, sensors := range [...]bool{false, true} {
		for id := range s.PartsOf(i) {
			if p := &s.parts[id]; p.Sensor == sensors && p.shape.Form == shape.Convex && (p.shape.Core > shape.Triangle || p.shape.Radius > 0) {
				dst = append(dst, &p.shape)
			}
		}
		if len(dst) > before {
			break
		}
	}
	return dst
}

// Bead returns the radius of a particle that is not in a skin, and the volume that it
// stands for: half of each solid spring at it, and its own ball unless those hide it.
// The end of a rope is as heavy as the rest, so it stands for a whole spring.
func (s *Store) Bead(i int32) (radius, volume float32) {
	radius = s.Radius(i)
	ball := float32(4 * math.Pi / 3 * radius * radius * radius)
	for id := range s.strands.At(i) {
		e := s.parts[id].edge
		if volume += float32(math.Pi * e.radius * e.radius * e.length); e.radius >= radius {
			ball = 0
		}
	}
	return radius, volume/float32(max(min(s.strands.Degree(i), 2), 1)) + ball
}

// SkinRadius returns half the thickness of the skin that a particle is in.
func (s *Store) SkinRadius(particle int32) float32 { return s.skinOf(particle).Radius }
