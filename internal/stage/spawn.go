package stage

import (
	"cmp"

	"github.com/jostle/jostle/internal/scenefile"
)

// A Batch is one use of an entry's repeat.
type Batch[V any] struct {
	At    V
	First int // the number of things that the entry has made before
	Blend int // the number of things that its colours are spread over
}

// Spawner returns the effect of a spawn. Each time, cast makes a batch at the click
// or else at home, and remove is given the oldest things that are too many.
func Spawner[V any](spec *scenefile.Spawn, home V, cast func(Batch[V]) []Thing, remove func([]Thing)) Effect[V] {
	var kept []Thing // oldest first
	made := 0
	return func(click *V) {
		fresh := cast(Batch[V]{At: *cmp.Or(click, &home), First: made, Blend: spec.Keep})
		made, kept = made+len(fresh), append(kept, fresh...)
		if extra := len(kept) - spec.Keep; extra > 0 {
			remove(kept[:extra])
			kept = kept[extra:]
		}
	}
}
