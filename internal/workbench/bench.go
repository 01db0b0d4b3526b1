// Package workbench is what a page can do to a simulation besides play with it: move its
// controls, select things, use tools on them, and see overlays and counts.
//
// It works on the world itself, so any simulation that is [Furnished] gets all of that.
// One that knows more of its things than the world does can say so by being [Tunable],
// a [Catalog], a [Maker] or a [Saver].
package workbench

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
	"github.com/jostle/jostle/internal/display"
)

// Furnished is a simulation that lays its world on the bench, with [Desk2] or [Desk3], each
// time that it starts. It makes the desk itself so that a program links only its own kind of world.
type Furnished interface{ Desk() Desk }

// Tunable is a simulation with controls. It is asked for them each time that it starts.
type Tunable interface{ Controls() []display.Control }

// A Catalog is a simulation that has names and controls for the things in its world.
// It also answers for the world's own controls.
type Catalog interface {
	// Items names the first so many that are worth listing.
	Items(most int) []string
	// Item finds one by its name.
	Item(name string) (display.Item, bool)
	// NameOf returns the name of the item that a body, a soft body or a particle is part of.
	NameOf(handle any) string
}

// A Maker is a simulation that must make its own things, in order to draw them.
type Maker[V any] interface {
	// Add makes one of [display.Stock], about size across and of a mass in kilograms, and returns its handle, or nil.
	Add(kind string, at V, size, mass float64) any
	// Break shatters a body or a soft body at a point, and returns the handles of its shards.
	Break(handle any, at V) []any
}

// A Saver is a simulation that can write itself, as it is now, as a scene file.
type Saver interface {
	Save() (text, extension string, err error)
}

// Aim is where a pointer is: in the plane, At and Reach, and in space, Ray.
type Aim struct {
	At     geom.Vec2
	Reach  float64
	Ray    input.Ray
	Finger bool
}

// Bench is the workbench of one page. The zero Bench has no simulation, and does nothing.
type Bench struct {
	sim      display.Sim
	desk     Desk // nil if the simulation shows no world
	controls []display.Control
	moved    []move // the controls that the user has set, the latest last
	overlays Overlays
	tool     string
	selected display.Item
	note     string // why the last thing asked for was not done
	census   census
}

type move struct {
	name  string
	value float64
}

// Open puts a new simulation on the bench. Only the overlays stay as they were.
func (b *Bench) Open(sim display.Sim) {
	*b = Bench{sim: sim, overlays: b.overlays}
	b.Restarted()
}

// Restarted takes up a simulation that has started again. The controls of the
// whole scene stay where the user put them, and the selection stays if it can.
func (b *Bench) Restarted() {
	b.desk, b.controls, b.note, b.census = nil, nil, "", census{}
	if own, ok := b.sim.(Furnished); ok {
		b.desk = own.Desk()
	}
	if own, ok := b.sim.(Tunable); ok {
		b.controls = own.Controls()
	}
	if _, ok := b.sim.(Catalog); !ok && b.desk != nil {
		for _, c := range b.desk.rules() {
			if find(b.controls, c.Name) == nil {
				b.controls = append(slices.Clip(b.controls), c)
			}
		}
	}
	for _, m := range b.moved {
		if c := find(b.controls, m.name); c != nil && c.Set != nil {
			c.Set(inRange(c, m.value))
		}
	}
	b.Select(b.selected.Name)
}

// Mark returns a function that follows a simulation back to this moment, where the selection may not be.
func (b *Bench) Mark() (back func()) {
	moved := slices.Clone(b.moved)
	return func() {
		b.moved, b.census = slices.Clone(moved), census{}
		b.Select(b.selected.Name)
	}
}

// Set moves a control of the whole scene, and reports whether that started it again.
func (b *Bench) Set(name string, value float64) (restarted bool) {
	c := find(b.controls, name)
	if c == nil {
		return false
	}
	if b.note = ""; c.Restart == nil {
		c.Set(inRange(c, value))
		b.moved = append(slices.DeleteFunc(b.moved, func(m move) bool { return m.name == name }), move{name, value})
		return false
	}
	if err := c.Restart(inRange(c, value)); err != nil {
		b.note = err.Error()
		return false
	}
	b.Restarted()
	return true
}

// SetSelected moves a control of what is selected.
func (b *Bench) SetSelected(name string, value float64) {
	if c := find(b.selected.Controls, name); c != nil {
		c.Set(inRange(c, value))
		if name == "kind" { // which decides what other controls suit it
			b.Select(b.selected.Name)
		}
	}
}

func find(controls []display.Control, name string) *display.Control {
	if i := slices.IndexFunc(controls, func(c display.Control) bool { return c.Name == name }); i >= 0 {
		return &controls[i]
	}
	return nil
}

// inRange returns the value that a control can have which is nearest x.
func inRange(c *display.Control, x float64) float64 {
	if c.Words != nil {
		return min(max(math.Round(x), 0), float64(len(c.Words)-1))
	}
	if c.Step > 0 {
		x = c.Min + float64(c.Step*math.Round((x-c.Min)/c.Step))
	}
	return min(max(x, c.Min), c.Max)
}

// Select selects an item by its name, or if there is none, nothing.
func (b *Bench) Select(name string) {
	if b.selected = (display.Item{}); b.desk != nil && name != "" {
		b.selected, _ = b.desk.Item(name)
	}
}

// Show turns an overlay on or off.
func (b *Bench) Show(overlay string, on bool) {
	switch b.census.fresh = 0; overlay {
	case "contacts":
		b.overlays.Contacts = on
	case "strain":
		b.overlays.Strain = on
	case "sleep":
		b.overlays.Sleep = on
	}
}

// Draw adds the overlays, the pins, the knife and the selection to a *[display.List] or
// a *[display.List3] that the simulation has filled. The bench goes on reading its view.
func (b *Bench) Draw(list any) {
	if b.desk != nil {
		b.desk.draw(list, b.overlays, b.selected.Handles)
	}
}

// File is a scene as it was saved.
type File struct {
	Text      string `json:"text"`
	Extension string `json:"extension"`
}

// Save returns the scene as it is now, or nil if it cannot be saved.
func (b *Bench) Save() *File {
	saver, ok := b.sim.(Saver)
	if !ok {
		return nil
	}
	text, extension, err := saver.Save()
	if b.note = ""; err != nil {
		b.note = "The scene cannot be saved: " + err.Error()
		return nil
	}
	return &File{text, extension}
}
