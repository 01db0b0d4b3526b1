package workbench

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/phys"
)

const (
	addedSize = 56  // how large a new thing is, in the picture's units
	maxAdded  = 200 // past this many, the oldest go
	maxBroken = 24  // of a group, at one time
)

// A Desk is the part of a bench that has a dimension.
type Desk interface {
	Catalog
	rules() []display.Control
	count(contacts bool) []Count
	draw(list any, on Overlays, selected []any)

	nameAt(Aim) string
	add(kind string, a *Aim) (name string)
	pinAt(Aim)
	pin(things []any)
	breakAt(Aim) bool
	breakAll(things []any) bool
	slice(pointer int, a Aim)
	lift(pointer int)
	cutLoose(things []any)
}

type deskOf[V vector[V]] struct {
	Catalog
	world  world[V]
	maker  Maker[V]
	added  []any // oldest first
	knives []knife[V]
}

func newDesk[V vector[V]](w world[V], sim display.Sim) Desk {
	d := &deskOf[V]{Catalog: plain[V]{w}, world: w, maker: w}
	if own, ok := sim.(Catalog); ok {
		d.Catalog = own
	}
	if own, ok := sim.(Maker[V]); ok {
		d.maker = own
	}
	return d
}

func (d *deskOf[V]) count(contacts bool) []Count {
	asleep, touching := Count{Of: "asleep"}, Count{Of: "contacts"}
	for thing := range d.world.things() {
		if _, soft := d.world.swelling(thing); !soft && isAsleep[V](thing) {
			asleep.Number++
		}
	}
	if contacts {
		for range d.world.contacts() {
			touching.Number++
		}
	}
	return append(d.world.count(), asleep, touching)
}

// isAsleep leaves out what would not move if it were awake.
func isAsleep[V any](thing any) bool {
	if b, ok := thing.(body[V]); ok && b.Kind() == phys.Static {
		return false
	}
	if p, ok := thing.(particle[V]); ok && p.Pinned() {
		return false
	}
	return thing.(interface{ Asleep() bool }).Asleep()
}

func (d *deskOf[V]) nameAt(a Aim) string {
	if thing, _ := d.world.pick(a); thing != nil {
		return d.NameOf(thing)
	}
	return ""
}

func (d *deskOf[V]) add(kind string, a *Aim) string {
	size := twoFigures(addedSize * d.world.picture().Unit())
	made := d.maker.Add(kind, d.world.berth(a, size, kind != "obstacle"), size, twoFigures(d.usualMass()))
	if made == nil {
		return ""
	}
	if d.added = append(slices.DeleteFunc(d.added, gone), made); len(d.added) > maxAdded {
		remove(d.added[0])
	}
	return d.NameOf(made)
}

// twoFigures rounds a number to one that reads well in a saved scene.
func twoFigures(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 1, 64), 64)
	return x
}

// usualMass returns one that neither crushes what is in the world nor bounces off it: the
// median of its bodies, in which each counts by its mass. With none it is a kilogram.
func (d *deskOf[V]) usualMass() float64 {
	var masses []float64
	half := 0.0
	for thing := range d.world.things() {
		b, rigid := thing.(body[V])
		if _, soft := thing.(jelly); soft || rigid && b.Kind() == phys.Dynamic {
			masses = append(masses, thing.(interface{ Mass() float64 }).Mass())
			half += float64(masses[len(masses)-1] / 2)
		}
	}
	slices.Sort(masses)
	for _, mass := range masses {
		if half -= mass; half <= 0 {
			return mass
		}
	}
	return 1
}

// pinAt takes out the pin that a pointer is on, or else puts one in.
func (d *deskOf[V]) pinAt(a Aim) {
	var unpin func()
	s := d.world.screen(a)
	nearest := s.reach
	offer := func(at V, undo func()) {
		if gap := s.gap(at, at); gap <= nearest {
			nearest, unpin = gap, undo
		}
	}
	for pin := range d.world.pins() {
		offer(pin.to, func() { remove(pin.handle) })
	}
	for thing := range d.world.things() {
		if p, ok := thing.(particle[V]); ok && p.Pinned() {
			offer(p.Position(), p.Unpin)
		}
	}
	if unpin != nil {
		unpin()
		return
	}

	thing, at := d.world.pick(a)
	if b, ok := thing.(body[V]); ok && b.Kind() == phys.Dynamic {
		d.world.nail(b, at)
	} else if all := d.world.particles(thing); all != nil {
		slices.MinFunc(all, func(p, q particle[V]) int {
			return cmp.Compare(p.Position().Sub(at).Len(), q.Position().Sub(at).Len())
		}).Pin()
	}
}

// pin takes all pins out of some things, or if they have none, pins each at its centre.
func (d *deskOf[V]) pin(things []any) {
	var particles []particle[V]
	for _, thing := range things {
		particles = append(particles, d.world.particles(thing)...)
	}
	pinned, among := slices.ContainsFunc(particles, particle[V].Pinned), setOf(things)
	for pin := range d.world.pins() {
		if among[pin.ends[1]] {
			remove(pin.handle)
			pinned = true
		}
	}
	for _, p := range particles {
		if pinned {
			p.Unpin()
		} else {
			p.Pin()
		}
	}
	for _, thing := range things {
		if b, ok := thing.(body[V]); ok && !pinned && b.Kind() == phys.Dynamic {
			d.world.nail(b, b.Center())
		}
	}
}

func setOf(handles []any) map[any]bool {
	set := make(map[any]bool, len(handles))
	for _, h := range handles {
		set[h] = true
	}
	return set
}

func (d *deskOf[V]) breakAt(a Aim) bool {
	thing, at := d.world.pick(a)
	return thing == nil || d.shatter(thing, at)
}

func (d *deskOf[V]) breakAll(things []any) (broke bool) {
	for _, thing := range things[:min(len(things), maxBroken)] {
		if solid, ok := thing.(interface{ Center() V }); ok {
			broke = d.shatter(thing, solid.Center()) || broke
		}
	}
	return broke
}

// shatter breaks a thing, and throws its shards apart so that it is seen to have broken.
func (d *deskOf[V]) shatter(thing any, at V) bool {
	const burst = 110 // the picture's units in a second
	shards := d.maker.Break(thing, at)
	for _, shard := range shards {
		away := shard.(interface{ Center() V }).Center().Sub(at).Unit().Scale(burst * d.world.picture().Unit())
		switch shard := shard.(type) {
		case body[V]:
			shard.SetVelocity(shard.Velocity().Add(away))
		case interface{ Push(V) }:
			shard.Push(away)
		}
	}
	return len(shards) > 0
}
