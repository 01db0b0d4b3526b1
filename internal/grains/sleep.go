package grains

import (
	"math/bits"
	"slices"
)

// sleep knows which words of cells can have a grain that moves: those near a word in
// which something changed in the last step. Its planes have a bit for each word.
type sleep struct {
	stirred   plane
	awake     plane
	near      plane // scratch
	disturbed bool  // whether any is stirred
	spans     [][]int
}

func (s *sleep) init(words int, stride [3]int) {
	s.stirred, s.awake, s.near = make(plane, words/64), make(plane, words/64), make(plane, words/64)
	for _, cells := range stride {
		if cells > 0 {
			// A stride is seldom a whole number of words, so a word's neighbours lie in two.
			s.spans = append(s.spans, slices.Compact([]int{cells / 64, (cells + 63) / 64}))
		}
	}
}

func (s *sleep) stir(word int) { s.stirred.set(Cell(word)) }

func (s *sleep) stirAll() {
	for i := range s.stirred {
		s.stirred[i] = ^uint64(0)
	}
	s.disturbed = true
}

// wake wakes the words within some cells of any that is stirred, and one more, and reports whether
// there are any. The one more lets a grain follow, in the same step, another that has only just been freed.
func (s *sleep) wake(cells int) bool {
	if !s.disturbed {
		return false
	}
	s.awake, s.stirred = s.stirred, s.awake
	clear(s.stirred)
	s.widen(cells + 1)
	return true
}

// widen wakes the words that are within some cells, along each axis, of any that is awake.
func (s *sleep) widen(cells int) {
	for range cells {
		for _, spans := range s.spans {
			copy(s.near, s.awake)
			for _, by := range spans {
				s.spread(by)
			}
		}
	}
}

// spread wakes the words that are some way either side of those in near.
func (s *sleep) spread(by int) {
	whole, part := by/64, uint(by%64)
	for i, near := range s.near {
		if near != 0 {
			s.rouse(i+whole, near<<part)
			s.rouse(i+whole+1, near>>(64-part))
			s.rouse(i-whole, near>>part)
			s.rouse(i-whole-1, near<<(64-part))
		}
	}
}

func (s *sleep) rouse(i int, words uint64) {
	if uint(i) < uint(len(s.awake)) {
		s.awake[i] |= words
	}
}

// forget ends a step. It clears the marks of the grains that moved, and notes whether any did.
func (s *sleep) forget(moved plane, cells int) {
	s.disturbed = slices.Max(s.stirred) != 0
	s.widen(cells) // a grain may have moved into a word that sleeps
	for i, awake := range s.awake {
		if awake != 0 {
			clear(moved[i*64+bits.TrailingZeros64(awake) : i*64+bits.Len64(awake)])
		}
	}
}
