package roster

import "math"

// Hash returns an FNV-1a digest, a word at a time, of every body's sleep and of
// the numbers that state appends for it.
func (r *Roster) Hash(state func(dst []float32, i int32) []float32) uint64 {
	hash, numbers := uint64(0xcbf29ce484222325), r.numbers
	for i := range r.Slots.All() {
		if numbers = append(state(numbers[:0], i), 0); r.Awake(i) {
			numbers[len(numbers)-1] = 1
		}
		for _, x := range numbers {
			hash = (hash ^ uint64(math.Float32bits(x))) * 0x100000001b3
			hash ^= hash >> 32 // or a sign would never reach the low bits
		}
	}
	r.numbers = numbers
	return hash
}
