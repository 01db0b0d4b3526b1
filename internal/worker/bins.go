package worker

// Bins collects what the chunks of a job find, in the order in which one
// goroutine would have found it.
type Bins[T any] struct {
	bins [MaxChunks]struct {
		items []T
		_     [40]byte // to a cache line of its own
	}
}

// Add keeps an item that a chunk found.
func (b *Bins[T]) Add(chunk int, item T) { b.bins[chunk].items = append(b.bins[chunk].items, item) }

// Take empties the bins. The result lasts until the next Add.
func (b *Bins[T]) Take() []T {
	all := b.bins[0].items
	for i := 1; i < MaxChunks; i++ {
		if bin := &b.bins[i]; len(bin.items) > 0 {
			all, bin.items = append(all, bin.items...), bin.items[:0]
		}
	}
	b.bins[0].items = all[:0]
	return all
}
