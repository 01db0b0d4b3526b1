package contact

import (
	"iter"
	"math"

	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
)

// part is a convex piece of a body, a solid spring, or a soft body.
type part struct {
	pairs.Part
	shape  *shape.Convex `snap:"const"`
	depth  float32       // see [pairs.Stride]
	oneWay vec.V
	edge   *edge `snap:"const"`
	skin   *skinned
}

// Surface says how a part behaves when touched.
type Surface struct {
	pairs.Surface
	OneWay vec.V // the solid side, in the body's frame, or zero
}

// admits reports whether a part is solid to something that lies in a direction
// from it, in its body's frame.
func (p *part) admits(direction vec.V) bool {
	return p.oneWay == vec.V{} || direction.Dot(p.oneWay) > pairs.OneWayCos
}

// AddPart adds a part to a body, about the body's centre of mass.
func (s *Store) AddPart(i int32, convex shape.Convex, surface Surface) {
	id := s.NewPart(i, surface.Filter)
	slot.Put(&s.parts, id, part{Part: pairs.Part{Body: i, Open: convex.Form != shape.Closed, Surface: surface.Surface}, oneWay: surface.OneWay})
	s.reshape(&s.parts[id], &convex)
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

	reach, stride := s.bodies.Extent(p.Body)
	p.depth = pairs.Stride(convex.Inner)
	s.bodies.SetExtent(p.Body, max(reach, convex.Reach), min(stride, p.depth))
}

// partsOf lists the parts of a body.
func (s *Store) partsOf(i int32) iter.Seq2[int32, *part] {
	return func(yield func(int32, *part) bool) {
		for id := range s.PartsOf(i) {
			if !yield(id, &s.parts[id]) {
				return
			}
		}
	}
}

// RemoveParts removes the parts of a body, and ends its touches.
func (s *Store) RemoveParts(i int32) { s.Strip(i, s.removePart) }

func (s *Store) removePart(id int32) {
	s.grid.Remove(id)
	s.PartSlots.Remove(id)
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
	s.Review(i)
	for id := range s.Graph.At(i) {
		if s.Pairs[id].Role == pairs.Embraced {
			s.embraces[id].doubt()
		}
	}
}

// Reunite takes account of the end of a veto.
func (s *Store) Reunite(a, b int32) { s.Reintroduce(a, b, s.refile) }

// Resurface changes the surface of each part of a body.
func (s *Store) Resurface(i int32, change func(*pairs.Surface)) {
	s.ChangeSurfaces(i, change)
	if info := s.bodies.Info; info[i].Soft {
		for _, particle := range s.parts[s.FirstPart[i]].skin.Particles {
			info[particle].Layers = info[i].Layers
		}
	}
	s.Refresh(i)
}

// Radius returns the radius of a particle.
func (s *Store) Radius(i int32) float32 { return s.parts[s.FirstPart[i]].shape.Radius }

// SetRadius sets the radius of a particle.
func (s *Store) SetRadius(i int32, radius float32) {
	s.bodies.SetExtent(i, 0, math.MaxFloat32)
	s.reshape(&s.parts[s.FirstPart[i]], new(shape.Disc(radius)))
	s.Refresh(i)
}
