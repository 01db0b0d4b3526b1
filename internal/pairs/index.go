package pairs

// index is the set of pairs, by their parts: a hash table that probes in line, so that
// most work on it touches one place in memory. The zero index is empty.
type index struct {
	keys  []key // a power of two of them, of which at least half are zero
	count int
}

// key names two different parts, in either order.
type key uint64

func keyOf(a, b int32) key { return key(min(a, b))<<32 | key(max(a, b)) }

func (x *index) home(k key) int { return int(k * 0x9e3779b97f4a7c15 >> 32 * key(len(x.keys)) >> 32) }

// place returns where a key is, or else would go.
func (x *index) place(k key) int {
	i := x.home(k)
	for x.keys[i] != k && x.keys[i] != 0 {
		i = (i + 1) & (len(x.keys) - 1)
	}
	return i
}

func (x *index) has(k key) bool { return x.count > 0 && x.keys[x.place(k)] == k }

func (x *index) add(k key) {
	if x.count++; 2*x.count > len(x.keys) {
		old := x.keys
		x.keys = make([]key, max(2*len(old), 64))
		for _, k := range old {
			if k != 0 {
				x.keys[x.place(k)] = k
			}
		}
	}
	x.keys[x.place(k)] = k
}

// remove fills the hole with any later key that had to pass over it.
func (x *index) remove(k key) {
	x.count--
	mask, hole := len(x.keys)-1, x.place(k)
	for i := (hole + 1) & mask; x.keys[i] != 0; i = (i + 1) & mask {
		if (i-x.home(x.keys[i]))&mask >= (i-hole)&mask {
			x.keys[hole], hole = x.keys[i], i
		}
	}
	x.keys[hole] = 0
}
