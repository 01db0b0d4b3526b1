package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/splat"
)

// Modelling is the part of a [Form3] that gives a shape by a mesh.
type Modelling struct {
	Mesh   string    `json:"mesh"`
	Size   Size      `json:"size"`
	Scale  float64   `json:"scale" range:"positive"`
	Up     SplatAxis `json:"up"`
	Convex bool      `json:"convex"`

	model geom.Mesh
}

// Model returns the mesh, upright and at its size. It must not be changed.
func (m *Modelling) Model() geom.Mesh { return m.model }

// UpAxis says which way is up in a mesh's file.
type UpAxis int

const zUp UpAxis = 1

// Words implements [document.Choice].
func (UpAxis) Words() []string { return []string{"y", "z"} }

// model fills in the mesh of the form at n, if it has one, and counts some copies of its triangles.
func (f *File3) model(t *tally, n *document.Node, form *Form3, copies int) {
	at, triangles := cmp.Or(n.Get("mesh"), n.Get("height_field")), 0
	if at == nil || t.err != nil {
		return
	}
	if h := form.HeightField; h != nil {
		triangles = 2 * (len(h.Heights) - 1) * (len(h.Heights[0]) - 1)
	} else if m, err := f.folder.mesh(form.Mesh); err != nil {
		t.err = at.Errorf("%v", err)
		return
	} else {
		form.model, triangles = *m, len(m.Triangles)
	}
	if t.triangles += float64(float64(copies) * float64(triangles)); t.triangles > maxTriangles {
		t.err = at.Errorf("this takes the scene past the limit of %d triangles in all copies of its meshes", maxTriangles)
	} else if form.HeightField == nil {
		form.stand(f.World.Meter())
	}
}

// stand turns the mesh upright, and gives it its size.
func (m *Modelling) stand(meter float64) {
	if m.Up == SplatAxis(splat.ZUp) {
		m.model = mesh.YUp(m.model)
	}
	if m.Scale > 0 {
		m.model = m.model.Scale(m.Scale, m.Scale, m.Scale)
	} else {
		m.model = mesh.Fit(m.model, cmp.Or(float64(m.Size), meter))
	}
}
