package collide

import (
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// parting is how far apart two cores are along a normal from a to b.
type parting struct {
	normal vec.V
	gap    float32
	// point is where b's core comes nearest, unless the parting is vague. Then it
	// is known only to be across a face, and may be beside that face altogether.
	point vec.V
	vague bool
	flat  bool // a point meets a flat face
}

// part returns the best parting of the pair in hand. If their surfaces are more
// than a distance apart, it may return any that shows as much.
func (f *Finder) part(within float32) parting {
	a, b := &f.a, &f.b
	switch {
	case a.Form == shape.HalfPlane:
		point := b.Support(a.Axes.Y.Neg())
		return parting{normal: a.Axes.Y, gap: a.Axes.Y.Dot(point.Sub(a.Center)), point: point, flat: true}
	case b.Core == shape.Point:
		gap, normal, flat := a.Nearest(b.Center)
		return parting{normal: normal, gap: gap, point: b.Center, flat: flat}
	case a.Core == shape.Point:
		gap, normal, flat := b.Nearest(a.Center)
		return parting{normal: normal.Neg(), gap: gap, point: a.Center.Plus(-gap, normal), flat: flat}
	case a.Core == shape.Line && b.Core == shape.Line:
		return partLines(a, b)
	}
	within += a.Radius + b.Radius
	if p, ok := overFace(a, b, within); ok {
		return p
	}
	if a.Core == shape.Cylinder || b.Core == shape.Cylinder {
		return partCurved(a, b, within)
	}
	if p, apart := distance(a, b, f.hint, within); apart {
		return p
	}
	return f.separate()
}

// partQuickly is part, but for two sharp boxes that are apart it may give too
// small a gap. No less holds along its normal.
func (f *Finder) partQuickly(within float32) parting {
	if f.a.Core == shape.Block && f.b.Core == shape.Block && f.a.Radius+f.b.Radius == 0 {
		return partBlocks(&f.a, &f.b, within)
	}
	return f.part(within)
}

// surfaceGap returns the distance between the surfaces.
func (f *Finder) surfaceGap(p *parting) float32 { return p.gap - f.a.Radius - f.b.Radius }

func partLines(a, b *shape.Shape) parting {
	u, v := a.Points[1].Sub(a.Points[0]), b.Points[1].Sub(b.Points[0])
	onA, onB := shape.BetweenSegments(a.Points[0], u, b.Points[0], v)
	normal, gap := onB.Sub(onA).Split()
	if gap <= 1e-5*(a.Outer+b.Outer) {
		if normal, _ = a.Axes.Y.Cross(b.Axes.Y).Split(); normal == (vec.V{}) {
			normal = a.Axes.Y.Perp()
		}
		gap = normal.Dot(onB.Sub(onA))
	}
	return parting{normal: normal, gap: gap, point: onB}
}

// overFace settles the commonest case, of something on a floor. If b's lowest point
// is over a face of a box or triangle, and farther from its edges than it is deep,
// then no other direction can do better.
func overFace(a, b *shape.Shape, within float32) (p parting, ok bool) {
	if a.Core != shape.Block && a.Core != shape.Triangle {
		return p, false
	}
	p.normal = a.Axes.Y
	if a.Core == shape.Block {
		if _, p.normal, ok = a.Nearest(b.Center); !ok {
			return p, false
		}
	} else if p.normal.Dot(b.Center.Sub(a.Center)) < 0 {
		p.normal = p.normal.Neg()
	}
	p.point = b.Support(p.normal.Neg())
	if p.gap = p.normal.Dot(p.point.Sub(a.Support(p.normal))); p.gap > within {
		p.vague = true
		return p, true
	}
	depth := max(-p.gap, 0)
	if a.Core == shape.Block {
		// Sink the point as far as it is deep, and see that nothing else is nearer.
		gap, normal, _ := a.Nearest(p.point.Plus(-p.gap-depth, p.normal))
		return p, normal.Dot(p.normal) > 0.999999 && f32.Abs(gap+depth) < 1e-6*a.Outer
	}
	if depth > 2*Blunt {
		return p, false // with nothing behind a triangle, b may only be leaning round it
	}
	from := a.Points[2]
	for _, to := range a.Points {
		if in := a.Axes.Y.Cross(to.Sub(from)); in.Dot(p.point.Sub(from)) < depth*in.Len() {
			return p, false
		}
		from = to
	}
	return p, true
}

// along returns the parting of two cores along a given normal.
func along(a, b *shape.Shape, normal vec.V) parting {
	point := b.Support(normal.Neg())
	return parting{normal: normal, gap: normal.Dot(point.Sub(a.Support(normal))), point: point, vague: true}
}

// partCurved parts two cores, of which one at least is a cylinder. It has no list
// of directions to try, so it starts from a good guess and improves it: b is drawn
// clear along the normal, and the shortest way between them then is a better one.
// The guess is the best face, or the shortest way to a slimmer cylinder.
func partCurved(a, b *shape.Shape, within float32) parting {
	normal, by := guess(a, b, within)
	best := along(a, b, normal)
	if best.gap > within {
		return best
	}
	if face := bestFaces(a, b, best.gap-float32(1e-4*by)); face.normal != (vec.V{}) {
		best = face
	}

	for range 6 {
		room := float32(by / 4)
		p, apart := drawnClear(a, b, &best, room)
		if !apart {
			break
		}
		next, clearAlready := along(a, b, p.normal), best.gap >= room
		gain := next.gap - best.gap
		if gain > 1e-5*by {
			best = next
		}
		if best.point, best.vague = p.point, false; clearAlready || gain < 1e-4*by {
			break
		}
	}
	return best
}

// drawnClear returns the shortest way between two cores when b has been drawn along
// the normal of their parting until there is some room. Its point is put back on b.
func drawnClear(a, b *shape.Shape, p *parting, room float32) (parting, bool) {
	moved, lift := *b, p.normal.Scale(max(room-p.gap, 0))
	moved.Place(b, vec.Pose{P: lift, Q: vec.Identity})
	way, apart := distance(a, &moved, p.normal, far)
	way.point = way.point.Sub(lift)
	return way, apart
}

// guess returns the direction between two cores when one, a cylinder, is slimmed
// until they are apart; and by how much it is slimmed at first.
func guess(a, b *shape.Shape, within float32) (normal vec.V, by float32) {
	slimA, slimB := *a, *b
	slim := &slimB
	if b.Core != shape.Cylinder {
		slim = &slimA
	}
	by = float32(min(slim.Half.X, slim.Half.Y) / 4)
	for _, more := range [...]float32{by, float32(2.9 * by)} {
		slim.Half = slim.Half.Sub(vec.V{X: more, Y: more, Z: more})
		if p, apart := distance(&slimA, &slimB, vec.V{}, within+float32(1.5*more)); apart {
			return p.normal, by
		}
	}
	if normal, _ = b.Center.Sub(a.Center).Split(); normal == (vec.V{}) {
		normal = slim.Axes.X
	}
	return normal, by
}
