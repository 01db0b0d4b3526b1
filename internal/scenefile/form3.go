package scenefile

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Form3 is the geometry of a shape.
type Form3 struct {
	Convex3
	HeightField *HeightField `json:"height_field"`
	Modelling
}

// Convex3 is the forms that are given by a few numbers.
type Convex3 struct {
	Sphere   float64     `json:"sphere" range:"positive"`
	Box      geom.Vec3   `json:"box" range:"positive"`
	Capsule  *Rod        `json:"capsule"`
	Cylinder *Rod        `json:"cylinder"`
	Hull     []geom.Vec3 `json:"hull" count:"4..1000"`
	Rounded  float64     `json:"rounded" range:"size"`
}

var (
	convexKeys3 = []string{"sphere", "box", "capsule", "cylinder", "hull"}
	formKeys3   = slices.Concat(convexKeys3, []string{"mesh", "height_field"})
)

func (f *Form3) check(n *document.Node) error {
	return cmp.Or(
		f.Convex3.check(n),
		n.OnlyIf(n.Has("mesh") || n.Has("splats"), "a mesh or splats", "size", "up"),
		n.OnlyIf(n.Has("mesh"), "a mesh", "scale", "convex"),
		n.AtMostOneOf("size", "scale"),
		f.Up.checkForMesh(n),
	)
}

func (f *Convex3) check(n *document.Node) error {
	inside := float64(min(f.Box.X, f.Box.Y, f.Box.Z) / 2)
	if c := f.Cylinder; c != nil {
		inside = min(c.Radius, c.End.Len())
	}
	switch {
	case inside > 0 && f.Rounded >= inside:
		return n.Get("rounded").Errorf("must be less than %.4g, or nothing is left of the sides", inside)
	case f.Capsule != nil && f.Capsule.End.Len() < f.Capsule.Radius:
		return n.Get("capsule").Errorf("is shorter than it is thick; a cylinder can be that, and can be rounded")
	}
	return n.OnlyIf(n.Has("box") || n.Has("cylinder") || n.Has("hull"), "a box, a cylinder or a hull", "rounded")
}

// points counts toward the limit on a scene's shapes. Triangles have a limit of their own.
func (f *Form3) points() int {
	const hullCorners = 64 // the most that a world keeps
	switch {
	case f.Sphere > 0:
		return 1
	case f.Capsule != nil:
		return 2
	case f.Hull != nil:
		return min(len(f.Hull), hullCorners)
	case f.Mesh != "":
		return hullCorners
	}
	return 8
}

// Rod is a capsule or a cylinder. It is written as its three full sizes, of which
// the two across it are equal.
type Rod struct {
	End    geom.Vec3 // the middle of one end, from its centre
	Radius float64
}

// Decode implements [document.Decoder].
func (r *Rod) Decode(n *document.Node) (err error) {
	var half [3]float64
	if n.Tuple(3) != nil {
		return n.Want("three full sizes, such as [0.5, 2, 0.5] for one that stands along y")
	}
	for i := 0; i < len(half) && err == nil; i++ {
		half[i], err = n.Items[i].Number(document.Positive)
		half[i] /= 2
	}
	switch x, y, z := half[0], half[1], half[2]; {
	case err != nil:
		return err
	case x == z:
		*r = Rod{geom.Vec3{Y: y}, x}
	case y == z:
		*r = Rod{geom.Vec3{X: x}, y}
	case x == y:
		*r = Rod{geom.Vec3{Z: z}, x}
	default:
		return n.Errorf("is round, so two of its three sizes must be the same")
	}
	return nil
}

// HeightField is ground, by its heights on a grid.
type HeightField struct {
	Source  *document.Node `json:"-"`
	Size    [2]float64     `json:"size" range:"positive"`
	Heights [][]float64    `json:"heights" count:"2..10000" need:"yes"`
}

// Check wants a grid.
func (h *HeightField) Check() error {
	for i, row := range h.Heights {
		if want := max(len(h.Heights[0]), 2); len(row) != want {
			return h.Source.Get("heights").Items[i].Errorf("has %d heights, and every row needs the same number, two or more", len(row))
		}
	}
	return nil
}
