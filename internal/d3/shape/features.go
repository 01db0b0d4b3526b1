package shape

import (
	"math"
	"math/bits"

	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/exact"
	"github.com/jostle/jostle/internal/f32"
)

// All here is about the core of a convex shape, without its rounding.

// Support returns a point of the core that is farthest in a direction.
func (s *Shape) Support(direction vec.V) vec.V {
	switch s.Core {
	case Block:
		d := s.Axes.Unrotate(direction)
		return s.fromOwn(vec.V{X: signed(s.Half.X, d.X), Y: signed(s.Half.Y, d.Y), Z: signed(s.Half.Z, d.Z)})
	case Polyhedron:
		return s.fromOwn(s.Hull.points[s.Hull.top(s.Axes.Unrotate(direction))])
	case Cylinder:
		d := s.Axes.Unrotate(direction)
		out := f32.Inverse(vec.V{X: d.X, Z: d.Z}.Len()) * s.Half.X
		return s.fromOwn(vec.V{X: d.X * out, Y: signed(s.Half.Y, d.Y), Z: d.Z * out})
	}
	best := s.Points[0]
	for _, p := range s.Points[1 : s.Core+1] {
		if p.Sub(best).Dot(direction) > 0 {
			best = p
		}
	}
	return best
}

// signed gives a positive size the sign of x.
func signed(size, x float32) float32 {
	return math.Float32frombits(math.Float32bits(size) | math.Float32bits(x)&(1<<31))
}

// Planes returns those of the core's flat faces, in its own frame. It may put
// them in the room that it is given.
func (s *Shape) Planes(room *[6]Plane) []Plane {
	switch s.Core {
	case Point, Line:
		return nil
	case Polyhedron:
		return s.Hull.planes
	}
	room[0], room[1] = Plane{vec.V{Y: 1}, s.Half.Y}, Plane{vec.V{Y: -1}, s.Half.Y}
	if s.Core != Block {
		return room[:2]
	}
	room[2], room[3] = Plane{vec.V{X: 1}, s.Half.X}, Plane{vec.V{X: -1}, s.Half.X}
	room[4], room[5] = Plane{vec.V{Z: 1}, s.Half.Z}, Plane{vec.V{Z: -1}, s.Half.Z}
	return room[:]
}

// Edge is a straight edge of a core. It is foremost in those directions, at right
// angles to it, that lean towards neither of its Wings.
type Edge struct {
	From, Along vec.V
	Wings       [2]vec.V // from the edge into each face
}

// AppendEdges appends the edges that reach up to a plane.
func (s *Shape) AppendEdges(dst []Edge, plane Plane) []Edge {
	p := &s.Points
	switch s.Core {
	case Point, Cylinder:
		return dst
	case Line:
		return append(dst, Edge{From: p[0], Along: p[1].Sub(p[0])})
	case Triangle:
		for i := range p {
			wing := p[(i+2)%3].Sub(p[i])
			dst = append(dst, Edge{p[i], p[(i+1)%3].Sub(p[i]), [2]vec.V{wing, wing}})
		}
		return dst
	}
	h, axes := s.stretched()
	up, level := axes.Unrotate(plane.Normal), -plane.Height(s.Center)
	first := h.top(up)
	if h.points[first].Dot(up) < level {
		return dst
	}
	// The corners that are high enough are joined, so a flood from the highest finds them.
	for open, done := uint64(1)<<first, uint64(0); open != 0; open &^= done {
		i := bits.TrailingZeros64(open)
		from := h.points[i]
		start := s.Center.Add(axes.Rotate(from))
		done |= 1 << i
		for _, e := range h.hubs[i].edges {
			if done>>e.to&1 != 0 {
				continue
			}
			if h.points[e.to].Dot(up) >= level {
				open |= 1 << e.to
			}
			wings := [2]vec.V{axes.Rotate(h.points[e.wings[0]].Sub(from)), axes.Rotate(h.points[e.wings[1]].Sub(from))}
			dst = append(dst, Edge{start, axes.Rotate(h.points[e.to].Sub(from)), wings})
		}
	}
	return dst
}

// stretched returns the hull of a Block or Polyhedron, and the axes that it lies along.
func (s *Shape) stretched() (*Hull, vec.Mat) {
	if s.Core == Polyhedron {
		return s.Hull, s.Axes
	}
	return cube, vec.Mat{X: s.Axes.X.Scale(s.Half.X), Y: s.Axes.Y.Scale(s.Half.Y), Z: s.Axes.Z.Scale(s.Half.Z)}
}

// Facet is the part of a core that faces some way: a flat face, a line or a point.
type Facet struct {
	Points []vec.V // anticlockwise about Normal
	Normal vec.V   // zero unless it is a face
	// Clear is how far the rest of the core stays behind the foremost point.
	Clear float32
}

// Facing sets f to the facet that looks most in a direction, of those that hold
// the foremost point. It reuses the room that f has.
func (s *Shape) Facing(f *Facet, direction vec.V) {
	f.Points, f.Normal, f.Clear = f.Points[:0], vec.V{}, math.MaxFloat32
	switch s.Core {
	case Block:
		s.blockFacing(f, direction)
	case Polyhedron:
		s.hullFacing(f, direction)
	case Cylinder:
		s.cylinderFacing(f, direction)
	case Triangle:
		f.Points, f.Normal = append(f.Points, s.Points[:]...), s.Axes.Y
		if f.Normal.Dot(direction) < 0 {
			f.Points[1], f.Points[2], f.Normal = f.Points[2], f.Points[1], f.Normal.Neg()
		}
	default:
		f.Points = append(f.Points, s.Points[:s.Core+1]...)
	}
}

func (s *Shape) blockFacing(f *Facet, direction vec.V) {
	n, u, v, half := s.Axes.X, s.Axes.Y, s.Axes.Z, s.Half
	if d := s.Axes.Unrotate(direction).Abs(); d.Y >= d.X && d.Y >= d.Z {
		n, u, v, half = u, v, n, vec.V{X: half.Y, Y: half.Z, Z: half.X}
	} else if d.Z > d.X {
		n, u, v, half = v, n, u, vec.V{X: half.Z, Y: half.X, Z: half.Y}
	}
	if n.Dot(direction) < 0 {
		n, u = n.Neg(), u.Neg()
	}
	middle := s.Center.Plus(half.X, n)
	u, v = u.Scale(half.Y), v.Scale(half.Z)
	f.Points = append(f.Points, middle.Add(u.Add(v)), middle.Sub(u.Sub(v)), middle.Sub(u.Add(v)), middle.Add(u.Sub(v)))
	f.Normal, f.Clear = n, float32((half.X+half.X)*n.Dot(direction))
}

func (s *Shape) hullFacing(f *Facet, direction vec.V) {
	h, d := s.Hull, s.Axes.Unrotate(direction)
	top, best, most := h.top(d), uint8(0), float32(-2)
	for _, i := range h.hubs[top].faces {
		if along := h.planes[i].Normal.Dot(d); along > most {
			best, most = i, along
		}
	}
	// A hull that was scanned has no flat base, but a few faces that are all but level.
	summit := h.points[top].Dot(d)
	floor := summit - min(0.0005, float32(h.inner/100))
	level, rest := h.sift(h.faces[best].around, d, floor)
	if level != 0 {
		level, rest = h.sift(all(h.points)&^h.faces[best].set, d, floor)
	}
	ring := h.faces[best].corners
	if level != 0 && most > 0.999 {
		ring = h.outline(make([]uint8, 0, MaxCorners), level|h.faces[best].set, h.planes[best].Normal)
	} else if level != 0 {
		rest = summit
	}
	for _, i := range ring {
		f.Points = append(f.Points, s.fromOwn(h.points[i]))
	}
	f.Normal, f.Clear = s.Axes.Rotate(h.planes[best].Normal), summit-rest
}

// sift returns those of some corners that are above a floor, and the height of the
// highest of the rest.
func (h *Hull) sift(set uint64, up vec.V, floor float32) (above uint64, rest float32) {
	rest = -math.MaxFloat32
	for i := range members(set) {
		if height := h.points[i].Dot(up); height > floor {
			above |= 1 << i
		} else {
			rest = max(rest, height)
		}
	}
	return above, rest
}

// outline appends the ring round a set of corners, anticlockwise about a normal.
func (h *Hull) outline(ring []uint8, set uint64, normal vec.V) []uint8 {
	pick := func(from uint64, better func(p, than vec.V) bool) int {
		best := bits.TrailingZeros64(from)
		for i := range members(from &^ (1 << best)) {
			if better(h.points[i], h.points[best]) {
				best = i
			}
		}
		return best
	}
	aside := normal.Perp()
	first := pick(set, func(p, than vec.V) bool { return p.Sub(than).Dot(aside) > 0 })
	for at := first; len(ring) == 0 || at != first; {
		from := h.points[at]
		ring, set = append(ring, uint8(at)), set&^(1<<at)
		if len(ring) == 3 {
			set |= 1 << first
		}
		at = pick(set, func(p, than vec.V) bool { return p.Sub(from).Cross(than.Sub(from)).Dot(normal) > 0 })
	}
	return ring
}

// rim holds the cosines and sines of the points that stand for a cylinder's end.
var rim = func() (points [16][2]float32) {
	for i := range points {
		sin, cos := exact.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
		points[i] = [2]float32{float32(cos), float32(sin)}
	}
	return points
}()

// cylinderFacing gives the foremost line of the side, or else an end, as a polygon
// with a corner at the foremost point of its rim.
func (s *Shape) cylinderFacing(f *Facet, direction vec.V) {
	const level = 1e-4 // an end that tilts by less keeps its corners where they are
	d := s.Axes.Unrotate(direction)
	out, tilt := vec.V{X: d.X, Z: d.Z}.Split()
	if tilt < level {
		out = vec.V{X: 1}
	}
	u, axis := s.Axes.Rotate(out).Scale(s.Half.X), s.Axes.Y.Scale(signed(1, d.Y))
	end := s.Center.Plus(s.Half.Y, axis)
	if f.Clear = 0; tilt > f32.Abs(d.Y) {
		f.Points = append(f.Points, s.Center.Plus(-s.Half.Y, s.Axes.Y).Add(u), s.Center.Plus(s.Half.Y, s.Axes.Y).Add(u))
		return
	}
	v := axis.Cross(u)
	for _, p := range rim {
		f.Points = append(f.Points, end.Plus(p[0], u).Plus(p[1], v))
	}
	f.Normal = axis
}

// AppendTriangles appends the surface of the core of a Block or Polyhedron, with
// each triangle anticlockwise from outside.
func (s *Shape) AppendTriangles(dst [][3]vec.V) [][3]vec.V {
	h, axes := s.stretched()
	corner := func(i uint8) vec.V { return s.Center.Add(axes.Rotate(h.points[i])) }
	for _, f := range h.faces {
		for k := 2; k < len(f.corners); k++ {
			dst = append(dst, [3]vec.V{corner(f.corners[0]), corner(f.corners[k-1]), corner(f.corners[k])})
		}
	}
	return dst
}
