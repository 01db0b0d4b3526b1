package pairs

import (
	"iter"

	"github.com/jostle/jostle/internal/roster"
	"github.com/jostle/jostle/internal/slot"
)

// Part is a piece of a body, a solid spring or a soft body, but for its shape.
type Part struct {
	Body int32
	// Emblem is the particle by which events name a soft body.
	Emblem int32
	Layer  Layer
	Open   bool // it has no inside, so two such pass through each other
	Surface
}

// Layer sorts parts by what they can collide with, which spares searching for
// the rest.
type Layer uint8

// The layers.
const (
	Walls Layer = iota
	Fixed
	Scripted
	Rigid
	Discs  // particles with a radius
	Points // and those without
	Edges  // solid springs
	Skins  // soft bodies

	// Solids has a bit for each layer of rigid bodies.
	Solids = 1<<Fixed | 1<<Scripted | 1<<Rigid
)

// Seeks returns a bit for each layer that a layer collides with.
func (r *Rules) Seeks(l Layer) uint8 {
	layers := seeks[l]
	if (l == Discs || l == Skins) && r.ParticleCollisions {
		layers |= 1<<Discs | 1<<Skins
	}
	if l == Edges && r.Crossings {
		layers |= 1 << Edges
	}
	switch {
	case r.SkinsMeetAll && l == Skins:
		layers |= 1<<Discs | 1<<Edges
	case r.SkinsMeetAll && (l == Discs || l == Edges):
		layers |= 1 << Skins
	}
	return layers
}

var seeks = [...]uint8{
	Walls:    1<<Rigid | 1<<Discs | 1<<Points | 1<<Skins,
	Fixed:    1<<Scripted | 1<<Rigid | 1<<Discs | 1<<Edges | 1<<Skins,
	Scripted: Solids | 1<<Discs | 1<<Edges | 1<<Skins,
	Rigid:    1<<Walls | Solids | 1<<Discs | 1<<Edges | 1<<Skins,
	Discs:    1<<Walls | Solids,
	Points:   1 << Walls,
	Edges:    Solids,
	Skins:    1<<Walls | Solids | 1<<Skins,
}

// LayerOf returns the layer for a body's own part, which has a radius.
func (l *Ledger[M, V]) LayerOf(i int32, radius float32) Layer {
	switch info := &l.bodies.Info[i]; {
	case i == roster.Ground:
		return Walls
	case !info.Particle:
		return [...]Layer{roster.Dynamic: Rigid, roster.Static: Fixed, roster.Kinematic: Scripted}[info.Kind]
	case radius > 0:
		return Discs
	}
	return Points
}

// AddBody readies the ledger for a new body's parts.
func (l *Ledger[M, V]) AddBody(i int32) {
	slot.Put(&l.FirstPart, i, None)
	l.Newborn.Add(i)
}

// NewPart takes a slot for one more part of a body.
func (l *Ledger[M, V]) NewPart(i int32, filter Filter) int32 {
	id := l.PartSlots.Add()
	slot.Put(&l.nextPart, id, l.FirstPart[i])
	l.FirstPart[i] = id
	l.bodies.Info[i].Layers |= filter.Bits()
	return id
}

// PartsOf lists the parts of a body.
func (l *Ledger[M, V]) PartsOf(i int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for id := l.FirstPart[i]; id != None && yield(id); {
			id = l.nextPart[id]
		}
	}
}

// Allows reports whether two parts may make a pair. What a solid spring may meet
// depends on both of its ends, so there the space has more to ask.
func (l *Ledger[M, V]) Allows(a, b *Part) bool {
	moves := l.bodies.Node(a.Body)|l.bodies.Node(b.Body) != 0
	switch {
	case a.Body == b.Body || l.Rules.Seeks(a.Layer)&(1<<b.Layer) == 0:
		return false
	case a.Layer == Walls || b.Layer == Walls:
		return moves && (!a.Sensor && !b.Sensor || l.allSensors(max(a.Body, b.Body)))
	case !a.Filter.Meets(b.Filter):
		return false
	case a.Layer == Edges || b.Layer == Edges:
		return moves && !a.Sensor && !b.Sensor
	case a.Layer == Skins || b.Layer == Skins:
		return moves || a.Sensor || b.Sensor
	case a.Sensor || b.Sensor:
		return a.Sensor != b.Sensor && !l.Veto(a.Body, b.Body)
	}
	return moves && (!a.Open || !b.Open) && !l.Veto(a.Body, b.Body)
}

// allSensors reports whether a body has no solid part for the bounds to hold it by.
func (l *Ledger[M, V]) allSensors(i int32) bool {
	for id := range l.PartsOf(i) {
		if !l.space.Part(id).Sensor {
			return false
		}
	}
	return true
}

// Rank says which of two parts is part A of their pair: the one of higher rank. At
// the same rank their shapes decide.
func (p *Part) Rank() int {
	switch {
	case p.Layer == Edges:
		return 4
	case p.Layer == Skins:
		return 0
	case p.Layer == Walls:
		return 3
	case p.Sensor:
		return 2
	}
	return 1
}

// Strip removes the pairs of a body, which ends its touches, and calls remove for
// each of its parts.
func (l *Ledger[M, V]) Strip(i int32, remove func(part int32)) {
	for id := range l.Graph.At(i) {
		l.RemovePair(id)
	}
	for id := range l.PartsOf(i) {
		remove(id)
	}
	l.FirstPart[i] = None
}

// Reintroduce follows the end of a veto. Either body can look for the other, so it
// calls refile for each part of the quieter one.
func (l *Ledger[M, V]) Reintroduce(a, b int32, refile func(part int32)) {
	if a == roster.Ground || b == roster.Ground {
		return
	}
	if l.Graph.Degree(b) < l.Graph.Degree(a) {
		a = b
	}
	for id := range l.PartsOf(a) {
		refile(id)
	}
}

// ChangeSurfaces changes the surface of each part of a body.
func (l *Ledger[M, V]) ChangeSurfaces(i int32, change func(*Surface)) {
	info := &l.bodies.Info[i]
	info.Layers = 0
	for id := range l.PartsOf(i) {
		p := l.space.Part(id)
		change(&p.Surface)
		info.Layers |= p.Filter.Bits()
	}
}

// Surface returns that of a particle, or of a soft body that it is in.
func (l *Ledger[M, V]) Surface(i int32) Surface { return l.space.Part(l.FirstPart[i]).Surface }
