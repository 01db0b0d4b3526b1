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
func Spawner[V Vector[V]](c *Core[V], spec *scenefile.Spawn, home V, cast func(Batch[V]) []Thing, remove func([]Thing)) Effect[V] {
	var kept []Thing // oldest first
	made, action := 0, len(c.actions)
	spawn := func(at V, first int) []Thing {
		fresh := c.making("spawn", scenefile.Event{Spawn: &action, Copy: first}, at, func() []Thing {
			return cast(Batch[V]{At: at, First: first, Blend: spec.Keep})
		})
		made, kept = first+len(fresh), append(kept, fresh...)
		if extra := len(kept) - spec.Keep; extra > 0 {
			remove(kept[:extra])
			kept = kept[extra:]
		}
		return fresh
	}
	c.spawners[action] = spawn
	return func(click *V) { spawn(*cmp.Or(click, &home), made) }
}
