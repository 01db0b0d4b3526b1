package workbench

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/internal/display"
)

// The tools. Each of [display.Stock] is also one, which adds a thing of its kind.
const (
	Grab  = "grab" // leaves pointers to the simulation
	Pin   = "pin"
	Cut   = "cut"
	Break = "break"
	// Remove is only used on the selection.
	Remove = "remove"
)

// Tool returns the one that pointers hold.
func (b *Bench) Tool() string { return cmp.Or(b.tool, Grab) }

// Take gives pointers a tool, if there is one of that name.
func (b *Bench) Take(tool string) {
	if b.desk != nil && (slices.Contains([]string{Grab, Pin, Cut, Break}, tool) || slices.Contains(display.Stock, tool)) {
		b.tool, b.note = tool, ""
	}
}

// Touch selects what a pointer is on, or nothing.
func (b *Bench) Touch(a Aim) {
	if b.desk != nil {
		b.Select(b.desk.nameAt(a))
	}
}

// Click uses the tool where a pointer is.
func (b *Bench) Click(a Aim) {
	switch b.note, b.census.fresh = "", 0; b.Tool() {
	case Grab, Cut:
	case Pin:
		b.desk.pinAt(a)
	case Break:
		b.broke(b.desk.breakAt(a))
	default:
		b.Select(b.desk.add(b.tool, &a))
	}
}

// Slice moves the knife that a pointer holds, or puts it down there if it holds none yet.
func (b *Bench) Slice(pointer int, a Aim) {
	if b.desk != nil {
		b.desk.slice(pointer, a)
	}
}

// Lift takes a pointer's knife away.
func (b *Bench) Lift(pointer int) {
	if b.desk != nil {
		b.desk.lift(pointer)
	}
}

// Use uses a tool with no pointer: on the selection, or to add a thing in the middle of the view.
func (b *Bench) Use(tool string) {
	if b.desk == nil {
		return
	}
	things := slices.DeleteFunc(slices.Clone(b.selected.Handles), gone)
	switch b.note, b.census.fresh = "", 0; {
	case slices.Contains(display.Stock, tool):
		b.Select(b.desk.add(tool, nil))
	case len(things) == 0:
	case tool == Pin:
		b.desk.pin(things)
	case tool == Cut:
		b.desk.cutLoose(things)
	case tool == Break:
		b.broke(b.desk.breakAll(things))
	case tool == Remove:
		for _, thing := range things {
			remove(thing)
		}
	}
}

func (b *Bench) broke(ok bool) {
	if !ok {
		b.note = "That cannot be broken."
	}
}

func valid(handle any) bool {
	h, ok := handle.(interface{ Valid() bool })
	return ok && h.Valid()
}

func gone(handle any) bool { return !valid(handle) }

func remove(handle any) {
	if h, ok := handle.(interface{ Remove() }); ok && valid(handle) {
		h.Remove()
	}
}
