package display

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// Surface is a mesh, perhaps with colours of its own. Both its sides are drawn.
type Surface struct {
	geom.Mesh
	// At most one of these counts, and only if it has a colour for each point, to
	// blend across the triangles, or for each triangle. Their alpha is ignored.
	PointColors, FaceColors []Color
}

// Model is a mesh in the form that a graphics card takes.
type Model struct {
	Vertices []Vertex
	Indices  []uint32 // three to a triangle, anticlockwise from outside
	Closed   bool     // whether its inside is never seen
	Fixed    bool     // whether it never changes, and so is sent to a page only once
	Glass    bool     // whether it is a vessel, from [NewGlass]

	reach geom.Vec3 // how far it goes from its origin along each axis
}

// Vertex is a corner of a model's triangles.
type Vertex struct {
	Position Point3
	Normal   [3]int16 // of length 32767
	Look
}

// NewModel prepares a surface that never changes, for [List3.Model]. Keep the
// model: making one is slow, and all copies of it are drawn at once. Edges that
// bend by more than crease radians look sharp, so 0 suits a hull, and about 0.7 a
// scan or a landscape. To show the surface's own colours, draw it in [White].
func NewModel(s Surface, crease float64) *Model {
	m := &Model{Fixed: true}
	box := new(mesher).add(m, s, crease, Look{Color: White})
	m.reach = geom.V3(max(-box.Min.X, box.Max.X), max(-box.Min.Y, box.Max.Y), max(-box.Min.Z, box.Max.Z))
	return m
}

// Surface adds a smooth surface whose points and triangles may change with each
// frame, such as cloth or jelly. Its own colours take the place of look's.
func (l *List3) Surface(s Surface, look Look) {
	if len(s.Triangles) > 0 && look.Color.A > 0 {
		l.extend(l.mesher.add(l.looseModel(look.Color), s, math.Pi, look))
	}
}

// looseModel returns the model that takes this frame's triangles of a colour.
func (l *List3) looseModel(color Color) *Model {
	m := &l.loose[0]
	if color.A < 0xff {
		m = &l.loose[1]
	}
	if b := l.batch(m, color); len(b.Instances) == 0 {
		b.Instances = append(b.Instances, Instance{Size: Point3{1, 1, 1}, Rotation: [4]float32{3: 1}, Look: Look{Color: White}})
	}
	return m
}

func (m *Model) addVertex(at, normal geom.Vec3, look Look) {
	m.Vertices = append(m.Vertices, newVertex(at, normal, look))
}

func newVertex(at, normal geom.Vec3, look Look) Vertex {
	n := normal.Unit().Scale(math.MaxInt16)
	return Vertex{narrow3(at), [3]int16{int16(n.X), int16(n.Y), int16(n.Z)}, look}
}

func (m *Model) addTriangle(a, b, c int) {
	m.Indices = append(m.Indices, uint32(a), uint32(b), uint32(c))
}

// stitch makes a sleeve of the last rings of vertices, each of which runs
// anticlockwise round the way to the next.
func (m *Model) stitch(rings, sides int) {
	for ring := len(m.Vertices) - rings*sides; ring+sides < len(m.Vertices); ring += sides {
		for i := range sides {
			a, b := ring+i, ring+(i+1)%sides
			m.addTriangle(a, b, b+sides)
			m.addTriangle(a, b+sides, a+sides)
		}
	}
}
