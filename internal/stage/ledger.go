package stage

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/scenefile"
)

// A ledger lists all that a scene has made, and what has been done to it that no pose
// shows. A saved scene does the same things again, in the same order and by the same chance.
type ledger struct {
	entries []entry // of the file
	events  []event
	serial  int    // of the last event that was named
	naming  string // unless empty, the name for the next
	tidied  int    // how many events were left when they were last tidied
}

// An entry is the things that an entry of the file or an event made.
type entry struct {
	*Group
	name string
}

type event struct {
	scenefile.Event
	made *Group // nil for a change of a setting
}

// A Poser is a thing whose place and motion a saved scene keeps, as some numbers.
type Poser interface {
	State() []float64
	// SetState is given as many as State returns.
	SetState([]float64)
}

// Enrol is [Names.Enrol], and also notes the entry, whether or not it has a name.
func (c *Core[V]) Enrol(name scenefile.Name, g Group) error {
	c.entries = append(c.entries, entry{&g, cmp.Or(name.Text, c.list+"["+strconv.Itoa(c.index)+"]")})
	return c.Names.Enrol(name, g)
}

// EnrolOne enrols a single thing.
func (c *Core[V]) EnrolOne(name scenefile.Name, t Thing) error {
	return c.Enrol(name, Group{Things: []Thing{t}})
}

// nameEntries lets those that have no name be found by their places.
func (c *Core[V]) nameEntries() {
	for i := range c.entries {
		e := &c.entries[i]
		for g := c.groups[e.name]; g != nil && !slices.Equal(g.Things, e.Things); g = c.groups[e.name] {
			e.name += "'" // the file uses the place as a name
		}
		c.groups[e.name] = e.Group
	}
}

// all lists the file's entries, and then what events have made.
func (l *ledger) all(yield func(entry) bool) {
	for _, e := range l.entries {
		if !yield(e) {
			return
		}
	}
	for _, e := range l.events {
		if e.made != nil && !yield(entry{e.made, e.Name}) {
			return
		}
	}
}

// holding returns the entry that made the thing with a handle, and the thing's index, or -1.
func (l *ledger) holding(handle any) (entry, int) {
	for e := range l.all {
		if i := slices.IndexFunc(e.Things, func(t Thing) bool { return t.Handle() == handle }); i >= 0 {
			return e, i
		}
	}
	return entry{}, -1
}

// member returns the name of the entry's ith thing.
func (e entry) member(i int) string {
	if len(e.Things) == 1 {
		return e.name
	}
	return e.name + "." + strconv.Itoa(i)
}

func (g *Group) empty() bool { return !slices.ContainsFunc(g.Things, Thing.Valid) }

// luck returns all that decides what comes of the next thing that is made.
func (c *Core[V]) luck() string {
	state, _ := c.dice.MarshalBinary() // which never fails
	return hex.EncodeToString(state[len(diceMark):]) + "-" + strconv.Itoa(c.painted)
}

const diceMark = "pcg:"

func (c *Core[V]) setLuck(n *document.Node) error {
	digits, colors, _ := strings.Cut(n.Text, "-")
	state, errState := hex.DecodeString(digits)
	painted, errPainted := strconv.ParseUint(colors, 10, 31)
	if cmp.Or(errState, errPainted, c.dice.UnmarshalBinary(append([]byte(diceMark), state...))) != nil {
		return n.Want("the state of the scene's chance, as the page saved it")
	}
	c.painted = int(painted)
	return nil
}

// making notes an event that makes things at a point, and calls do to make them.
func (c *Core[V]) making(noun string, e scenefile.Event, at V, do func() []Thing) []Thing {
	e.At, e.Chance, e.Name, c.naming = Numbers(at), c.luck(), c.naming, ""
	made := do()
	if len(made) == 0 {
		return nil
	}
	for e.Name == "" || c.lookup(e.Name) != nil {
		c.serial++
		e.Name = fmt.Sprintf("%s-%d", noun, c.serial)
	}
	c.groups[e.Name] = &Group{Things: made}
	c.note(event{e, c.groups[e.Name]})
	return made
}

// Breaking notes that a thing is broken at a point, and calls do to break it.
func (c *Core[V]) Breaking(t interface {
	Thing
	Poser
}, at V, cracks scenefile.Cracks, do func() []Thing,
) []Thing {
	whole, i := c.holding(t.Handle())
	if i < 0 {
		return do()
	}
	return c.making("shards", scenefile.Event{Break: whole.member(i), Pose: t.State(), Cracks: cracks}, at, do)
}

// turn sets a knob, and notes it under a path in place of the last time. If something
// has broken since then, that stays, since the shards took after it.
func (c *Core[V]) turn(path string, k knob, x float64) {
	if !slices.ContainsFunc(k, func(s owned) bool { return s.owner.Valid() }) {
		return
	}
	k.set(x)
	for i := len(c.events) - 1; i >= 0 && c.events[i].Break == ""; i-- {
		if c.events[i].Set == path {
			c.events = slices.Delete(c.events, i, i+1)
			break
		}
	}
	to := strconv.FormatFloat(x, 'g', -1, 32)
	if words := k[0].words; words != nil {
		to = words[int(x)]
	}
	c.note(event{Event: scenefile.Event{Change: scenefile.Change{Set: path, To: to}}})
}

// note adds an event. A scene may spawn for ever, so each time that the list has doubled it is tidied.
func (c *Core[V]) note(e event) {
	if c.events = append(c.events, e); len(c.events) > 2*c.tidied+64 && !c.restoring {
		c.tidy()
	}
}

// tidy forgets the events that nothing is left of.
func (c *Core[V]) tidy() {
	needed, set := map[string]bool{}, map[string]bool{} // by later events: to break, and since a break
	for i, e := range slices.Backward(c.events) {
		switch {
		case e.made == nil && set[e.Set]:
			c.events[i].Set = ""
		case e.made == nil:
			set[e.Set] = true
		case e.made.empty() && !needed[e.Name]:
			delete(c.groups, e.Name)
		case e.Break != "":
			needed[e.Break], needed[stem(e.Break)] = true, true
			clear(set)
		}
	}
	c.events = slices.DeleteFunc(c.events, func(e event) bool { return c.owner(cmp.Or(e.Name, e.Set)) == nil })
	c.tidied = len(c.events)
}

// owner returns the group whose name a path starts with, or nil.
func (n *Names) owner(path string) *Group {
	for ; path != ""; path = stem(path) {
		if g := n.groups[path]; g != nil {
			return g
		}
	}
	return nil
}

// stem returns a path less its last part.
func stem(path string) string { return path[:max(strings.LastIndexByte(path, '.'), 0)] }

// Numbers returns the parts of some vectors, in a row.
func Numbers[V Vector[V]](vectors ...V) (row []float64) {
	for _, v := range vectors {
		for _, x := range scenefile.Axes(&v) {
			row = append(row, *x)
		}
	}
	return row
}

// Take is the reverse of [Numbers]. It returns the rest of the row.
func Take[V Vector[V]](row []float64, vectors ...*V) []float64 {
	for _, v := range vectors {
		for _, x := range scenefile.Axes(v) {
			*x, row = row[0], row[1:]
		}
	}
	return row
}

// ParticleState returns the numbers of some particles: for each its place, its velocity, and 1 if it is pinned.
func ParticleState[V Vector[V], P Particle[V]](particles ...P) (row []float64) {
	for _, p := range particles {
		if row = append(append(row, Numbers(p.Position(), p.Velocity())...), 0); p.Pinned() {
			row[len(row)-1] = 1
		}
	}
	return row
}

// SetParticleState is the reverse of [ParticleState].
func SetParticleState[V Vector[V], P Particle[V]](row []float64, particles ...P) {
	for _, p := range particles {
		var at, velocity V
		row = Take(row, &at, &velocity)
		if pinned := row[0] != 0; pinned && !p.Pinned() {
			p.Pin()
		} else if !pinned && p.Pinned() {
			p.Unpin()
		}
		p.SetPosition(at)
		p.SetVelocity(velocity)
		row = row[1:]
	}
}
