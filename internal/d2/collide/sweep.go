package collide

import (
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
)

// Both searches here are conservative advancement (Mirtich, 1996). Two convex
// shapes cannot meet before they have closed the gap along any one normal, so
// it is safe to move on by that much, and look again.
const maxAdvances = 32

// Path is the straight way of b from one pose to another, in a's frame.
type Path struct{ From, To vec.Pose }

// Swing returns about how far turning moves the surface of b.
func (p *Path) Swing(b *shape.Convex) float32 {
	return float32(p.To.Q.Heading().Sub(p.From.Q.Heading()).Len() * b.Reach)
}

// Sweep finds how the shapes meet when they first overlap by half of a depth,
// or else at the end of the path. It returns the pose of b then, and the share of
// the way. Shapes that stay more than a margin apart may get no points.
func Sweep(m *Manifold, a, b *shape.Convex, path *Path, depth, margin float32) (vec.Pose, float32) {
	move, swing := path.To.P.Sub(path.From.P), float32(1.6*path.Swing(b)) // an arc is longer than its chord
	at, t, reach := path.From, float32(0), margin+move.Len()+swing
	for i := 1; ; i++ {
		Shapes(m, a, b, at, margin)
		closing := swing - move.Dot(m.Direction(at))
		switch {
		case m.Gap+m.Gap < -depth || i == maxAdvances:
			return at, t
		case max(float32(closing*(1-t)), 0) < m.Gap-margin:
			m.Count = 0
			return at, t
		case float32(closing*(1-t)) <= m.Gap+depth:
			Shapes(m, a, b, path.To, reach)
			return path.To, 1
		}
		t += (m.Gap + depth) / closing
		at = path.From.Lerp(path.To, t)
	}
}

// Hit is where a moving shape first meets another.
type Hit struct {
	Point, Normal vec.V // on the surface of the other, and out of it
	Fraction      float32
}

// Cast moves b from a pose without turning it, and reports where it meets a.
// Shapes that overlap from the start never meet.
func Cast(a, b *shape.Convex, from vec.Pose, move vec.V) (Hit, bool) {
	var m Manifold
	var hit Hit
	near := 1e-6 + float32(2e-7*(from.P.Len()+a.Reach))
	for i := range maxAdvances {
		at := vec.Pose{P: from.P.Plus(hit.Fraction, move), Q: from.Q}
		Shapes(&m, a, b, at, 1e30)
		normal := m.Direction(at)
		closing := -move.Dot(normal)
		if m.Gap > near {
			if float32(closing*(1-hit.Fraction)) < m.Gap-near {
				break
			}
			hit.Fraction, hit.Normal = min(hit.Fraction+m.Gap/closing, 1), normal
			continue
		}
		if i == 0 && (m.Gap < -near || closing <= 0 || a.Inner+b.Inner == 0) {
			break
		}
		if i == 0 || a.Radius+b.Radius > 0 && closing > 0 {
			hit.Normal = normal
		}
		hit.Point = m.Surface(b, at)
		return hit, true
	}
	return Hit{}, false
}

// Surface returns the place on b that is nearest a, or deepest in it.
func (m *Manifold) Surface(b *shape.Convex, at vec.Pose) vec.V {
	normal := m.Direction(at)
	if m.Count > 0 {
		return m.Spot(m.Deepest(at), at).Plus(-b.Radius, normal)
	}
	return at.ToWorld(rearmost(b, at.Q.Unrotate(normal))).Plus(-b.Radius, normal)
}

// rearmost returns the corner of c that is least far along a direction.
func rearmost(c *shape.Convex, direction vec.V) vec.V {
	rear := c.Points[0]
	for _, p := range c.Points[1:c.Count] {
		if p.Dot(direction) < rear.Dot(direction) {
			rear = p
		}
	}
	return rear
}
