package mesh

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
)

// builder collects triangles, and welds their corners.
type builder struct {
	mesh   geom.Mesh
	welded map[geom.Vec3]int
	count  int   // of the triangles offered, kept or not
	beside fs.FS // where a glTF's buffers may be, if anywhere
	clipper
}

// triangle adds one, unless two of its corners are the same.
func (b *builder) triangle(p, q, r geom.Vec3) error {
	if b.count++; b.count > maxTriangles {
		return errTooMany
	}
	if err := checkPoints(p, q, r); err != nil || p == q || q == r || r == p {
		return err
	}
	b.mesh.Triangles = append(b.mesh.Triangles, [3]int{b.weld(p), b.weld(q), b.weld(r)})
	return nil
}

func checkPoints(points ...geom.Vec3) error {
	for _, p := range points {
		if !(max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) <= maxNumber) {
			return fmt.Errorf("a point is at %v, but its coordinates must be numbers within ±1e30", p)
		}
	}
	return nil
}

func (b *builder) weld(p geom.Vec3) int {
	i, known := b.welded[p]
	if !known {
		i = len(b.mesh.Points)
		b.welded[p], b.mesh.Points = i, append(b.mesh.Points, p.Add(geom.Vec3{})) // which makes -0 plain 0
	}
	return i
}

// finish welds again, now that it knows how near is near: the zeros that come from
// CAD are often 1e-16 on one face and 0 on the next.
func (b *builder) finish() (geom.Mesh, error) {
	if b.count == 0 {
		return geom.Mesh{}, errors.New("the mesh is empty: it has no triangles")
	}
	size := b.mesh.Bounds().Size()
	grain := max(size.X, size.Y, size.Z, 1/maxNumber) * 1e-9
	first := make([]geom.Vec3, len(b.mesh.Points)) // the first point that each is near
	near := make(map[geom.Vec3]geom.Vec3, len(first))
	for i, p := range b.mesh.Points {
		cell := geom.V3(math.Round(p.X/grain), math.Round(p.Y/grain), math.Round(p.Z/grain))
		if _, known := near[cell]; !known {
			near[cell] = p
		}
		first[i] = near[cell]
	}
	if len(near) < len(first) {
		triangles := b.mesh.Triangles
		*b = builder{welded: map[geom.Vec3]int{}}
		for _, t := range triangles {
			_ = b.triangle(first[t[0]], first[t[1]], first[t[2]]) // it has passed once
		}
	}

	m := b.mesh
	if !slices.ContainsFunc(m.Triangles, func(t [3]int) bool {
		return m.Points[t[1]].Sub(m.Points[t[0]]).Cross(m.Points[t[2]].Sub(m.Points[t[0]])).Len() > grain*grain
	}) {
		return geom.Mesh{}, errors.New("the mesh has no area: the corners of every triangle are in line")
	}
	return m, nil
}
