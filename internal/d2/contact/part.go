package contact

import (
	"iter"
	"math"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/slot"
)

// part is a convex piece of a body, a solid spring, or a soft body.
type part struct {
	shape *shape.Convex
	body  int32
	next  int32 // of the same body
	// depth is how far another part can sink in with the way out still plain,
	// and so how far the two can move in a step without a sweep.
	depth float32
	layer layer
	Surface
	edge *edge
	skin *skinned
}

// layer sorts parts by what they can collide with, which spares searching for
// the rest.
type layer uint8

const (
	walls layer = iota
	fixed
	scripted
	rigid
	discs  // particles with a radius
	points // and those without
	edges
	skins

	solids = 1<<fixed | 1<<scripted | 1<<rigid
)

// seeks returns a bit for each layer that a layer collides with.
func (s *Store) seeks(l layer) uint8 {
	if (l == discs || l == skins) && s.rules.ParticleCollisions {
		return 1<<walls | solids | 1<<discs | 1<<skins
	}
	return [...]uint8{
		walls:    1<<rigid | 1<<discs | 1<<points | 1<<skins,
		fixed:    1<<scripted | 1<<rigid | 1<<discs | 1<<edges | 1<<skins,
		scripted: solids | 1<<discs | 1<<edges | 1<<skins,
		rigid:    1<<walls | solids | 1<<discs | 1<<edges | 1<<skins,
		discs:    1<<walls | solids,
		points:   1 << walls,
		edges:    solids,
		skins:    1<<walls | solids | 1<<skins,
	}[l]
}

func (s *Store) layerOf(p *part) layer {
	info := &s.bodies.Info[p.body]
	switch {
	case p.edge != nil:
		return edges
	case p.skin != nil:
		return skins
	case p.body == body.Ground:
		return walls
	case !info.Particle:
		return [...]layer{body.Dynamic: rigid, body.Static: fixed, body.Kinematic: scripted}[info.Kind]
	case p.shape.Radius > 0:
		return discs
	}
	return points
}

// AddBody readies the store for a new body's parts.
func (s *Store) AddBody(i int32) { slot.Put(&s.firstPart, i, none) }

// AddPart adds a part to a body, about the body's centre of mass.
func (s *Store) AddPart(i int32, convex shape.Convex, surface Surface) {
	id := s.partSlots.Add()
	slot.Put(&s.parts, id, part{body: i, next: s.firstPart[i], Surface: surface})
	s.firstPart[i] = id
	s.reshape(&s.parts[id], &convex)
	s.bodies.Info[i].Layers |= surface.Filter.layers()
	s.refile(id)
}

// reshape gives a part a shape. Parts made one after another are often alike,
// and then share one, which stays in the cache.
func (s *Store) reshape(p *part, convex *shape.Convex) {
	p.shape = nil
	for _, seen := range s.shapes {
		if seen != nil && *seen == *convex {
			p.shape = seen
		}
	}
	if p.shape == nil {
		p.shape = new(*convex)
		copy(s.shapes[1:], s.shapes[:])
		s.shapes[0] = p.shape
	}

	reach, stride := s.bodies.Extent(p.body)
	p.depth = math.MaxFloat32
	if convex.Inner > 0 {
		p.depth = max(float32(convex.Inner/2), 0.002)
	}
	s.bodies.SetExtent(p.body, max(reach, convex.Reach), min(stride, p.depth))
}

// partsOf lists the parts of a body.
func (s *Store) partsOf(i int32) iter.Seq2[int32, *part] {
	return func(yield func(int32, *part) bool) {
		for id := s.firstPart[i]; id != none && yield(id, &s.parts[id]); {
			id = s.parts[id].next
		}
	}
}

// RemoveParts removes the parts of a body, and ends its touches.
func (s *Store) RemoveParts(i int32) {
	for id := range s.graph.At(i) {
		s.removePair(id)
	}
	for id := range s.partsOf(i) {
		s.removePart(id)
	}
	s.firstPart[i] = none
}

func (s *Store) removePart(id int32) {
	s.grid.Remove(id)
	s.moved.Remove(id)
	s.partSlots.Remove(id)
	s.parts[id].shape, s.parts[id].edge, s.parts[id].skin = nil, nil, nil
}

// Refresh takes account of a change to a body's place, kind, shape or filter.
func (s *Store) Refresh(i int32) {
	for id := range s.partsOf(i) {
		s.refile(id)
		if k := s.parts[id].skin; k != nil {
			i = k.Hub
			s.embraces[k.self].doubt()
		}
	}
	for id := range s.graph.At(i) {
		if p := &s.pairs[id]; s.allowed(&s.parts[p.a], &s.parts[p.b]) {
			s.loosen(id)
		} else {
			s.removePair(id)
		}
	}
}

// Separate takes account of a new veto between two bodies.
func (s *Store) Separate(a, b int32) {
	for id := range s.graph.Between(a, b) {
		if p := &s.pairs[id]; !s.allowed(&s.parts[p.a], &s.parts[p.b]) {
			s.removePair(id)
		}
	}
}

// Reunite takes account of the end of a veto. Either body can look for the other.
func (s *Store) Reunite(a, b int32) {
	if a == body.Ground || b == body.Ground {
		return
	}
	if s.graph.Degree(b) < s.graph.Degree(a) {
		a = b
	}
	for id := range s.partsOf(a) {
		s.refile(id)
	}
}

// Resurface changes the surface of each part of a body.
func (s *Store) Resurface(i int32, change func(*Surface)) {
	info := &s.bodies.Info[i]
	info.Layers = 0
	for _, p := range s.partsOf(i) {
		change(&p.Surface)
		info.Layers |= p.Filter.layers()
		if p.skin != nil {
			for _, particle := range p.skin.Particles {
				s.bodies.Info[particle].Layers = info.Layers
			}
		}
	}
	s.Refresh(i)
}

// Radius returns the radius of a particle.
func (s *Store) Radius(i int32) float32 { return s.parts[s.firstPart[i]].shape.Radius }

// SetRadius sets the radius of a particle.
func (s *Store) SetRadius(i int32, radius float32) {
	s.bodies.SetExtent(i, 0, math.MaxFloat32)
	s.reshape(&s.parts[s.firstPart[i]], new(shape.Disc(radius)))
	s.Refresh(i)
}
