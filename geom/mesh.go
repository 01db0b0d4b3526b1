package geom

// Mesh is a surface made of triangles.
type Mesh struct {
	Points []Vec3
	// Triangles index Points, anticlockwise as seen from outside.
	Triangles [][3]int
}

// Bounds returns the smallest box that holds the points.
func (m Mesh) Bounds() Box { return BoxAround(m.Points...) }
