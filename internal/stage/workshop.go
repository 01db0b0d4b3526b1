package stage

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
)

// A Workshop is a scene as the page's workbench sees it: controls, things with names,
// a way to make more, and a way to save it all.
type Workshop[V Vector[V]] struct {
	core  *Core[V]
	craft Craft[V]
	up    V
	meter float64

	controls []display.Control  `snap:"const"`
	declared map[string]bool    `snap:"const"` // the paths that the file's controls set
	driven   map[driven]bool    `snap:"const"`
	keys     []scenefile.Change // the numbers of the file that controls have changed
	ties     []Tie[V]           `snap:"const"` // as they were built
}

// A Craft is the part of a [Workshop] that each kind of stage has its own of.
type Craft[V any] interface {
	// Try builds a file on another stage, and Restart then builds it on this one.
	Try(scenefile.File) error
	Restart(scenefile.File)
	// Make makes one of [display.Stock].
	Make(kind string, at V, size, mass float64) ([]Thing, error)
	// Break shatters a thing through [Core.Breaking], if it can. Zero cracks leave it to say how.
	Break(t Thing, at V, cracks scenefile.Cracks) []Thing
	// Ties lists the springs and the joints of the world.
	Ties() []Tie[V]
	// Pin puts in a pin that a saved scene has, and reports whether the thing was a body.
	Pin(t Thing, at V) bool
}

// A Tie is a spring or a joint.
type Tie[V any] struct {
	Removable
	From, To V
	Pinned   any // if it is one of the pin tool's, the handle of its body
}

// Removable is a world's handle to anything.
type Removable interface {
	Valid() bool
	Remove()
}

// AppendTies appends the springs or the joints of a world.
func AppendTies[V any, Body any, Anchor interface {
	Position() V
	Body() Body
}, Handle interface {
	Removable
	Ends() (a, b Anchor)
	UserData() any
}](ties []Tie[V], all func(func(Handle) bool),
) []Tie[V] {
	for h := range all {
		a, b := h.Ends()
		if ties = append(ties, Tie[V]{Removable: h, From: a.Position(), To: b.Position()}); h.UserData() == display.Pin {
			ties[len(ties)-1].Pinned = b.Body()
		}
	}
	return ties
}

// NewWorkshop is the last step in building a scene, which is shown with some way up. It adds
// the file's controls, and brings the scene to the moment that was saved in it, if one was.
func NewWorkshop[V Vector[V]](c *Core[V], craft Craft[V], world *scenefile.World[V], up V, file *scenefile.Changes) *Workshop[V] {
	w := &Workshop[V]{core: c, craft: craft, up: up, meter: world.Meter(), declared: map[string]bool{}, driven: map[driven]bool{}}
	if c.err != nil {
		return w
	}
	for _, d := range c.drives {
		w.driven[driven{d.owner, d.key}] = true
	}
	Section(&c.Builder, "controls", file.Controls, w.addControl)
	w.addWorldControls(world.Pull())
	c.nameEntries()
	if w.ties = craft.Ties(); file.Saved != nil && c.err == nil {
		c.Build(file.Saved.Source, func() error { return w.restore(file.Saved) })
	}
	return w
}

// Controls returns the file's controls, and then the usual ones for the world.
func (w *Workshop[V]) Controls() []display.Control { return w.controls }

// Items names the first so many entries that anything is left of.
func (w *Workshop[V]) Items(most int) (names []string) {
	for e := range w.core.all {
		if len(names) == most {
			break
		}
		if !e.empty() {
			names = append(names, e.name)
		}
	}
	return names
}

// NameOf returns the name of a thing, or for a particle of a rope or a cloth, of the whole.
func (w *Workshop[V]) NameOf(handle any) string {
	switch e, i := w.core.holding(handle); {
	case i < 0:
		return ""
	case e.Links == nil:
		return e.member(i)
	default:
		return e.name
	}
}

// Item returns what goes by a name, with the controls that suit it.
func (w *Workshop[V]) Item(name string) (item display.Item, ok bool) {
	g := w.core.lookup(name)
	if g == nil || name == "world" || stem(name) == "world" || g.empty() {
		return item, false
	}
	for t := range Valid(g.Things) {
		item.Handles = append(item.Handles, t.Handle())
	}
	item.Name, item.Kind, item.Controls = name, describe(g.Things), w.usualControls(name, g, thingControls)
	if links := describe(g.Links); links != "" {
		item.Kind += " on " + links
	}
	return item, true
}

// describe says what some things of one kind are, in the words of their world.
func describe(things []Thing) string {
	left := slices.Collect(Valid(things))
	if len(left) == 0 {
		return ""
	}
	noun := "thing"
	if t := reflect.TypeOf(left[0].Handle()); t != nil && t.Name() != "" {
		noun = strings.Replace(strings.ToLower(t.Name()), "softb", "soft b", 1)
	}
	if len(left) == 1 {
		return noun
	}
	return fmt.Sprintf("%d %ss", len(left), strings.Replace(noun, "body", "bodie", 1))
}

// Add makes one of [display.Stock], and returns its handle, or nil if the world refuses it.
func (w *Workshop[V]) Add(kind string, at V, size, mass float64) any {
	made, _ := w.add(kind, at, size, mass)
	if len(made) == 0 {
		return nil
	}
	return made[0].Handle()
}

func (w *Workshop[V]) add(kind string, at V, size, mass float64) (made []Thing, err error) {
	w.core.making(kind, scenefile.Event{Add: kind, Size: size, Mass: mass}, at, func() []Thing {
		made, err = w.craft.Make(kind, at, size, mass)
		return made
	})
	return made, err
}

// Break shatters the thing that has a handle, if it can, and returns the handles of its shards.
func (w *Workshop[V]) Break(handle any, at V) (shards []any) {
	if e, i := w.core.holding(handle); i >= 0 && e.Things[i].Valid() {
		for _, shard := range w.craft.Break(e.Things[i], at, scenefile.Cracks{}) {
			shards = append(shards, shard.Handle())
		}
	}
	return shards
}
