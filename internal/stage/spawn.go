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

type spawner[V any] struct {
	spawn func(at V, first int) []Thing
	kept  []Thing // oldest first
	made  int
}

// Spawner returns the effect of a spawn. Each time, cast makes a batch at the click
// or else at home, and remove is given the oldest things that are too many.
func Spawner[V Vector[V]](c *Core[V], spec *scenefile.Spawn, home V, cast func(Batch[V]) []Thing, remove func([]Thing)) Effect[V] {
	s, action := new(spawner[V]), len(c.actions)
	s.spawn = func(at V, first int) []Thing {
		fresh := c.making("spawn", scenefile.Event{Spawn: &action, Copy: first}, at, func() []Thing {
			return cast(Batch[V]{At: at, First: first, Blend: spec.Keep})
		})
		s.made, s.kept = first+len(fresh), append(s.kept, fresh...)
		if extra := len(s.kept) - spec.Keep; extra > 0 {
			remove(s.kept[:extra])
			s.kept = s.kept[extra:]
		}
		return fresh
	}
	c.spawners[action] = s
	return func(click *V) { s.spawn(*cmp.Or(click, &home), s.made) }
}
