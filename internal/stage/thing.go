package stage

import "iter"

// A Thing is a handle to something in the world, with what the stage knows of it.
// It may be removed from the world behind the stage's back.
type Thing interface {
	Valid() bool
	// Handle returns the world's own handle.
	Handle() any
	// Settings lists what drives, actions and labels can refer to.
	Settings() []Setting
}

// A Mover is a thing that is somewhere, and can be kicked and spawned: a body, a
// particle or a soft body.
type Mover[V any] interface {
	Thing
	Position() V
	Remove()
	// Free reports whether forces move it.
	Free() bool
}

// Named is embedded in the things that are listed by name. [Names.Enrol] fills it in.
type Named struct{ name string }

// Name returns the name, or "".
func (n *Named) Name() string { return n.name }

func (n *Named) rename(name string) { n.name = name }

// Roll lists the handles of the things that are still in the world, each with its name or "".
func Roll[Handle any, T interface {
	Thing
	Name() string
}](things []T) iter.Seq2[string, Handle] {
	return func(yield func(string, Handle) bool) {
		for t := range Valid(things) {
			if !yield(t.Name(), t.Handle().(Handle)) {
				return
			}
		}
	}
}

// Valid lists the things that are still in the world.
func Valid[T Thing](things []T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, t := range things {
			if t.Valid() && !yield(t) {
				return
			}
		}
	}
}

// Gone reports whether a thing has left the world.
func Gone[T Thing](t T) bool { return !t.Valid() }

// Things returns a list of one kind of thing as a list of any.
func Things[T Thing](list []T) []Thing {
	things := make([]Thing, len(list))
	for i, t := range list {
		things[i] = t
	}
	return things
}

// Among returns the things of a kind that are still in the world.
func Among[Kind Thing](things []Thing) (found []Kind) {
	for t := range Valid(things) {
		if k, ok := t.(Kind); ok {
			found = append(found, k)
		}
	}
	return found
}
