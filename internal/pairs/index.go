package pairs

import "github.com/jostle/jostle/internal/slot"

// index is a hash table of the pairs, by their parts. The zero index is empty.
type index struct {
	buckets []int32 // one more than the first pair in each; a power of two of them
	entries []entry // by pair
	count   int
}

type entry struct {
	key  [2]int32 // the parts, the lesser first
	next int32    // in the same bucket, and again one more
}

func keyOf(a, b int32) [2]int32 { return [2]int32{min(a, b), max(a, b)} }

func (x *index) bucket(key [2]int32) *int32 {
	hash := (uint64(key[0])<<32 | uint64(key[1])) * 0x9e3779b97f4a7c15 >> 32
	return &x.buckets[hash*uint64(len(x.buckets))>>32]
}

// link returns the link that leads to a key, or else the zero that ends its bucket.
func (x *index) link(key [2]int32) *int32 {
	at := x.bucket(key)
	for *at != 0 && x.entries[*at-1].key != key {
		at = &x.entries[*at-1].next
	}
	return at
}

func (x *index) find(a, b int32) int32 {
	if x.count == 0 {
		return None
	}
	return *x.link(keyOf(a, b)) - 1
}

func (x *index) add(id, a, b int32) {
	if x.count++; 2*x.count > len(x.buckets) {
		old := x.buckets
		x.buckets = make([]int32, max(2*len(old), 64))
		for _, at := range old {
			for at != 0 {
				next := x.entries[at-1].next
				x.push(at - 1)
				at = next
			}
		}
	}
	slot.Put(&x.entries, id, entry{key: keyOf(a, b)})
	x.push(id)
}

func (x *index) push(id int32) {
	e := &x.entries[id]
	first := x.bucket(e.key)
	e.next, *first = *first, id+1
}

func (x *index) remove(id int32) {
	x.count--
	*x.link(x.entries[id].key) = x.entries[id].next
}
