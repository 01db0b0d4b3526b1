package skin

import (
	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// Solid is a convex part of a rigid body, or a disc, as it is now.
type Solid struct {
	Shape    *shape.Convex
	Body     int32
	Pose     vec.Pose
	Velocity k2.Velocity
}

var dot = shape.Disc(0)

// bearing is how a point lies to a solid.
type bearing struct {
	distance float32 // from the surface
	normal   vec.V   // the way out
	corner   bool    // is what is nearest
}

// measure reports false for a point that is another part's business. A chain's link
// answers only for what is before it or a little behind.
func (s *Solid) measure(point vec.V) (b bearing, ok bool) {
	var m collide.Manifold
	at := vec.Pose{P: s.Pose.ToLocal(point), Q: vec.Identity}
	if collide.Shapes(&m, s.Shape, &dot, at, 0); s.Shape.Form == shape.OneSided {
		m.Smooth(s.Shape, &dot, at)
		ok = m.Gap > -Tolerance && m.Direction(at).Dot(s.Shape.Normals[0]) >= 0
	} else {
		m.HideCuts(s.Shape, &dot, at)
		ok = true
	}
	return bearing{m.Gap, s.Pose.Q.Rotate(m.Direction(at)), m.Round}, ok && m.Count > 0
}

// cast returns where a point that moves so far first meets the solid.
func (s *Solid) cast(point, move vec.V) (collide.Hit, bool) {
	return collide.Cast(s.Shape, &dot, vec.Pose{P: s.Pose.ToLocal(point), Q: vec.Identity}, s.Pose.Q.Unrotate(move))
}

// Way returns the way for the solid to go to leave a skin that it is tangled in.
func (s *Solid) Way(k *Skin) vec.V {
	b, _ := s.measure(k.Center)
	return b.normal.Neg()
}

// Solid finds the touches of a skin and a solid.
func (f *Finder) Solid(k *Skin, s *Solid, a Approach) {
	f.inner = k.appendLeaves(f.inner[:0], s.Shape.Box(s.Pose).Grow(k.Radius+a.far()))
	for _, n := range f.inner {
		for i := k.leaves[n].from; i < k.leaves[n].to; i++ {
			f.particle(k, i, s, &a)
		}
	}
	if s.Shape.Form != shape.HalfPlane && (len(f.inner) > 0 || a.Way != vec.V{}) {
		for i := range s.Shape.Count {
			f.corner(k, i, s, &a)
		}
	}
}

// particle holds one of a skin's particles off a solid.
func (f *Finder) particle(k *Skin, i int32, s *Solid, a *Approach) {
	e := &k.edges[i]
	b, ok := s.measure(e.at)
	if !ok || s.Shape.Form == shape.OneSided && k.emerging(i, s, b.normal) {
		return
	}
	offset := e.at.Plus(-b.distance, b.normal).Sub(s.Pose.P)
	velocity := e.velocity.Sub(s.Velocity.At(offset))
	if radius := s.Shape.Radius; b.corner && b.distance > 0 {
		normal, apart := a.aim(b.normal.Scale(b.distance+radius), velocity, radius+k.Radius, k.leeway())
		offset, b.normal, b.distance = offset.Plus(radius, normal.Sub(b.normal)), normal, apart-radius
	}
	t := Touch{Key: i, A0: k.Particles[i], B: s.Body, Normal: b.normal.Neg(), Offset: offset, Gap: b.distance - k.Radius, Thickness: k.Radius}
	if a.Way != (vec.V{}) {
		if hit, ok := s.pierces(k, i); ok {
			t = k.touch(i, foot{edge: i, along: hit.Fraction, normal: a.Way}, s.Body, -stride, k.Radius)
			t.Offset = s.Pose.Q.Rotate(hit.Point)
		} else if b.distance < 0 {
			t.Normal = a.Way
		} else if t.Normal.Dot(a.Way) <= 0 {
			return
		}
	}
	if t.Gap > a.far() {
		return
	}
	// A path that misses a chain's link may strike the next, which leaves the point to this one.
	if t.Gap > a.near() && s.Shape.Form != shape.OneSided {
		if _, ok := s.cast(e.at, velocity.Scale(2*a.Time)); !ok {
			return
		}
	}
	f.Touches = append(f.Touches, t)
}

// emerging reports whether a particle has come through a chain's link from behind,
// with its body still to follow.
func (k *Skin) emerging(i int32, link *Solid, normal vec.V) bool {
	outward := k.edges[i].outward().Add(k.edges[k.edges[i].last].outward())
	return normal.Dot(outward) > -0.1 && !collide.InFront(link.Shape, link.Pose.ToLocal(k.Center))
}

// corner holds a solid's corner off the edges. The particles hold it off their ends.
func (f *Finder) corner(k *Skin, i int32, s *Solid, a *Approach) {
	offset := s.Pose.Q.Rotate(s.Shape.Points[i])
	p := probe{s.Pose.P.Add(offset), s.Velocity.At(offset), k.Radius + s.Shape.Radius, 0}
	for _, at := range f.meet(k, p, a) {
		if at.along == 0 && at.distance > 0 || s.Shape.Form == shape.OneSided && at.normal.Dot(s.Pose.Q.Rotate(s.Shape.Normals[0])) >= 0 {
			continue
		}
		t := k.touch(int32(len(k.edges))+i, at, s.Body, at.distance-p.distance, k.Radius)
		t.Offset = offset.Plus(-s.Shape.Radius, at.normal)
		f.Touches = append(f.Touches, t)
	}
}

// pierces reports whether an edge runs from outside the solid into it.
func (s *Solid) pierces(k *Skin, i int32) (collide.Hit, bool) {
	e := &k.edges[i]
	if s.Shape.Inner > 0 {
		return s.cast(e.at, e.axis.Scale(e.length))
	}
	// A line has no inside for a cast to find.
	from, to := s.Pose.ToLocal(e.at), s.Pose.ToLocal(k.edges[e.next].at)
	start, span := s.Shape.Points[0], s.Shape.Points[1].Sub(s.Shape.Points[0])
	before, after := span.Cross(from.Sub(start)), span.Cross(to.Sub(start))
	hit := collide.Hit{Fraction: before / (before - after)}
	hit.Point = from.Lerp(to, hit.Fraction)
	along := hit.Point.Sub(start).Dot(span)
	return hit, (before > 0) != (after > 0) && along > 0 && along < span.Dot(span)
}

// Overlaps reports whether an outline and a solid share any point.
func (f *Finder) Overlaps(k *Skin, s *Solid) bool {
	f.inner = k.appendLeaves(f.inner[:0], s.Shape.Box(s.Pose))
	for _, n := range f.inner {
		for i := k.leaves[n].from; i < k.leaves[n].to; i++ {
			b, _ := s.measure(k.edges[i].at)
			if b.distance >= k.edges[i].length {
				continue
			}
			if _, pierced := s.pierces(k, i); pierced || b.distance < 0 {
				return true
			}
		}
	}
	return f.Contains(k, s.Pose.ToWorld(s.Shape.Center))
}
