package geom

import "slices"

// Mesh is a surface made of triangles.
type Mesh struct {
	Points []Vec3
	// Triangles index Points, anticlockwise as seen from outside.
	Triangles [][3]int
}

// Bounds returns the smallest box that holds the points.
func (m Mesh) Bounds() Box { return BoxAround(m.Points...) }

// Volume returns what a closed mesh encloses. It is negative if the mesh is inside
// out, and counts twice wherever two pieces overlap.
func (m Mesh) Volume() float64 {
	middle, sum := m.Bounds().Center(), 0.0
	for _, t := range m.Triangles {
		sum += m.Points[t[0]].Sub(middle).Dot(m.Points[t[1]].Sub(middle).Cross(m.Points[t[2]].Sub(middle)))
	}
	return sum / 6
}

// Translate returns a copy of m, moved.
func (m Mesh) Translate(by Vec3) Mesh { return m.mapped(by.Add) }

// Rotate returns a copy of m, turned about the origin.
func (m Mesh) Rotate(by Rotation) Mesh { return m.mapped(by.Unit().Rotate) }

// Scale returns a copy of m, stretched from the origin along each axis. A mirror
// image keeps its outside out.
func (m Mesh) Scale(x, y, z float64) Mesh {
	m = m.mapped(func(p Vec3) Vec3 { return Vec3{float64(p.X * x), float64(p.Y * y), float64(p.Z * z)} })
	if x*y*z < 0 {
		for i := range m.Triangles {
			slices.Reverse(m.Triangles[i][1:])
		}
	}
	return m
}

func (m Mesh) mapped(move func(Vec3) Vec3) Mesh {
	m = Mesh{slices.Clone(m.Points), slices.Clone(m.Triangles)}
	for i, p := range m.Points {
		m.Points[i] = move(p)
	}
	return m
}
