package stage

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/phys"
)

// Progress is all that decides how a scene goes on by itself, to the bit. It is stored, so it holds as
// little as it can: a stage that resumes does not have the looks of what was made after the start.
type Progress struct {
	// World and Sand are their snapshots, as files.
	World, Sand []byte
	// The things that the stage lists, and those of the bodies that are shards.
	Bodies, SoftBodies, Particles, Shards []phys.ID

	steps    int
	luck     string
	built    []phys.ID // the last thing of each of the file's entries
	settings []float64 // of all that drives and actions can move; NaN for what has gone
	cursors  []int
	spawners []brood
	memories []memory
}

// A brood is what one action has spawned.
type brood struct {
	made int
	kept []kin
}

// A kin is a thing, and what it has broken into.
type kin struct {
	id     phys.ID
	shards []phys.ID
}

type memory struct {
	of   string
	file []byte
}

const memorySubject = "memory"

// A Rememberer is a thing with state that neither its world nor its settings hold.
type Rememberer interface {
	// Memory returns a pointer to that.
	Memory() any
}

// A Parent is a thing that may have broken.
type Parent interface{ Shards() []Thing }

type numbered interface{ ID() phys.ID }

func idOf(t Thing) phys.ID {
	if n, ok := t.(numbered); ok {
		return n.ID()
	}
	return 0
}

// IDs returns those of some things.
func IDs[T Thing](things []T) (ids []phys.ID) {
	for _, t := range things {
		ids = append(ids, idOf(t))
	}
	return ids
}

// Cursor returns a number for an action to keep its place in a list with.
func (c *Core[V]) Cursor() *int {
	c.cursors = append(c.cursors, new(int))
	return c.cursors[len(c.cursors)-1]
}

// Progress returns the part of it that has no dimension.
func (c *Core[V]) Progress() *Progress {
	p := &Progress{steps: c.steps, luck: c.luck(), built: c.built()}
	for _, s := range c.movable() {
		x := math.NaN()
		if s.owner.Valid() {
			x = s.get()
		}
		p.settings = append(p.settings, x)
	}
	for _, cursor := range c.cursors {
		p.cursors = append(p.cursors, *cursor)
	}
	for _, action := range slices.Sorted(maps.Keys(c.spawners)) {
		b := brood{made: c.spawners[action].made}
		for _, t := range c.spawners[action].kept {
			k := kin{id: idOf(t)}
			if parent, ok := t.(Parent); ok {
				k.shards = IDs(parent.Shards())
			}
			b.kept = append(b.kept, k)
		}
		p.spawners = append(p.spawners, b)
	}
	for name, state := range c.memories {
		if !reflect.ValueOf(state).Elem().IsZero() {
			p.memories = append(p.memories, memory{name, snapshot.Append(nil, memorySubject, state)})
		}
	}
	return p
}

func (c *Core[V]) built() (last []phys.ID) {
	for _, e := range c.entries {
		last = append(last, IDs(e.Things[max(len(e.Things)-1, 0):])...)
	}
	return last
}

// movable lists the settings that change with no hand on them.
func (c *Core[V]) movable() (all []owned) {
	for _, d := range c.drives {
		all = append(all, d.owned)
	}
	for _, d := range c.dials {
		all = append(all, slices.Concat(d.knobs...)...)
	}
	return all
}

// memories lists those of the file's things, by name.
func (c *Core[V]) memories(yield func(string, any) bool) {
	for _, e := range c.entries {
		for i, t := range e.Things {
			if r, ok := t.(Rememberer); ok && !yield(e.member(i), r.Memory()) {
				return
			}
		}
	}
}

// Resume brings a scene that has just been built to where another had got. It calls restore to see to
// the worlds and the stage's lists, and then spawned for each thing that an action is keeping.
func (c *Core[V]) Resume(p *Progress, restore func() error, spawned func(action int, id phys.ID, shards []phys.ID) Thing) error {
	settings := c.movable()
	if !slices.Equal(p.built, c.built()) || len(p.settings) != len(settings) || len(p.cursors) != len(c.cursors) || len(p.spawners) != len(c.spawners) {
		return errors.New("the scene does not build what it did; a file that it names may have changed")
	}
	// The stage keeps some settings itself. What this does to the world is about to be undone.
	for i, s := range settings {
		if x := p.settings[i]; s.owner.Valid() && !math.IsNaN(x) && x != s.get() {
			s.set(x)
		}
	}
	c.steps = p.steps
	for i, cursor := range p.cursors {
		*c.cursors[i] = cursor
	}
	if err := cmp.Or(c.setLuck(&document.Node{Text: p.luck}), c.recall(p.memories), restore()); err != nil {
		return err
	}
	for i, action := range slices.Sorted(maps.Keys(c.spawners)) {
		s := c.spawners[action]
		s.made, s.kept = p.spawners[i].made, nil
		for _, k := range p.spawners[i].kept {
			s.kept = append(s.kept, spawned(action, k.id, k.shards))
		}
	}
	return nil
}

func (c *Core[V]) recall(stored []memory) error {
	files := map[string][]byte{}
	for _, m := range stored {
		files[m.of] = m.file
	}
	for name, state := range c.memories {
		if reflect.ValueOf(state).Elem().SetZero(); files[name] != nil {
			if err := snapshot.Read(files[name], memorySubject, state); err != nil {
				return err
			}
		}
	}
	return nil
}

// A Cast finds things by their IDs while a scene resumes.
type Cast map[phys.ID]Thing

// Recast returns a stage's list of some kind of thing as it had become. It has wrap make
// those that were not there at the start.
func Recast[T Thing](cast Cast, atStart []T, ids []phys.ID, wrap func(phys.ID) T) (list []T) {
	for _, t := range atStart {
		cast[idOf(t)] = t
	}
	for _, id := range ids {
		t, known := cast[id].(T)
		if !known {
			t = wrap(id)
			cast[id] = t
		}
		list = append(list, t)
	}
	return list
}
