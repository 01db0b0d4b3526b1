package phys3d

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d3/shape"
)

// maxTriangles is the most that a [Mesh] or a [HeightField] has.
const maxTriangles = 1 << 22

// Mesh returns a surface of up to 4,194,304 triangles, for a static or kinematic body.
// Things slide over it without catching at the joins.
//
// It is a shell with no thickness and no inside, and is solid from both sides, so
// it may be open and its triangles may wind either way. Points at the same place
// are one point. Two meshes pass through each other.
//
// A body with a mesh cannot be [Dynamic]: that is reported as misuse, and leaves a
// new body static. For a thing that falls, use the [Hull] of the mesh's points, or
// a [Compound] of hulls.
func Mesh(m geom.Mesh) Shape {
	c := builder("Mesh")
	if c.Within("the number of triangles", float64(len(m.Triangles)), 1, maxTriangles); c.Failed {
		return c.shape()
	}
	// Only the points in use are kept, or a stray one would move the bounds.
	own, renamed := geom.Mesh{Triangles: slices.Clone(m.Triangles)}, make([]int, len(m.Points))
	for t := range own.Triangles {
		for k, i := range own.Triangles[t] {
			if i < 0 || i >= len(m.Points) {
				c.Fail(fmt.Sprint("a corner of triangle ", t), i, fmt.Sprintf("the index of one of the %d points", len(m.Points)))
				return c.shape()
			}
			if renamed[i] == 0 {
				own.Points = append(own.Points, m.Points[i])
				renamed[i] = len(own.Points)
			}
			own.Triangles[t][k] = renamed[i] - 1
		}
	}
	c.points(own.Points)
	return c.surface(own, Vec3{})
}

// HeightFieldDef describes ground by its heights on a grid.
type HeightFieldDef struct {
	// Heights are along y. They come in two or more rows, from least z to greatest,
	// each with the same number, two or more, from least x to greatest.
	Heights [][]float64
	// Width and Depth are the full sizes along x and z. Zero means one unit from each
	// height to the next.
	Width, Depth float64
}

// HeightField returns ground that is centred on the y axis. It is a [Mesh] of two
// triangles to a cell, but it has an underside: a thing that is made partly
// buried is lifted out, and a ray from below passes through.
func HeightField(def HeightFieldDef) Shape {
	c := builder("HeightField")
	rows := len(def.Heights)
	if rows < 2 || len(def.Heights[0]) < 2 {
		c.Fail("the grid", "too small", "two or more rows of two or more heights")
		return c.shape()
	}
	columns := len(def.Heights[0])
	c.Within("the number of triangles", 2*float64(rows-1)*float64(columns-1), 1, maxTriangles)
	width := cmp.Or(c.OrDefault("width", def.Width, minSize, maxSize, 0), float64(columns-1))
	depth := cmp.Or(c.OrDefault("depth", def.Depth, minSize, maxSize, 0), float64(rows-1))

	var m geom.Mesh
	for k := 0; k < rows && !c.Failed; k++ {
		if len(def.Heights[k]) != columns {
			c.Fail(fmt.Sprint("the length of row ", k), len(def.Heights[k]), fmt.Sprint(columns, ", as of the first"))
		}
		for i := 0; i < columns && !c.Failed; i++ {
			x, z := float64(i)/float64(columns-1)-0.5, float64(k)/float64(rows-1)-0.5
			m.Points = append(m.Points, V(x*width, c.Number("a height", def.Heights[k][i]), z*depth))
			if n := len(m.Points) - 1; i > 0 && k > 0 {
				m.Triangles = append(m.Triangles, [3]int{n, n - columns, n - 1}, [3]int{n - 1, n - columns, n - columns - 1})
			}
		}
	}
	return c.surface(m, V(0, 1, 0))
}

// surface returns the shape of a mesh that is ours to keep.
func (c *check) surface(m geom.Mesh, up Vec3) Shape {
	if c.Failed {
		return c.shape()
	}
	sheet := shape.MeasureSheet(m)
	if sheet.Mass < minSize*minSize {
		c.Fail("the area", sheet.Mass, "triangles that are not all lines or points")
	}
	return c.shape(Part{form: MeshForm, size: m.Bounds().Size(), surface: &surface{mesh: m, up: up, sheet: sheet}})
}

// mayBe reports whether a body of some shape can be of a kind.
func (c *check) mayBe(s Shape, kind Kind) bool {
	if kind == Dynamic && slices.ContainsFunc(s.parts, Part.isMesh) {
		c.Fail("the kind", "Dynamic", "Static or Kinematic for a Mesh or a HeightField; a Hull can be dynamic")
		return false
	}
	return true
}
