// Package stage is the part of putting on a scene that has no dimension: names,
// settings, drives, actions, labels, colours and chance. It imports no world.
//
// Packages stage2 and stage3 each embed a [Core], and add the geometry: they build
// their world's things, draw them, and let pointers drag them. A kind of thing
// joins in by being a [Thing], and by being given its name with [Core.Enrol].
package stage

import (
	"cmp"
	"math/rand/v2"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/scenefile"
)

// Vector is the type of a scene's points.
type Vector[V any] = scenefile.Vector[V]

// Core is what the two kinds of stage share.
type Core[V Vector[V]] struct {
	Names
	Filters Filters `snap:"const"`
	// Chance is the scene's only source of it, so that a scene runs the same every time.
	Chance *rand.Rand
	// Builder keeps the first mistake.
	Builder

	file    *scenefile.Header
	fixed   func(V) End[V]
	steps   int
	drives  []drive     `snap:"const"`
	actions []action[V] `snap:"const"`
	labels  []label[V]  `snap:"const"`
	trails  []*trail[V]
	painted int     // how many colours the palette has handed out
	cables  []cable `snap:"const"`

	// What a saved scene needs.
	ledger
	dice      *rand.PCG           // the state of Chance
	dials     []*dial             `snap:"const"`
	spawners  map[int]*spawner[V] // by action
	cursors   []*int
	restoring bool
}

// NewCore starts on a file. The function makes the world's end for a fixed point.
func NewCore[V Vector[V], Anchor End[V]](file *scenefile.Header, fixed func(V) Anchor) *Core[V] {
	dice := rand.NewPCG(uint64(file.Seed), 0)
	return &Core[V]{
		Names:    NewNames(),
		Filters:  newFilters(),
		Chance:   rand.New(dice),
		dice:     dice,
		spawners: map[int]*spawner[V]{},
		Builder:  Builder{file: file.Source, entry: file.Source},
		file:     file,
		fixed:    func(point V) End[V] { return fixed(point) },
	}
}

// Finish ends the building, and returns the first mistake in the file.
func (c *Core[V]) Finish() error {
	c.entry = nil
	return c.file.Blame(cmp.Or(c.err, c.Filters.check()))
}

// Tick works the timers and the drives, and then calls step, which moves the world on.
func (c *Core[V]) Tick(step func()) {
	c.runTimers()
	c.dropCables()
	c.steps++
	for _, d := range c.drives {
		d.steer(c.Time())
	}
	step()
	c.extendTrails()
}

// Time returns the seconds that the steps so far add up to.
func (c *Core[V]) Time() float64 { return float64(c.steps) / display.Rate }

// Warnings returns those of the scene's file.
func (c *Core[V]) Warnings() []string { return c.file.Warnings() }

// Within returns a number from -most to most, by chance. Zero draws nothing, so that
// adding a plain thing to a scene leaves the rest as it was.
func (c *Core[V]) Within(most float64) float64 {
	if most == 0 {
		return 0
	}
	return float64((float64(c.Chance.Float64()) - 0.5) * 2 * most)
}

// Scatter is Within for each part of a vector.
func (c *Core[V]) Scatter(most V) V {
	for _, x := range scenefile.Axes(&most) {
		*x = c.Within(*x)
	}
	return most
}
