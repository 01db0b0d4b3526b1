package shape

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// Box returns a box that holds s at a pose.
func (s *Shape) Box(at vec.Pose) vec.Box {
	switch {
	case s.Form == HalfPlane:
		return s.behind()
	case s.Form == Mesh:
		turn := at.Q.Mat()
		return turned(s.Triangles.nodes[0].box, at.P, &turn).Grow(s.Radius)
	case s.Reach == 0:
		return vec.Around(at.P, vec.V{X: s.Radius, Y: s.Radius, Z: s.Radius})
	}
	placed := *s
	placed.Place(s, at)
	return placed.Bounds()
}

// Bounds returns a box that holds a convex shape where it is.
func (s *Shape) Bounds() vec.Box {
	var box vec.Box
	switch s.Core {
	case Block:
		box = vec.Around(s.Center, spread(&s.Axes, s.Half))
	case Polyhedron:
		box = turned(s.Hull.box, s.Center, &s.Axes)
		ball := vec.Box{Min: s.Center, Max: s.Center}.Grow(s.Hull.outer)
		box = vec.Box{Min: ball.Clamp(box.Min), Max: ball.Clamp(box.Max)}
	case Cylinder:
		disc := s.Axes.X.Times(s.Axes.X).Add(s.Axes.Z.Times(s.Axes.Z))
		disc = vec.V{X: f32.Sqrt(disc.X), Y: f32.Sqrt(disc.Y), Z: f32.Sqrt(disc.Z)}
		box = vec.Around(s.Center, disc.Scale(s.Half.X).Plus(s.Half.Y, s.Axes.Y.Abs()))
	default:
		box = vec.Box{Min: s.Points[0], Max: s.Points[0]}
		for _, p := range s.Points[1 : s.Core+1] {
			box = box.Union(vec.Box{Min: p, Max: p})
		}
	}
	return box.Grow(s.Radius)
}

// behind returns the box of a half-space.
func (s *Shape) behind() (box vec.Box) {
	p, n := s.Center, s.Axes.Y
	box.Min.X, box.Max.X = f32.Behind(p.X, n.X)
	box.Min.Y, box.Max.Y = f32.Behind(p.Y, n.Y)
	box.Min.Z, box.Max.Z = f32.Behind(p.Z, n.Z)
	return box
}

// turned returns a box that holds another, which is given in a frame of its own.
func turned(box vec.Box, origin vec.V, axes *vec.Mat) vec.Box {
	half := box.Max.Sub(box.Min).Scale(0.5)
	return vec.Around(origin.Add(axes.Rotate(box.Min.Add(half))), spread(axes, half))
}

func spread(axes *vec.Mat, half vec.V) vec.V {
	return axes.X.Abs().Scale(half.X).Plus(half.Y, axes.Y.Abs()).Plus(half.Z, axes.Z.Abs())
}
