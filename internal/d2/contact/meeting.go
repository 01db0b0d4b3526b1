package contact

import (
	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
)

// meeting is a manifold that suits a whole step.
type meeting struct {
	collide.Manifold
	path collide.Path
	// tolerance is how far b may drift from the end of its path before the
	// manifold is made again. Negative means every step.
	tolerance float32
	start     float32 // the gap when the step begins
	late      bool    // it was made part of the way along the path
	discs     bool    // the path is in the world's orientation, since neither turning matters
}

// meet reports whether a pair needs a contact in this step, and how it lies.
//
// The solver holds a contact's points out of one straight line for the whole
// step, however far away they start. That is all there is to continuous
// collision, so long as the line is the one that they would really strike. For
// a slow pair it is the line at the end of the step. A fast one is swept.
func (s *Store) meet(m *meeting, p *pair) bool {
	a, b := &s.parts[p.A], &s.parts[p.B]
	s.chart(m, a, b)
	if a.shape.Form == shape.OneSided && !collide.InFront(a.shape, m.path.From.ToWorld(b.shape.Center)) {
		return false
	}
	travel := m.path.To.P.Sub(m.path.From.P).Len() + m.path.Swing(b.shape)
	depth, stride, graze := allowances(a, b)

	at, when := m.path.To, float32(1)
	if travel > stride && a.shape.Form != shape.HalfPlane {
		at, when = collide.Sweep(&m.Manifold, a.shape, b.shape, &m.path, depth, margin)
		m.tolerance, m.late = -1, when > 0 && when < 1
	} else {
		collide.Shapes(&m.Manifold, a.shape, b.shape, at, margin+travel)
		m.tolerance = min(stride/2, 0.05)
	}
	if !m.settle(a.shape, b.shape, at) || min(m.start, m.Gap) > margin ||
		(a.oneWay != vec.V{} || b.oneWay != vec.V{}) && !s.solidFromHere(m, p) {
		return false
	}

	if m.Round && travel > graze {
		m.tolerance = -1
	} else if m.Round {
		m.tolerance = min(m.tolerance, graze/2)
	}
	if m.late && !m.discs {
		s.turnAhead(m, p, at, when)
	}
	return true
}

// chart sets the path that part b takes in this step, as part a sees it.
func (s *Store) chart(m *meeting, a, b *part) {
	fromA, fromB, toA, toB := s.bodies.Pose[a.Body], s.bodies.Pose[b.Body], s.bodies.Next[a.Body], s.bodies.Next[b.Body]
	if len(s.blocked.Items) > 0 && s.bodies.Node(a.Body) != 0 && s.bodies.Node(b.Body) != 0 {
		toA.P, toB.P = toA.P.Add(s.detour(a.Body)), toB.P.Add(s.detour(b.Body))
	}
	if m.discs = a.shape.Reach+b.shape.Reach == 0 && a.shape.Form == shape.Closed; m.discs {
		m.path = collide.Path{From: vec.Pose{P: fromB.P.Sub(fromA.P), Q: vec.Identity}, To: vec.Pose{P: toB.P.Sub(toA.P), Q: vec.Identity}}
	} else {
		m.path = collide.Path{From: fromA.Sees(fromB), To: toA.Sees(toB)}
	}
}

// allowances returns how deep a sweep may take two parts, how far they can move
// without one, and how far their curves keep close to a tangent. A disc is swept
// sooner and stopped sooner, since the place where it is struck decides where it goes.
func allowances(a, b *part) (depth, stride, graze float32) {
	const shallow = 2 * collide.Blunt
	depth, graze = min(a.depth, b.depth), f32.Sqrt((a.shape.Radius+b.shape.Radius)*collide.Blunt)
	switch {
	case a.shape.Inner+b.shape.Inner == 0:
		return shallow, shallow, graze
	case a.shape.Count == 1 && a.shape.Form == shape.Closed || b.shape.Count == 1:
		return shallow, min(depth, graze), graze
	}
	return depth, depth, graze
}

// settle finishes a manifold made at a pose, and reports whether it has points.
// A part that is going past a corner may start behind the line that it ends in
// front of. Then the line at the start serves, if they touch there.
func (m *meeting) settle(a, b *shape.Convex, at vec.Pose) bool {
	if m.finish(a, b, at); m.Count == 0 || m.start > -collide.Blunt || m.start > m.Gap-collide.Blunt {
		return m.Count > 0
	}
	early := meeting{path: m.path, tolerance: -1, discs: m.discs}
	collide.Shapes(&early.Manifold, a, b, m.path.From, margin)
	if early.finish(a, b, m.path.From); early.Count == 0 || early.start > m.start+collide.Blunt {
		*m = early
		return m.Count > 0 && m.start < collide.Blunt
	}
	return true
}

// finish smooths a chain's joins and an outline's cuts, and measures the gap at the start of the step.
func (m *meeting) finish(a, b *shape.Convex, at vec.Pose) {
	if a.Form == shape.OneSided {
		m.Smooth(a, b, at)
	} else if m.HideCuts(a, b, at) {
		m.tolerance = -1
	}
	gaps := m.CoreGaps(m.path.From)
	m.start = min(gaps[0], gaps[1]) - a.Radius - b.Radius
}

// solidFromHere reports whether the one-way parts of a pair block each other. A
// part that is on its way through is left to get there.
func (s *Store) solidFromHere(m *meeting, p *pair) bool {
	a, b := &s.parts[p.A], &s.parts[p.B]
	normal := m.Direction(m.path.From)
	if !m.discs {
		normal = s.bodies.Pose[a.Body].Q.Rotate(normal)
	}
	return (p.Near || m.start > -margin) &&
		a.admits(s.bodies.Pose[a.Body].Q.Unrotate(normal)) && b.admits(s.bodies.Pose[b.Body].Q.Unrotate(normal.Neg()))
}
