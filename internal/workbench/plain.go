package workbench

import (
	"cmp"
	"iter"
	"strconv"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys"
)

// plain is the [Catalog] of a world that nobody has named the things of. It numbers them.
type plain[V vector[V]] struct{ world world[V] }

type jelly interface {
	Stiffness() float64
	SetStiffness(float64)
	ShapeMemory() float64
	SetShapeMemory(float64)
}

func kindOf[V any](thing any) string {
	switch thing.(type) {
	case body[V]:
		return "body"
	case jelly:
		return "soft body"
	}
	return "particle"
}

func (p plain[V]) named() iter.Seq2[string, any] {
	return func(yield func(string, any) bool) {
		counts := map[string]int{}
		for thing := range p.world.things() {
			kind := kindOf[V](thing)
			if counts[kind]++; !yield(kind+" "+strconv.Itoa(counts[kind]), thing) {
				return
			}
		}
	}
}

func (p plain[V]) Items(most int) (names []string) {
	for name := range p.named() {
		if names = append(names, name); len(names) == most {
			break
		}
	}
	return names
}

func (p plain[V]) NameOf(handle any) string {
	for name, thing := range p.named() {
		if thing == handle {
			return name
		}
	}
	return ""
}

func (p plain[V]) Item(wanted string) (display.Item, bool) {
	for name, thing := range p.named() {
		if name == wanted {
			return display.Item{Name: name, Kind: kindOf[V](thing), Handles: []any{thing}, Controls: controlsOf[V](thing)}, true
		}
	}
	return display.Item{}, false
}

// controlsOf returns controls for those settings of a thing that its world gives back.
func controlsOf[V any](thing any) []display.Control {
	guard := func(set func(float64)) func(float64) {
		return func(x float64) {
			if valid(thing) {
				set(x)
			}
		}
	}
	if b, ok := thing.(body[V]); ok && b.Kind() == phys.Dynamic {
		return []display.Control{{Name: "mass", Min: b.Mass() / 20, Max: b.Mass() * 20, Unit: " kg", Get: b.Mass, Set: guard(b.SetMass)}}
	}
	if j, ok := thing.(jelly); ok {
		return []display.Control{
			{Name: "stiffness", Max: 1, Get: j.Stiffness, Set: guard(j.SetStiffness)},
			{Name: "shape memory", Max: 1, Get: j.ShapeMemory, Set: guard(j.SetShapeMemory)},
		}
	}
	return nil
}

// rules returns controls for the gravity, along the way that it pulls now, and the drag.
func (d *deskOf[V]) rules() []display.Control {
	w := d.world
	start, _, meter := w.laws()
	down := func() V { return cmp.Or(start.Unit(), w.up().Scale(-1)) }
	return []display.Control{
		{
			Name: "gravity", Min: -10, Max: max(30, 2*start.Len()/meter), Unit: " m/s²",
			Get: func() float64 { gravity, _, _ := w.laws(); return gravity.Dot(down()) / meter },
			Set: func(x float64) { w.SetGravity(down().Scale(x * meter)) },
		},
		{Name: "drag", Max: 0.1, Get: func() float64 { _, drag, _ := w.laws(); return drag }, Set: w.SetDrag},
	}
}
