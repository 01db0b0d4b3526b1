package collide

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
)

// Path is the straight way of b from one pose to another, in a's frame.
type Path struct {
	From, To vec.Pose
	// Hint is zero, or that of the pair's last meeting. It makes the next one quicker.
	Hint vec.V
}

// Swing returns about how far turning moves the surface of b.
func (p *Path) Swing(b *shape.Shape) float32 {
	if b.Reach == 0 {
		return 0
	}
	return float32(p.From.Q.Chord(p.To.Q) * b.Reach)
}

// Meeting is the manifolds that suit a whole step.
type Meeting struct {
	// Patches is empty if the shapes need no contact. Only a mesh has more than one.
	Patches []Manifold
	// Tolerance is how far b may drift from the end of its path before the meeting
	// is made again. Negative means every step.
	Tolerance float32
	Start     float32 // the least gap when the step begins
	// When is the share of the path at which the first patch was made.
	When float32
	Hint vec.V // for the next path
}

// trip is a path, and what follows from it for the pair in hand.
type trip struct {
	Path
	move          vec.V
	swing, travel float32
	margin        float32
	// depth is how deep a sweep may take the pair, and stride how far they can move without one.
	depth, stride float32
}

// Meet finds how two shapes lie in a step, if they come within a margin. The result
// lasts until the next call.
//
// The solver holds a patch's points out of one plane for the whole step, however
// far away they start. That is all there is to continuous collision, so long as the
// plane is the one that they would really strike. For a slow pair it is the plane
// at the end of the step. A fast one is swept.
func (f *Finder) Meet(a, b *shape.Shape, path *Path, margin float32) *Meeting {
	m := &f.meeting
	*m = Meeting{Patches: f.patches[:0], Start: far, When: 1}
	t := trip{Path: *path, move: path.To.P.Sub(path.From.P), swing: path.Swing(b), margin: margin}
	t.travel = t.move.Len() + t.swing
	if reach := a.Outer + b.Outer + margin + t.travel; a.Form == shape.Convex && squared(path.To.ToWorld(b.Center).Sub(a.Center)) > reach*reach {
		return m
	}

	f.take(a, b)
	f.hint = path.Hint
	f.thicken()
	f.allow(&t)
	if m.Tolerance = min(float32(t.stride/2), 0.05); t.travel > t.stride && a.Form != shape.HalfPlane {
		m.Tolerance = -1
	}
	if a.Form == shape.Mesh {
		f.meetMesh(m, a, &t)
		return m
	}
	var p patch
	if f.meet(&p, &t); p.Count > 0 {
		m.add(&p)
	}
	m.Hint = f.hint
	return m
}

func (m *Meeting) add(p *patch) {
	m.Patches, m.Tolerance, m.Start = append(m.Patches, p.Manifold), min(m.Tolerance, p.slack), min(m.Start, p.start)
	m.When = min(m.When, p.when)
}

// thicken gives a pair some thickness if it has none, or it would cross as it settled.
func (f *Finder) thicken() {
	const least = 2.5 * Blunt
	if more := least - f.a.Inner - f.a.Radius - f.b.Inner; more > 0 && f.a.Form != shape.HalfPlane && f.b.Core <= shape.Triangle {
		f.b.Radius, f.b.Inner, f.b.Outer = f.b.Radius+more, f.b.Inner+more, f.b.Outer+more
	}
}

// allow sets how far a trip can be trusted. A ball is swept sooner and stopped
// sooner, since the place where it is struck decides where it goes.
func (f *Finder) allow(t *trip) {
	const shallow = 2 * Blunt
	t.depth = far
	for _, inner := range [...]float32{f.a.Inner, f.b.Inner} {
		if inner > 0 {
			t.depth = min(t.depth, max(float32(inner/2), shallow))
		}
	}
	if t.stride = t.depth; f.b.Core == shape.Point || f.a.Core == shape.Point && f.a.Form == shape.Convex {
		t.depth, t.stride = shallow, min(t.stride, max(f.graze(), shallow))
	}
	if f.a.Core == shape.Cylinder || f.b.Core == shape.Cylinder {
		t.depth = max(float32(t.depth/3), shallow) // deeper, its parting is less sure
	}
	if inner := f.a.Inner + f.a.Radius + f.b.Inner; inner > 0 {
		t.depth = min(t.depth, float32(0.8*inner))
	}
}

// meet makes the patch of a convex pair, or of b and a wall.
func (f *Finder) meet(m *patch, t *trip) {
	var p parting
	var near bool
	when := float32(1)
	if t.travel > t.stride && f.a.Form != shape.HalfPlane {
		p, when, near = f.sweep(t)
	} else {
		p, near = f.arrive(t)
	}
	if m.Count, f.hint = 0, p.normal; !near {
		return
	}
	if f.touch(m, p); m.Count > 0 && when == 1 && f.own.Core == shape.Cylinder {
		f.rollAhead(m, t)
	}
	if f.settle(m, t); min(m.start, m.Gap) > t.margin {
		m.Count = 0
	}
	m.when = when
}

// arrive places a slow pair at the end of its trip. It returns their parting there,
// and whether they may be within the margin at either end.
func (f *Finder) arrive(t *trip) (p parting, near bool) {
	f.place(f.ending(t))
	if p = f.partQuickly(t.margin); f.surfaceGap(&p) <= t.margin {
		return p, true
	}
	// Most often the same direction parts them at the start too.
	gap := f.surfaceGap(&p) - t.move.Dot(p.normal)
	if gap-t.swing <= t.margin && f.a.Form == shape.Convex {
		gap = f.gapAlong(p.normal, t.From)
	} else {
		gap -= t.swing
	}
	if near = gap <= t.margin || f.own.Core == shape.Cylinder && f.surfaceGap(&p)-t.swing <= t.margin; near && p.vague {
		p = f.partQuickly(t.margin + t.travel)
	}
	return p, near && f.surfaceGap(&p) <= t.margin+t.travel
}

// settle measures a patch at the start of the step. A shape that is going past an
// edge may start behind the plane that it ends in front of. Then the plane at the
// start serves, if they touch there.
func (f *Finder) settle(m *patch, t *trip) {
	if m.Count == 0 {
		return
	}
	if _, m.start = m.Deepest(t.From); m.start > -Blunt || m.start > m.Gap-Blunt {
		return
	}
	var early patch
	f.place(t.From)
	if p := f.partQuickly(t.margin); f.surfaceGap(&p) <= t.margin {
		f.touch(&early, p)
	}
	if early.start, early.slack = early.Gap, -1; early.Count == 0 || early.start > m.start+Blunt {
		if *m = early; m.start >= Blunt {
			m.Count = 0
		}
	}
}
