package skin

import (
	"slices"

	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/slot"
)

// Solid is a part of a rigid body, a particle with a radius, or a solid spring, as it is now.
type Solid struct {
	Shape          shape.Shape
	Body           int32
	Pose           vec.Pose
	Velocity, Spin vec.V
	// A spring has a Tail. It runs from the Body, at the origin, to there.
	Tail         int32
	TailVelocity vec.V
}

// bearing is how a particle lies to the convex shape in hand.
type bearing struct {
	gap    float32 // from its surface
	normal vec.V   // the way out
	flat   bool
	held   bool // it has a touch
	round  uint64
}

// Solid finds the touches of a skin and a solid.
func (f *Finder) Solid(k *Skin, s *Solid, a Approach) {
	f.begin(a)
	f.solid, f.piece = *s, -1
	slot.Reach(&f.bearings, int32(len(k.points)))
	if s.Shape.Form == shape.Mesh {
		f.meetMesh(k)
	} else {
		f.meetConvex(k, &s.Shape)
	}
	if f.tangled() && s.Shape.Form == shape.Convex {
		if out, inside := f.exit(k, f.convex.Center, f.Way); inside {
			f.touch(k.on(key(int32(len(k.leaves)), 0), k.Triangles[out.face], out.weights), f.convex.Center, f.Way, -stride-k.Radius)
		}
	}
	f.end()
}

func (f *Finder) meetConvex(k *Skin, own *shape.Shape) {
	box := own.Box(f.solid.Pose)
	if f.inner = k.appendLeaves(f.inner[:0], box.Grow(k.Radius+f.far())); len(f.inner) == 0 && !f.tangled() {
		return
	}
	if f.convex = *own; own.Form == shape.Convex {
		f.convex.Place(own, f.solid.Pose)
	}
	f.round++
	for _, n := range f.inner {
		f.meetLeaf(k, n)
	}
}

func (f *Finder) meetLeaf(k *Skin, n int32) {
	l, box := &k.leaves[n], k.leafBoxes()[n]
	if f.measure(middle(box)).gap-radius(box) > k.Radius+f.far() {
		return
	}
	level := true // all of it is over one flat face, where the particles touch first
	for _, i := range l.corners {
		b := &f.bearings[i]
		if b.round != f.round {
			*b = f.measure(k.points[i].at)
		}
		level = level && b.flat && b.normal == f.bearings[l.corners[0]].normal
	}
	for j, i := range l.points {
		f.point(k, key(n, j), i)
	}
	if level {
		return
	}
	for j, e := range l.edges {
		if k.whole(&k.edges[e]) {
			f.edge(k, key(n, firstEdge+j), &k.edges[e])
		}
	}
	for j, face := range l.faces {
		if k.faces[face].normal != (vec.V{}) {
			f.face(k, key(n, firstFace+j), face)
		}
	}
}

func (f *Finder) measure(p vec.V) bearing {
	c := &f.convex
	if c.Form == shape.HalfPlane {
		return bearing{gap: c.Axes.Y.Dot(p.Sub(c.Center)), normal: c.Axes.Y, flat: true, round: f.round}
	}
	gap, normal, flat := c.Nearest(p)
	return bearing{gap: gap - c.Radius, normal: normal, flat: flat, round: f.round}
}

// velocity returns that of the solid at a point.
func (f *Finder) velocity(p vec.V) vec.V {
	s := &f.solid
	if s.Tail != 0 {
		return s.Velocity.Lerp(s.TailVelocity, shareOf(p, s.Pose.P, s.Shape.Points[1]))
	}
	return s.Velocity.Add(s.Spin.Cross(p.Sub(s.Pose.P)))
}

// touch fills in the solid's side of a touch, at a place on its surface, and keeps it.
func (f *Finder) touch(t Touch, at, normal vec.V, gap float32) {
	s := &f.solid
	if f.piece >= 0 && !f.exposed(normal.Neg()) {
		return
	}
	if t.Normal, t.Gap = normal, gap; s.Tail == 0 {
		t.Bodies[3], t.Weights[3], t.Offset = s.Body, 1, at.Sub(s.Pose.P)
	} else if slices.Contains(t.Bodies[:], s.Body) || slices.Contains(t.Bodies[:], s.Tail) {
		return // it is tied on there
	} else {
		t.against(s.Body, s.Tail, shareOf(at, s.Pose.P, s.Shape.Points[1]))
	}
	f.add(t)
}

// point holds one of a skin's particles off the solid.
func (f *Finder) point(k *Skin, key, i int32) {
	const sliding = 0.2 // m/s
	p, b := &k.points[i], &f.bearings[i]
	gap, normal := b.gap-k.Radius, b.normal
	if gap > f.far() {
		return
	}
	move := p.velocity.Sub(f.velocity(p.at)).Scale(f.Time)
	if gap > f.near() {
		closing := -move.Dot(normal)
		if !b.flat || gap > closing+Margin || !f.measure(p.at.Plus(min(gap*f32.Inverse(closing), 1), move)).flat {
			return // a face is traced for it, if need be
		}
	} else if way, length := move.Split(); !b.flat && length > sliding*f.Time {
		// The plane at the nearest place would stop a particle that is only going by,
		// as over a seam. One farther on serves, if it is in front of that already.
		ahead := way.Scale(max(length, f.Slack))
		later := f.measure(p.at.Add(ahead))
		if now := later.gap - later.normal.Dot(ahead) - k.Radius; later.flat && now > min(gap, 0)-float32(0.3*k.Radius) && later.normal.Dot(normal) > 0 {
			gap, normal = max(now, min(gap, 0)), later.normal
		}
	}
	b.held = true
	f.touch(k.onPoint(key, i), p.at.Plus(-gap-k.Radius, normal), normal.Neg(), gap)
}

// edge holds the inside of an edge off the solid. Distance from a convex shape is
// convex along a line, so it is least inside only if it falls from both ends, and the
// tangents there close in on the place.
func (f *Finder) edge(k *Skin, key int32, e *edge) {
	const rounds = 8
	from := k.points[e.ends[0]].at
	span := k.points[e.ends[1]].at.Sub(from)
	lo, hi := f.bearings[e.ends[0]], f.bearings[e.ends[1]]
	fall, rise := lo.normal.Dot(span), hi.normal.Dot(span)
	if f.overhang(k, key, e, &lo, &hi) || fall > -1e-6 || rise < 1e-6 {
		return
	}
	var along, least float32
	for round, start, end := 0, float32(0), float32(1); ; round++ {
		along = f32.Clamp((hi.gap-lo.gap+float32(fall*start)-float32(rise*end))/(fall-rise), start, end)
		if least = lo.gap + float32(fall*(along-start)); least-k.Radius > f.near() {
			return
		}
		if f.convex.Core == shape.Point {
			along = shareOf(f.convex.Center, from, span)
		}
		if round == rounds || f.convex.Core == shape.Point {
			break
		}
		if b := f.measure(from.Plus(along, span)); b.normal.Dot(span) < 0 {
			lo, fall, start = b, b.normal.Dot(span), along
		} else {
			hi, rise, end = b, b.normal.Dot(span), along
		}
	}

	// The normal is the mean of the two that is square to the edge.
	at := from.Plus(along, span)
	normal, size := hi.normal.Lerp(lo.normal, rise/(rise-fall)).Split()
	gap := normal.Dot(at.Sub(f.convex.Support(normal))) - f.convex.Radius
	if size < 1e-3 || gap < float32(3*min(least, 0))-stride { // it goes right through
		if f.tangled() && least <= 1e-4 {
			f.touch(k.onEdge(key, e, along), at, f.Way, -stride-k.Radius)
		}
	} else if gap-k.Radius < f.near() {
		f.touch(k.onEdge(key, e, along), at.Plus(-gap, normal), normal.Neg(), gap-k.Radius)
	}
}

// overhang deals with an edge that lies about level on a flat face of the solid, and
// runs out past its rim. That is held at the rim whichever way it slopes, or the touch
// there would come and go.
func (f *Finder) overhang(k *Skin, key int32, e *edge, first, second *bearing) bool {
	const level, rounds = 0.1, 7
	if first.normal == second.normal {
		return false
	}
	from := k.points[e.ends[0]].at
	span := k.points[e.ends[1]].at.Sub(from)
	lies := func(b *bearing) bool {
		slope := b.normal.Dot(span)
		return b.flat && slope*slope < level*level*span.Dot(span) && b.gap-k.Radius < f.near()+f32.Abs(slope)
	}
	on, inside, outside := first, float32(0), float32(1)
	if !lies(on) {
		if on, inside, outside = second, 1, 0; !lies(on) {
			return false
		}
	}
	gap := on.gap
	for range rounds {
		along := float32((inside + outside) / 2)
		if b := f.measure(from.Plus(along, span)); b.normal == on.normal {
			inside, gap = along, b.gap
		} else {
			outside = along
		}
	}
	if gap-k.Radius < f.near() {
		f.touch(k.onEdge(key, e, inside), from.Plus(inside, span).Plus(-gap, on.normal), on.normal.Neg(), gap-k.Radius)
	}
	return true
}

// face holds the solid's corners off the inside of a face.
func (f *Finder) face(k *Skin, key, face int32) {
	corners, convex := k.Triangles[face], &f.convex
	a, b, c := k.corners(face)
	u, v := b.at.Sub(a.at), c.at.Sub(a.at)
	spare := f.bearings[corners[0]].gap - k.Radius - f.far()
	if spare > 0 && spare*spare > max(u.Dot(u), v.Dot(v)) {
		return
	}
	normal, thickness := k.faces[face].normal, k.Radius+convex.Radius
	height := normal.Dot(convex.Support(normal.Neg()).Sub(a.at))
	if height < 0 && !k.Closed {
		if below := normal.Dot(a.at.Sub(convex.Support(normal))); below > height {
			normal, height = normal.Neg(), below
		}
	}
	if height-thickness < f.near() {
		convex.Facing(&f.facet, normal.Neg())
		for _, corner := range f.facet.Points {
			height, w := normal.Dot(corner.Sub(a.at)), k.under(face, corner)
			if height-thickness > f.near() || min(w[0], w[1], w[2]) < 0 {
				continue
			}
			// A corner that is behind the face may only be reaching round it.
			if height > 0 || f.measure(corner.Plus(-height, normal)).gap < k.Radius {
				f.touch(k.on(key, corners, w), corner.Plus(-convex.Radius, normal), normal, height-thickness)
			}
		}
	}
	if f.fast() && height-thickness < f.far() {
		f.trace(k, key, face)
	}
}

// trace finds where a face strikes the solid, if it is far and coming fast.
func (f *Finder) trace(k *Skin, key, face int32) {
	corners := k.Triangles[face]
	if f.bearings[corners[0]].held && f.bearings[corners[1]].held && f.bearings[corners[2]].held {
		return
	}
	a, b, c := k.corners(face)
	third := [3]float32{1.0 / 3, 1.0 / 3, 1.0 / 3}
	move := blend(third, a.velocity, b.velocity, c.velocity).Sub(f.velocity(blend(third, a.at, b.at, c.at))).Scale(f.Time)
	if move.Len() < f.near()-Margin {
		return
	}
	move = move.Scale(1.1)
	triangle := shape.Around(k.Radius, vec.V{}, b.at.Sub(a.at), c.at.Sub(a.at))
	hit, ok := f.caster.Cast(&f.convex, &triangle, vec.Pose{P: a.at, Q: vec.Identity}, move)
	if !ok {
		return
	}
	if at, ok := k.foot(face, hit.Point.Plus(k.Radius, hit.Normal).Plus(-hit.Fraction, move), k.Radius+stride); ok {
		f.touch(k.on(key, corners, at.weights), hit.Point, hit.Normal.Neg(), float32(-hit.Fraction*move.Dot(hit.Normal)))
	}
}

// Overlaps reports whether a solid shares a point with a skin, or with what that holds.
func (f *Finder) Overlaps(k *Skin, s *Solid) bool {
	if s.Shape.Form == shape.Mesh {
		return f.crossesMesh(k, s)
	}
	if s.Shape.Form == shape.Convex && f.Contains(k, s.Pose.ToWorld(s.Shape.Center)) {
		return true
	}
	// Any way will do, to have an edge that goes right through make a touch.
	f.Solid(k, s, Approach{Way: vec.V{Y: 1}})
	return slices.ContainsFunc(f.Touches, func(t Touch) bool { return t.Gap < -t.Thickness })
}

// Way returns the way for a solid to go to leave a skin that it is tangled in.
func (s *Solid) Way(k *Skin) vec.V {
	_, normal := s.Shape.Distance(s.Pose.ToLocal(k.Center), 1e18)
	return s.Pose.Q.Rotate(normal).Neg()
}

// Speed bounds how fast any of a solid's surface is going, seen from a velocity.
func (s *Solid) Speed(from vec.V) float32 {
	speed := s.Velocity.Sub(from).Len()
	if s.Tail != 0 {
		return max(speed, s.TailVelocity.Sub(from).Len())
	}
	return speed + float32(s.Spin.Len()*s.Shape.Reach)
}
