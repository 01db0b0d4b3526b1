package contact

import (
	"math"
	"slices"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/graph"
	"github.com/jostle/jostle/internal/pairs"
)

// search returns the parts that may reach into a box. A step can leave a part
// outside its own box. Refitting that would let a query change the order of
// pairs, and so the simulation. Instead the search grows by a little, and the few
// bodies that have strayed by more are tried one by one.
func (s *Store) search(box vec.Box, layers uint8) []int32 {
	if s.stray < 0 {
		s.findStrays()
	}
	wide := box.Grow(s.stray)
	s.found = s.grid.Append(s.found[:0], wide, layers)
	for _, i := range s.strays {
		for id, p := range s.partsOf(i) {
			if layers&(1<<p.Layer) != 0 && !s.grid.Box(id).Overlaps(wide) && s.box(p).Overlaps(box) {
				s.found = append(s.found, id)
			}
		}
	}
	return s.found
}

// box holds a solid part as it is now, or a skin as it was last surveyed.
func (s *Store) box(p *part) vec.Box {
	if p.skin != nil {
		return p.skin.Swept(0)
	}
	return p.shape.Box(s.bodies.Pose[p.Body])
}

func (s *Store) findStrays() {
	const little = 0.25
	s.stray, s.strays = 0, s.strays[:0]
	for _, i := range s.bodies.Movers.Owners {
		if i == graph.Vacant || s.bodies.Info[i].Soft {
			continue
		}
		pose, next := s.bodies.Pose[i], s.bodies.Next[i]
		turned := float32(pose.Q.Heading().Sub(next.Q.Heading()).Len() * s.bodies.Spin[i].Reach)
		if stray := pose.P.Sub(next.P).Len() + turned; stray > little {
			s.strays = append(s.strays, i)
		} else {
			s.stray = max(s.stray, stray)
		}
	}
	for _, id := range s.skinParts.Items {
		if p := &s.parts[id]; s.restless(p.skin) && !s.grid.Box(id).Holds(s.present(p).Swept(0)) {
			s.strays = append(s.strays, p.Body)
		}
	}
}

// gap returns the distance from a part to a shape at a pose in the world.
func (s *Store) gap(m *collide.Manifold, p *part, probe *shape.Convex, at vec.Pose) float32 {
	collide.Shapes(m, p.shape, probe, s.bodies.Pose[p.Body].Sees(at), 0)
	return m.Gap
}

// Overlapping returns the rigid bodies that a shape overlaps, by slot. The
// result lasts until the next query.
func (s *Store) Overlapping(probe []shape.Convex, at vec.Pose, filter pairs.Filter) []int32 {
	s.answer = s.answer[:0]
	var m collide.Manifold
	for k := range probe {
		for _, id := range s.search(probe[k].Box(at), pairs.Solids) {
			if p := &s.parts[id]; filter.Meets(p.Filter) && s.gap(&m, p, &probe[k], at) <= 0 {
				s.answer = append(s.answer, p.Body)
			}
		}
	}
	slices.Sort(s.answer)
	return slices.Compact(s.answer)
}

// BodiesIn is Overlapping for a box. Each part meets only as much of the box as
// is near it, since a float32 cannot place the edge of a huge one.
func (s *Store) BodiesIn(box vec.Box, filter pairs.Filter) []int32 {
	s.answer = s.answer[:0]
	var m collide.Manifold
	for _, id := range s.search(box, pairs.Solids) {
		p := &s.parts[id]
		own := p.shape.Box(s.bodies.Pose[p.Body]).Grow(margin)
		if !filter.Meets(p.Filter) || !own.Overlaps(box) {
			continue
		}
		lo, hi := own.Clamp(box.Min), own.Clamp(box.Max)
		size := hi.Sub(lo)
		near := shape.Around([]vec.V{{}, {X: size.X}, size, {Y: size.Y}}, 0)
		if s.gap(&m, p, &near, vec.Pose{P: lo, Q: vec.Identity}) <= 0 {
			s.answer = append(s.answer, p.Body)
		}
	}
	slices.Sort(s.answer)
	return slices.Compact(s.answer)
}

// ParticlesIn returns the particles whose centres are in a box, by slot. The
// result lasts until the next query.
func (s *Store) ParticlesIn(box vec.Box, filter pairs.Filter) []int32 {
	s.answer = s.answer[:0]
	for _, id := range s.search(box, 1<<pairs.Discs|1<<pairs.Points|1<<pairs.Skins) {
		p := &s.parts[id]
		particles := []int32{p.Body}
		if p.skin != nil {
			particles = p.skin.Particles
		}
		for _, i := range particles {
			if at := s.bodies.Pose[i].P; filter.Meets(p.Filter) && box.Holds(vec.Span(at, at)) {
				s.answer = append(s.answer, i)
			}
		}
	}
	slices.Sort(s.answer)
	return slices.Compact(s.answer)
}

// Inside reports whether a particle is deeper in a body than resting explains.
func (s *Store) Inside(particle, i int32) bool {
	var m collide.Manifold
	disc, at := s.parts[s.FirstPart[particle]].shape, s.bodies.Pose[particle]
	for _, id := range s.search(disc.Box(at), pairs.Solids) {
		if p := &s.parts[id]; p.Body == i && s.gap(&m, p, disc, at) < -disc.Radius/2 {
			return true
		}
	}
	return false
}

// Pick returns a hold on the dynamic body or particle nearest a point, if one
// is within reach. Of several under the point, it takes the smallest. A soft
// body is held by its nearest particle.
func (s *Store) Pick(point vec.V, reach float32) (hold body.Anchor, ok bool) {
	var m collide.Manifold
	var size float32
	for _, id := range s.search(vec.Span(point, point).Grow(reach), 1<<pairs.Rigid|1<<pairs.Discs|1<<pairs.Points|1<<pairs.Skins) {
		p := &s.parts[id]
		if p.skin != nil {
			i, gap := s.NearestParticle(p.Body, point)
			if s.SkinContains(i, point) {
				gap = 0
			}
			if gap < reach || gap == reach && !ok {
				hold, ok, reach, size = body.Anchor{Body: i}, true, gap, math.MaxFloat32
			}
			continue
		}
		gap := max(s.gap(&m, p, &dot, vec.Pose{P: point, Q: vec.Identity}), 0)
		if gap > reach || ok && gap == reach && p.shape.Inner >= size {
			continue
		}
		hold, ok, reach, size = body.Anchor{Body: p.Body}, true, gap, p.shape.Inner
		if p.Layer == pairs.Rigid {
			hold.Arm = s.bodies.Pose[p.Body].ToLocal(point).Plus(-gap, m.Normal)
		}
	}
	return hold, ok
}

// Cast returns the first solid body that a shape meets as it moves.
func (s *Store) Cast(probe []shape.Convex, from vec.Pose, move vec.V, filter pairs.Filter) (i int32, first collide.Hit, ok bool) {
	for k := range probe {
		box := probe[k].Box(from)
		for _, id := range s.search(box.Union(box.Shift(move)), pairs.Solids) {
			p := &s.parts[id]
			if p.Sensor || !filter.Meets(p.Filter) {
				continue
			}
			frame := s.bodies.Pose[p.Body]
			if hit, met := p.cast(&probe[k], frame.Sees(from), frame.Q.Unrotate(move)); met && (!ok || hit.Fraction < first.Fraction) {
				hit.Point, hit.Normal = frame.ToWorld(hit.Point), frame.Q.Rotate(hit.Normal)
				i, first, ok = p.Body, hit, true
			}
		}
	}
	return i, first, ok
}
