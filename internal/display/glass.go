package display

import (
	"math"

	"github.com/jostle/jostle/geom"
)

// NewGlass prepares a vessel whose inside is a mesh, for [List3.Glass]. Keep it, as any model.
func NewGlass(mesh geom.Mesh) *Model {
	const crease = 0.7
	m := NewModel(Surface{Mesh: mesh}, crease)
	m.Glass, m.Closed = true, false

	// An edge is sharp if the normals of its two sides differ at both ends.
	sides := map[[2]Point3][2]Vertex{}
	for i, corner := range m.Indices {
		a, b := m.Vertices[corner], m.Vertices[m.Indices[i-i%3+(i+1)%3]]
		if other, ok := sides[[2]Point3{b.Position, a.Position}]; !ok {
			sides[[2]Point3{a.Position, b.Position}] = [2]Vertex{a, b}
		} else if max(cosine(a, other[1]), cosine(b, other[0])) < math.Cos(crease) {
			m.addRod(a.Position.wide(), b.Position.wide())
		}
	}
	return m
}

func cosine(a, b Vertex) (sum float64) {
	for axis, n := range a.Normal {
		sum += float64(n) * float64(b.Normal[axis])
	}
	return sum / (math.MaxInt16 * math.MaxInt16)
}

// addRod adds a [Flat] rod along an edge. [Instance.Radius] gives it its width, and
// moves the panes on either side out to meet it.
func (m *Model) addRod(a, b geom.Vec3) {
	const sides = 8
	along := b.Sub(a).Unit()
	for _, end := range []geom.Vec3{a, b} {
		for i := range sides {
			m.addVertex(end, geom.Turn(along, 2*math.Pi*float64(i)/sides).Rotate(across(along)), Look{White, Flat})
		}
	}
	m.stitch(2, sides)
}

// NewGlassBox is [NewGlass] for a box.
func NewGlassBox(box geom.Box) *Model {
	var mesh geom.Mesh
	for corner := range 8 {
		side := geom.V3(sign(corner&1)*box.Size().X, sign(corner&2)*box.Size().Y, sign(corner&4)*box.Size().Z)
		mesh.Points = append(mesh.Points, box.Center().Add(side.Scale(0.5)))
	}
	for axis := range 3 {
		x, y, z := 1<<axis, 1<<((axis+1)%3), 1<<((axis+2)%3)
		mesh.Triangles = append(mesh.Triangles, [3]int{0, z, y}, [3]int{y, z, y + z}, [3]int{x, x + y, x + z}, [3]int{x + y, 7, x + z})
	}
	return NewGlass(mesh)
}

// NewRoundGlass is [NewGlass] for what a profile sweeps round the y axis, such as a
// sphere, a drum or an hourglass. The profile's points are a radius and a height,
// from the bottom up, and it is closed at an end whose radius is 0.
func NewRoundGlass(profile []geom.Vec2) *Model {
	const sides = 72
	var mesh geom.Mesh
	for ring, p := range profile {
		for i := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
			mesh.Points = append(mesh.Points, geom.V3(p.X*cos, p.Y, -p.X*sin))
			a, b := ring*sides+i, ring*sides+(i+1)%sides
			if ring > 0 && profile[ring-1].X > 0 {
				mesh.Triangles = append(mesh.Triangles, [3]int{a - sides, b - sides, b})
			}
			if ring > 0 && p.X > 0 {
				mesh.Triangles = append(mesh.Triangles, [3]int{a - sides, b, a})
			}
		}
	}
	return NewGlass(mesh)
}

// Glass adds a vessel, rotated about its origin, which is put at a point. It casts no
// shadow. Its tint's alpha is ignored, and zero means clear glass.
func (l *List3) Glass(vessel *Model, at geom.Vec3, rotation geom.Rotation, tint Color) {
	if tint == (Color{}) {
		tint = Color{0xc4, 0xe2, 0xf4, 0xff}
	}
	if len(vessel.Indices) > 0 {
		l.place(vessel, at, rotation, geom.V3(1, 1, 1), 1.8*l.Unit(), Look{Color: tint.Fade(0.1)})
	}
}
