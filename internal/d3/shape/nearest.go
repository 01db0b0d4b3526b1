package shape

import (
	"math"

	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// Distance returns how far a point is outside s, negative if it is inside, and
// the way out. Past `within` it may give any greater distance, and no normal.
func (s *Shape) Distance(p vec.V, within float32) (gap float32, normal vec.V) {
	switch s.Form {
	case HalfPlane:
		gap, normal = s.Axes.Y.Dot(p.Sub(s.Center)), s.Axes.Y
	case Mesh:
		gap, normal = s.Triangles.distance(p, within+s.Radius)
	default:
		gap, normal, _ = s.Nearest(p)
	}
	return gap - s.Radius, normal
}

// Nearest is Distance for the core of a convex shape. It also reports whether the
// nearest point is on a flat face.
func (s *Shape) Nearest(p vec.V) (gap float32, normal vec.V, flat bool) {
	switch s.Core {
	case Point:
		gap, normal = away(p.Sub(s.Center), vec.V{Y: 1})
		return gap, normal, false
	case Line:
		if normal, gap = p.Sub(OnSegment(p, s.Points[0], s.Points[1])).Split(); gap <= 1e-6*s.Outer {
			normal = s.Axes.Y.Perp()
		}
		return gap, normal, false
	case Triangle:
		return s.nearTriangle(p)
	case Block:
		gap, normal, flat = nearBlock(s.toOwn(p), s.Half)
	case Polyhedron:
		gap, normal, flat = s.Hull.nearest(s.toOwn(p))
	case Cylinder:
		// It is a rectangle in the plane of the point and the axis.
		own := s.toOwn(p)
		radius, out := away(vec.V{X: own.X, Z: own.Z}, vec.V{X: 1})
		gap, normal, _ = nearBlock(vec.V{X: radius, Y: own.Y}, vec.V{X: s.Half.X, Y: s.Half.Y, Z: math.MaxFloat32})
		normal, flat = out.Scale(normal.X).Add(vec.V{Y: normal.Y}), normal.X == 0
	}
	return gap, s.Axes.Rotate(normal), flat
}

// away returns the length and direction of v, or a fallback if it has none.
func away(v, fallback vec.V) (float32, vec.V) {
	if direction, length := v.Split(); length > 0 {
		return length, direction
	}
	return 0, fallback
}

func nearBlock(p, half vec.V) (gap float32, normal vec.V, flat bool) {
	out := p.Abs().Sub(half)
	switch {
	case out.Y >= out.X && out.Y >= out.Z:
		gap, normal.Y, flat = out.Y, signed(1, p.Y), out.X <= 0 && out.Z <= 0
	case out.X >= out.Z:
		gap, normal.X, flat = out.X, signed(1, p.X), out.Y <= 0 && out.Z <= 0
	default:
		gap, normal.Z, flat = out.Z, signed(1, p.Z), out.X <= 0 && out.Y <= 0
	}
	if !flat {
		gap, normal = away(p.Sub(vec.Box{Min: half.Neg(), Max: half}.Clamp(p)), normal)
	}
	return gap, normal, flat
}

func (s *Shape) nearTriangle(p vec.V) (gap float32, normal vec.V, flat bool) {
	height := s.Axes.Y.Dot(p.Sub(s.Points[0]))
	normal = s.Axes.Y.Scale(signed(1, height))
	apart, over := beside(p, s.Points[:], s.Axes.Y)
	if over {
		return f32.Abs(height), normal, true
	}
	gap, normal = away(apart, normal)
	return gap, normal, false
}

func (h *Hull) nearest(p vec.V) (gap float32, normal vec.V, flat bool) {
	gap = -math.MaxFloat32
	for _, plane := range h.planes {
		if height := plane.Height(p); height > gap {
			gap, normal = height, plane.Normal
		}
	}
	if gap <= 0 {
		return gap, normal, true
	}
	var room [MaxCorners]vec.V
	least := vec.V{X: 1e18}
	for i, plane := range h.planes {
		if plane.Height(p) <= 0 {
			continue
		}
		ring := room[:0]
		for _, corner := range h.faces[i].corners {
			ring = append(ring, h.points[corner])
		}
		apart, over := beside(p, ring, plane.Normal)
		if over {
			return plane.Height(p), plane.Normal, true
		}
		if squared(apart) < squared(least) {
			least = apart
		}
	}
	gap, normal = away(least, normal)
	return gap, normal, false
}

// beside reports whether a point is over a convex polygon, and if not, returns the
// way to it from the polygon's nearest point.
func beside(p vec.V, ring []vec.V, normal vec.V) (apart vec.V, over bool) {
	from, over := ring[len(ring)-1], true
	for _, to := range ring {
		if to.Sub(from).Cross(normal).Dot(p.Sub(from)) > 0 {
			if way := p.Sub(OnSegment(p, from, to)); over || squared(way) < squared(apart) {
				apart, over = way, false
			}
		}
		from = to
	}
	return apart, over
}

// OnSegment returns the point of the line ab that is nearest p.
func OnSegment(p, a, b vec.V) vec.V {
	along := b.Sub(a)
	return a.Plus(share(p.Sub(a).Dot(along), squared(along)), along)
}

// BetweenSegments returns the points at which two lines, each given by a start and
// the way to its end, are nearest each other.
func BetweenSegments(p, u, q, v vec.V) (onFirst, onSecond vec.V) {
	apart, across := q.Sub(p), u.Cross(v)
	onFirst = p.Plus(share(apart.Cross(v).Dot(across), squared(across)), u)
	onSecond = q.Plus(share(onFirst.Sub(q).Dot(v), squared(v)), v)
	return p.Plus(share(onSecond.Sub(p).Dot(u), squared(u)), u), onSecond
}

// share returns part / whole, held from 0 to 1.
func share(part, whole float32) float32 {
	switch {
	case part <= 0:
		return 0
	case part >= whole:
		return 1
	}
	return part / whole
}
