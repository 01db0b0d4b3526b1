// Package bundle keeps the books of things that a solver knows only as particles and
// springs: ropes, and in the plane, cloths and lattices.
package bundle

import (
	"slices"

	"github.com/jostle/jostle/internal/slot"
)

// Bundle lists what a thing was made of. Any of those may have gone since.
type Bundle struct {
	Particles, Springs []slot.ID
	Columns            int // of a grid, whose particles run row by row
	Data               any
	left               int // how many of the particles are still in the world
}

// Rows returns the number of rows of a grid.
func (b *Bundle) Rows() int { return len(b.Particles) / max(b.Columns, 1) }

// At returns the particle that was made in a column and a row of a grid, or the zero ID.
func (b *Bundle) At(column, row int) slot.ID {
	if column < 0 || column >= b.Columns || row < 0 || row >= b.Rows() {
		return slot.ID{}
	}
	return b.Particles[row*b.Columns+column]
}

// Store holds a world's bundles of one kind. The zero Store is empty.
//
// A bundle lasts while any of its particles or springs do. The store is told when a particle
// goes, but a spring can go in many ways, so bundles that have only springs are watched.
type Store struct {
	Slots   slot.Pool
	bundles []Bundle
	owners  []slot.ID // by the slot of a particle
	watched []slot.ID
}

// Add takes a new bundle.
func (s *Store) Add(b Bundle) slot.ID {
	i := s.Slots.Add()
	id := s.Slots.ID(i)
	for _, particle := range b.Particles {
		slot.Put(&s.owners, particle.Index, id)
	}
	if b.left = len(b.Particles); b.left == 0 {
		s.watched = append(s.watched, id)
	}
	slot.Put(&s.bundles, i, b)
	return id
}

// At returns the bundle in a slot.
func (s *Store) At(i int32) *Bundle { return &s.bundles[i] }

// Holds reports whether anything is left of a bundle, given the world's springs.
func (s *Store) Holds(id slot.ID, springs *slot.Pool) bool {
	return s.Slots.Holds(id) && (s.bundles[id.Index].left > 0 || slices.ContainsFunc(s.bundles[id.Index].Springs, springs.Holds))
}

// Of returns the bundle that a particle is in, and whether there is one.
func (s *Store) Of(particle int32) (slot.ID, bool) {
	if int(particle) >= len(s.owners) || !s.Slots.Holds(s.owners[particle]) {
		return slot.ID{}, false
	}
	return s.owners[particle], true
}

// Shed notes that a particle, of any bundle or of none, is leaving the world.
func (s *Store) Shed(particle int32) {
	id, ok := s.Of(particle)
	if !ok {
		return
	}
	s.owners[particle] = slot.ID{}
	if s.bundles[id.Index].left--; s.bundles[id.Index].left == 0 {
		s.watched = append(s.watched, id)
	}
}

// Remove frees a slot, and returns what was in it.
func (s *Store) Remove(i int32) (b Bundle) {
	b, s.bundles[i] = s.bundles[i], Bundle{}
	s.Slots.Remove(i)
	return b
}

// Sweep frees the slots of bundles of which nothing is left.
func (s *Store) Sweep(springs *slot.Pool) {
	s.watched = slices.DeleteFunc(s.watched, func(id slot.ID) bool {
		gone := !s.Holds(id, springs)
		if gone && s.Slots.Holds(id) {
			s.Remove(id.Index)
		}
		return gone
	})
}
