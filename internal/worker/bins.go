package worker

// Each holds a T for each chunk of a job, on cache lines of its own.
type Each[T any] struct {
	chunks [MaxChunks]struct {
		value T
		_     [40]byte
	}
}

// Of returns that of a chunk.
func (e *Each[T]) Of(chunk int) *T { return &e.chunks[chunk].value }

// Bins collects what the chunks of a job find, in the order in which one
// goroutine would have found it.
type Bins[T any] struct{ bins Each[[]T] }

// Add keeps an item that a chunk found.
func (b *Bins[T]) Add(chunk int, item T) {
	bin := b.bins.Of(chunk)
	*bin = append(*bin, item)
}

// Take empties the bins. The result lasts until the next Add.
func (b *Bins[T]) Take() []T {
	all := *b.bins.Of(0)
	for i := 1; i < MaxChunks; i++ {
		if bin := b.bins.Of(i); len(*bin) > 0 {
			all, *bin = append(all, *bin...), (*bin)[:0]
		}
	}
	*b.bins.Of(0) = all[:0]
	return all
}
