package contact

import (
	"math"

	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
	"github.com/jostle/jostle/internal/slot"
)

// part is a piece of a body.
type part struct {
	pairs.Part
	shape  shape.Shape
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
func (s *Store) AddPart(i int32, solid shape.Shape, surface Surface) {
	id := s.NewPart(i, surface.Filter)
	slot.Put(&s.parts, id, part{Part: pairs.Part{Body: i, Open: solid.Form != shape.Convex, Surface: surface.Surface}, oneWay: surface.OneWay})
	s.reshape(&s.parts[id], solid)
	s.refile(id)
}

func (s *Store) reshape(p *part, solid shape.Shape) {
	p.shape = solid
	reach, stride := s.bodies.Extent(p.Body)
	s.bodies.SetExtent(p.Body, max(reach, solid.Reach), min(stride, pairs.Stride(solid.Inner)))
}

// RemoveParts removes the parts of a body, and ends its touches.
func (s *Store) RemoveParts(i int32) { s.Strip(i, s.removePart) }

func (s *Store) removePart(id int32) {
	s.grid.Remove(id)
	s.PartSlots.Remove(id)
	s.parts[id] = part{}
}

// Refresh takes account of a change to a body's place, kind, shape or filter.
func (s *Store) Refresh(i int32) {
	for id := range s.PartsOf(i) {
		s.refile(id)
	}
	if s.bodies.Info[i].Soft {
		i = s.refreshSkin(i)
	}
	s.Review(i)
	s.doubt(i)
}

// Reunite takes account of the end of a veto.
func (s *Store) Reunite(a, b int32) { s.Reintroduce(a, b, s.refile) }

// Resurface changes the surface of each part of a body.
func (s *Store) Resurface(i int32, change func(*pairs.Surface)) {
	if s.ChangeSurfaces(i, change); s.bodies.Info[i].Soft {
		s.shareLayers(i)
	}
	s.Refresh(i)
}

// Radius returns the radius of a particle.
func (s *Store) Radius(i int32) float32 { return s.parts[s.FirstPart[i]].shape.Radius }

// SetRadius sets the radius of a particle.
func (s *Store) SetRadius(i int32, radius float32) {
	s.bodies.SetExtent(i, 0, math.MaxFloat32)
	s.reshape(&s.parts[s.FirstPart[i]], shape.Ball(radius))
	s.Refresh(i)
}
