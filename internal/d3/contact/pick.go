package contact

import (
	"iter"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/pairs"
)

// particles lists them all, with their radii. Those of a soft body have none.
func (s *Store) particles() iter.Seq2[int32, float32] {
	return func(yield func(int32, float32) bool) {
		for i := range s.bodies.Slots.All() {
			info, radius := &s.bodies.Info[i], float32(0)
			if info.Particle && !info.Soft {
				radius = s.Radius(i)
			}
			if info.Particle && !yield(i, radius) {
				return
			}
		}
	}
}

// Pick returns a hold on the dynamic body or particle nearest a point, if one
// is within reach. Of several under the point, it takes the smallest.
func (s *Store) Pick(point vec.V, reach float32) (hold body.Anchor, ok bool) {
	var size float32
	offer := func(candidate body.Anchor, gap, inner float32) {
		if gap < reach || gap == reach && (!ok || inner < size) {
			hold, ok, reach, size = candidate, true, gap, inner
		}
	}
	for _, id := range s.search(vec.Span(point, point).Grow(reach), 1<<pairs.Rigid) {
		p := &s.parts[id]
		gap, normal := s.distance(p, point, reach)
		gap = max(gap, 0)
		offer(body.Anchor{Body: p.Body, Arm: s.bodies.Pose(p.Body).ToLocal(point).Plus(-gap, normal)}, gap, p.shape.Inner)
	}
	s.pickSkin(point, reach, offer)
	for i, radius := range s.particles() {
		offer(body.Anchor{Body: i}, max(s.bodies.Position[i].P.Sub(point).Len()-radius, 0), radius)
	}
	return hold, ok
}

// PickRay returns a hold on the first dynamic body or skin that a ray strikes, or on a
// particle within reach of the ray before that. Failing those, it takes the first
// body within reach.
func (s *Store) PickRay(from, move vec.V, reach float32) (body.Anchor, bool) {
	const wide = 4 // a miss counts as so many times its distance farther on
	hold, share, ok := s.pickBody(from, move, 0)
	if i, first, pierced := s.pierceSkins(from, move, share); pierced {
		hold, share, ok = body.Anchor{Body: i}, first, true
	}
	direction, length := move.Split()
	least := float32(share*length) + float32(wide*reach)
	for i, radius := range s.particles() {
		at := s.bodies.Position[i].P
		nearest := shape.OnSegment(at, from, from.Add(move))
		miss, along := max(at.Sub(nearest).Len()-radius, 0), nearest.Sub(from).Dot(direction)-radius
		if score := along + float32(wide*miss); miss <= reach && along <= share*length && score <= least {
			hold, ok, least = body.Anchor{Body: i}, true, score
		}
	}
	if !ok && reach > 0 {
		hold, _, ok = s.pickBody(from, move, reach)
	}
	return hold, ok
}

// pickBody returns where a moving ball first meets a dynamic body, and the share of
// its move, which is 1 if it meets none.
func (s *Store) pickBody(from, move vec.V, radius float32) (hold body.Anchor, share float32, ok bool) {
	ball := shape.Ball(radius)
	share = 1
	for _, id := range s.search(vec.Span(from, from.Add(move)).Grow(radius), 1<<pairs.Rigid) {
		p := &s.parts[id]
		frame := s.bodies.Pose(p.Body)
		start := vec.Pose{P: frame.ToLocal(from), Q: vec.Identity}
		if hit, met := s.finders[0].Cast(&p.shape, &ball, start, frame.Q.Unrotate(move)); met && hit.Fraction <= share {
			hold, share, ok = body.Anchor{Body: p.Body, Arm: hit.Point}, hit.Fraction, true
		}
	}
	return hold, share, ok
}
