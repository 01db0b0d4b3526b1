package slot

import "math/bits"

// Set is a set of slots that lists them in order, which is the order of their data in
// memory. Listing takes time for absent slots too, though little. The zero Set is empty.
type Set struct{ words []uint64 }

// Has reports whether a slot is in the set.
func (s *Set) Has(i int32) bool { return int(i/64) < len(s.words) && s.words[i/64]>>(i%64)&1 != 0 }

// Add puts a slot in.
func (s *Set) Add(i int32) {
	Reach(&s.words, i/64)
	s.words[i/64] |= 1 << (i % 64)
}

// Remove takes a slot out, if it is there.
func (s *Set) Remove(i int32) {
	if int(i/64) < len(s.words) {
		s.words[i/64] &^= 1 << (i % 64)
	}
}

// Clear empties the set.
func (s *Set) Clear() {
	clear(s.words)
	s.words = s.words[:0]
}

// Append appends the slots to dst.
func (s *Set) Append(dst []int32) []int32 {
	for n, word := range s.words {
		for ; word != 0; word &= word - 1 {
			dst = append(dst, int32(64*n+bits.TrailingZeros64(word)))
		}
	}
	return dst
}
