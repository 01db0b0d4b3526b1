// Package slot hands out small reusable indices, and handles that know when
// their index has been given to something else.
package slot

import "iter"

// ID names one tenant of a slot. The zero ID names none.
type ID struct {
	Index      int32
	generation uint32
}

// Pool keeps track of which slots are taken. The zero Pool is empty.
type Pool struct {
	generations []uint32 // odd while the slot is taken
	free        []int32
}

// Add takes a slot: the one freed last, or else a new one at the end.
func (p *Pool) Add() int32 {
	last := len(p.free) - 1
	if last < 0 {
		p.generations = append(p.generations, 1)
		return int32(len(p.generations) - 1)
	}
	i := p.free[last]
	p.free = p.free[:last]
	p.generations[i]++
	return i
}

// AddMarked is Add for a pool with two sorts of tenant, one of which is marked. An ID then
// says which sort it names, and is never that of the other, even after the pool has been rolled back.
func (p *Pool) AddMarked(marked bool) int32 {
	i := p.Add()
	if p.ID(i).marked() != marked {
		p.generations[i] += 2
	}
	return i
}

func (id ID) marked() bool { return id.generation&2 != 0 }

// Remove frees a slot.
func (p *Pool) Remove(i int32) {
	p.generations[i]++
	p.free = append(p.free, i)
}

// Len returns the number of slots that are taken.
func (p *Pool) Len() int { return len(p.generations) - len(p.free) }

// ID names the present tenant of a slot.
func (p *Pool) ID(i int32) ID { return ID{i, p.generations[i]} }

// Holds reports whether a tenant is still in its slot.
func (p *Pool) Holds(id ID) bool {
	return id.generation&1 == 1 && int(id.Index) < len(p.generations) && p.generations[id.Index] == id.generation
}

// All lists the slots that are taken. Any may be added or removed meanwhile.
func (p *Pool) All() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for i, end := 0, len(p.generations); i < min(end, len(p.generations)); i++ { // a restore can shorten it
			if p.generations[i]&1 == 1 && !yield(int32(i)) {
				return
			}
		}
	}
}

// Put stores a value for a slot, and lengthens the slice if need be.
func Put[T any](values *[]T, i int32, value T) {
	Reach(values, i)
	(*values)[i] = value
}

// Reach lengthens a slice with zeros until it has a value for a slot.
func Reach[T any](values *[]T, i int32) {
	for int(i) >= len(*values) {
		*values = append(*values, *new(T))
	}
}

// Forget zeroes the values of the slots that have been freed since a pool's Len was had.
// None may have been taken meanwhile.
func Forget[T any](values []T, p *Pool, had int) {
	for _, i := range p.free[len(p.generations)-had:] {
		if int(i) < len(values) {
			values[i] = *new(T)
		}
	}
}
