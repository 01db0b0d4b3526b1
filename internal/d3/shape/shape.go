// Package shape describes the pieces that bodies are made of.
package shape

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// Form says what kind of thing a Shape is. Of two that meet, the later form leads.
type Form uint8

// The forms.
const (
	Convex    Form = iota
	Mesh           // triangles, solid from both sides
	HalfPlane      // all that lies behind Center, against Axes.Y
)

// Core says what is left of a convex shape without its rounding.
type Core uint8

// The cores. The first three have one, two and three Points.
const (
	Point      Core = iota
	Line            // along Axes.Y
	Triangle        // anticlockwise about Axes.Y
	Block           // reaches Half along each of the Axes
	Polyhedron      // the Hull, along the Axes
	Cylinder        // reaches Half.Y along Axes.Y, and Half.X from it
)

// Shape is all that lies within Radius of a core, or of a mesh's triangles.
type Shape struct {
	Form   Form
	Core   Core
	Radius float32
	// All within Inner of Center is inside, and nothing beyond Outer.
	Center       vec.V
	Inner, Outer float32
	// Reach is how far from the origin turning moves the surface.
	Reach float32

	Points [3]vec.V
	// Axes and Center are the core's own frame. Axes that it has no use for are zero.
	Axes      vec.Mat
	Half      vec.V
	Hull      *Hull      `snap:"const"`
	Triangles *Triangles `snap:"const"`
}

// Ball returns a ball about the origin.
func Ball(radius float32) Shape { return Shape{Radius: radius, Inner: radius, Outer: radius} }

// Wall returns the half-space behind a point. Its normal lies along an axis.
func Wall(point, normal vec.V) Shape {
	return Shape{Form: HalfPlane, Center: point, Axes: vec.Mat{Y: normal}}
}

// Around returns the shape about one, two or three points. A triangle with next
// to no width becomes a line, and a line with no length a point.
func Around(radius float32, points ...vec.V) Shape {
	s := Shape{Core: Core(len(points) - 1), Radius: radius, Inner: radius}
	copy(s.Points[:], points)
	p := &s.Points
	if s.Core == Triangle {
		u, v, w := p[1].Sub(p[0]), p[2].Sub(p[1]), p[0].Sub(p[2])
		normal, longest := u.Cross(v), max(u.Dot(u), v.Dot(v), w.Dot(w))
		switch area := normal.Len(); {
		case area > 1e-6*longest:
			s.Axes.Y, s.Center = normal.Scale(1/area), p[0].Plus(1.0/3, u.Sub(w))
		case longest == u.Dot(u):
			s.Core = Line
		case longest == v.Dot(v):
			s.Core, p[0] = Line, p[2]
		default:
			s.Core, p[1] = Line, p[2]
		}
	}
	if s.Core == Line {
		s.Center = p[0].Lerp(p[1], 0.5)
		if s.Axes.Y, _ = p[1].Sub(p[0]).Split(); s.Axes.Y == (vec.V{}) {
			s.Core = Point
		}
	}
	if s.Core == Point {
		s.Center = p[0]
	}
	for _, corner := range p[:s.Core+1] {
		s.Reach, s.Outer = max(s.Reach, squared(corner)), max(s.Outer, squared(corner.Sub(s.Center)))
	}
	s.Reach, s.Outer = f32.Sqrt(s.Reach), f32.Sqrt(s.Outer)+radius
	return s
}

// NewBlock returns a box at a pose, of the given half sizes.
func NewBlock(at vec.Pose, half vec.V, radius float32) Shape {
	s := Shape{Core: Block, Half: half}
	s.fit(at, min(half.X, half.Y, half.Z), half.Len(), radius)
	return s
}

// NewCylinder returns a cylinder along the y axis of a pose. Its girth is its own
// radius, as against that of its rounding.
func NewCylinder(at vec.Pose, halfLength, girth, radius float32) Shape {
	s := Shape{Core: Cylinder, Half: vec.V{X: girth, Y: halfLength, Z: girth}}
	s.fit(at, min(halfLength, girth), vec.V{X: girth, Y: halfLength}.Len(), radius)
	return s
}

// NewPolyhedron returns a hull at a pose.
func NewPolyhedron(at vec.Pose, h *Hull, radius float32) Shape {
	s := Shape{Core: Polyhedron, Hull: h}
	s.fit(at, h.inner, h.outer, radius)
	return s
}

func (s *Shape) fit(at vec.Pose, inner, outer, radius float32) {
	s.Center, s.Axes, s.Radius = at.P, at.Q.Mat(), radius
	s.Inner, s.Outer, s.Reach = inner+radius, outer+radius, at.P.Len()+outer
}

// Place sets s to a convex shape as it lies at a pose. The two may differ in
// nothing else already.
func (s *Shape) Place(own *Shape, at vec.Pose) {
	if own.Core == Point {
		s.Center = at.ToWorld(own.Center)
		s.Points[0] = s.Center
		return
	}
	turn := at.Q.Mat()
	s.Center, s.Axes.Y = at.P.Add(turn.Rotate(own.Center)), turn.Rotate(own.Axes.Y)
	if own.Core > Triangle {
		s.Axes.X, s.Axes.Z = turn.Rotate(own.Axes.X), turn.Rotate(own.Axes.Z)
		return
	}
	for i := range own.Core + 1 {
		s.Points[i] = at.P.Add(turn.Rotate(own.Points[i]))
	}
}

// Unspun returns where s may as well end a move: at the same place, but without
// such turning as leaves its surface where it was.
func (s *Shape) Unspun(from, to vec.Pose) vec.Pose {
	if s.Form != Convex || s.Core != Point && s.Core != Line && s.Core != Cylinder {
		return to
	}
	q := from.Q
	if s.Core != Point {
		axis := from.Q.Rotate(s.Axes.Y)
		middle := axis.Add(to.Q.Rotate(s.Axes.Y))
		if squared(middle) < 0.01 {
			return to
		}
		q = vec.Rot{V: axis.Cross(middle), W: axis.Dot(middle)}.Unit().Mul(q)
	}
	return vec.Pose{P: to.ToWorld(s.Center).Sub(q.Rotate(s.Center)), Q: q}
}

// Girth returns the radius of the roundest part of the surface of s.
func (s *Shape) Girth() float32 {
	if s.Core == Cylinder {
		return s.Half.X + s.Radius
	}
	return s.Radius
}

func (s *Shape) toOwn(p vec.V) vec.V   { return s.Axes.Unrotate(p.Sub(s.Center)) }
func (s *Shape) fromOwn(p vec.V) vec.V { return s.Center.Add(s.Axes.Rotate(p)) }

func squared(v vec.V) float32 { return v.Dot(v) }
