package contact

import (
	"iter"

	"github.com/jostle/jostle/internal/d3/body"
	"github.com/jostle/jostle/internal/d3/collide"
	"github.com/jostle/jostle/internal/d3/shape"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// brushing is an edge and a body's part, in the frame of the body.
type brushing struct {
	*edge
	part    *part
	turn    vec.Rot // the body's
	capsule shape.Shape
	span    vec.V // from end to end; the capsule lies about its origin
	path    collide.Path
}

// brush appends the touches of an edge and a body. The particles collide for themselves,
// so it has only to stop what would slip between them.
//
// The two are met as they lie, which is where the rope's path must bend. If they are
// fast and still apart they are swept too, so that near misses pass.
func (s *Store) brush(dst []touch, p *pair, note bool) []touch {
	b := brushing{edge: s.parts[p.A].edge, part: &s.parts[p.B]}
	s.chartEdge(&b)
	f, from := &s.finders[0], b.path.From
	travel := b.path.To.P.Sub(from.P).Len() + b.path.Swing(&b.capsule)
	reach := margin + travel
	if p.Near {
		reach += 0.1 // a rope may hang a little clear of the load that its path holds
	}
	m := f.Meet(&b.part.shape, &b.capsule, &collide.Path{From: from, To: from}, reach)
	for t := range b.touches(m) {
		if note {
			s.Brushes = append(s.Brushes, b.brushAt(&t))
		}
	}
	if len(m.Patches) > 0 && m.Start > margin && travel > margin {
		m = f.Meet(&b.part.shape, &b.capsule, &b.path, margin)
	}
	for t := range b.touches(m) {
		if t.along > 0.01 && t.along < 0.99 && t.gap < reach && len(dst) < cap(dst) {
			dst = append(dst, t)
		}
	}
	return dst
}

func (s *Store) chartEdge(b *brushing) {
	from, to := s.bodies.Pose(b.part.Body), s.bodies.Next(b.part.Body)
	to = b.part.shape.Unspun(from, to)
	start, end := from.ToLocal(s.bodies.Position[b.a].P), to.ToLocal(s.bodies.NextPosition[b.a].P)
	b.turn, b.span = from.Q, from.Q.Unrotate(s.bodies.Position[b.b].P.Sub(s.bodies.Position[b.a].P))
	next := to.Q.Unrotate(s.bodies.NextPosition[b.b].P.Sub(s.bodies.NextPosition[b.a].P))
	b.capsule = shape.Around(b.radius, b.span.Scale(-0.5), b.span.Scale(0.5))
	b.path = collide.Path{From: vec.Pose{P: start.Plus(0.5, b.span), Q: vec.Identity}, To: vec.Pose{P: end.Plus(0.5, next), Q: vec.Identity}}

	was, _ := b.span.Split()
	will, _ := next.Split()
	if middle := was.Add(will); middle.Dot(was) > 0.01 {
		b.path.To.Q = vec.Rot{V: was.Cross(middle), W: was.Dot(middle)}.Unit()
	}
}

// touches lists the points of a meeting, as they lie when the step begins.
func (b *brushing) touches(m *collide.Meeting) iter.Seq[touch] {
	return func(yield func(touch) bool) {
		for k := range m.Patches {
			patch := &m.Patches[k]
			for _, point := range patch.Others[:patch.Count] {
				if !yield(b.touchAt(patch, point)) {
					return
				}
			}
		}
	}
}

func (b *brushing) touchAt(m *collide.Manifold, point vec.V) touch {
	middle, normal := b.path.From.P, m.Normal
	var apart float32 // the cores
	var onEdge, onBody vec.V
	if m.Flip {
		apart = normal.Dot(point.Sub(middle).Sub(m.Point))
		onEdge, onBody = point.Sub(middle).Plus(-apart, normal), point.Plus(-m.OtherRadius, normal)
	} else {
		normal = normal.Neg()
		apart = normal.Dot(m.Point.Sub(middle).Sub(point))
		onEdge, onBody = point, point.Add(middle).Plus(apart-m.Radius, normal)
	}
	along := 0.5 + float32(onEdge.Dot(b.span)*f32.Inverse(b.span.Dot(b.span)))
	return touch{along: f32.Clamp(along, 0, 1), gap: apart - m.Radius - m.OtherRadius, normal: b.turn.Rotate(normal), offset: b.turn.Rotate(onBody)}
}

// brushAt takes the side of a cylinder for round about its axis, and its rim for an edge.
func (b *brushing) brushAt(t *touch) body.Brush {
	solid := &b.part.shape
	round := solid.Radius
	if solid.Core == shape.Cylinder && f32.Abs(b.turn.Rotate(solid.Axes.Y).Dot(t.normal)) < 0.02 {
		round = solid.Girth()
	}
	return body.Brush{Spring: b.spring, Along: t.along, Body: b.part.Body, Offset: t.offset.Plus(round, t.normal), Radius: round + b.radius, Normal: t.normal}
}
