package stage3

import (
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

// A mould is an entry for bodies, with the work that its copies share already done.
type mould struct {
	*scenefile.Body3
	variants []variant
	size     geom.Vec3 // the room that any copy needs
}

// A variant is one of the shapes that an entry's copies take in turn.
type variant struct {
	whole  phys3d.Shape
	parts  []scenefile.Part3 // with the corners that each hull keeps in place of its points or its mesh
	pieces []piece
}

// newMould checks an entry's shapes.
func (s *Stage) newMould(spec *scenefile.Body3) (*mould, error) {
	s.Filters.Filter(spec.Filter) // so that its layers are known from the start
	m := &mould{Body3: spec, variants: make([]variant, spec.Variants())}
	for i := range m.variants {
		v := &m.variants[i]
		v.parts = slices.Clone(spec.Parts(i))
		shapes := make([]phys3d.Shape, len(v.parts))
		for k := range v.parts {
			p := &v.parts[k]
			shapes[k] = s.place(p, solid(&p.Form3, spec.IsShell(&p.Form3)), 1)
			if err := shapes[k].Err(); err != nil && p.Mesh != "" && !spec.IsShell(&p.Form3) && isFlat(p.Model()) {
				return nil, p.Source.Get("mesh").Errorf("the mesh is flat, so it has no hull and can only be ground: a body with kind: static, and not convex")
			} else if err != nil {
				return nil, stage.Blame(p.Source, err)
			}
			v.pieces = append(v.pieces, newPiece(p, shapes[k]))
		}
		v.whole = phys3d.Compound(shapes...)
		own := v.whole.Bounds(phys3d.Pose{Rotation: spec.Rotation.Rotation}).Size().Scale(1 + spec.Jitter.Size)
		m.size = geom.V3(max(m.size.X, own.X), max(m.size.Y, own.Y), max(m.size.Z, own.Z))
	}
	at := func(p scenefile.Place3) geom.Vec3 { return p.At }
	return m, scenefile.CheckHeap(&spec.Body, spec.Repeat.Places(spec.At, m.size), at, m.size, spec.Jitter.At)
}

// isFlat reports whether a mesh holds next to nothing for its size.
func isFlat(m geom.Mesh) bool {
	size := m.Bounds().Size().Len()
	return math.Abs(m.Volume()) <= 1e-6*size*size*size
}

// solid makes the shape of a form whose hull, if it needs one, has not been found yet. It
// leaves the form with just that hull's corners, from which it is quick to make again.
func solid(f *scenefile.Form3, shell bool) phys3d.Shape {
	switch {
	case f.HeightField != nil:
		return phys3d.HeightField(phys3d.HeightFieldDef{Heights: f.HeightField.Heights, Width: f.HeightField.Size[0], Depth: f.HeightField.Size[1]})
	case shell:
		return phys3d.Mesh(f.Model())
	case f.Mesh != "":
		f.Hull = f.Model().Points
	case f.Hull == nil:
		return form(f, 1)
	}
	hull := phys3d.Hull(f.Hull...)
	for part := range hull.Parts() {
		f.Hull = part.Mesh().Rotate(part.Pose().Rotation).Translate(part.Pose().Position).Points
	}
	return hull.Rounded(f.Rounded)
}

// Convex makes a shape, in its place.
func Convex(s *scenefile.Solid) phys3d.Shape {
	return solid(&scenefile.Form3{Convex3: s.Convex3}, false).Rotated(s.Rotation.Rotation).At(s.At)
}

// form makes a convex shape, enlarged by scale. A box or a cylinder keeps its sides
// where they are when it is rounded; a hull grows.
func form(f *scenefile.Form3, scale float64) phys3d.Shape {
	// inset returns the middles of a rod's ends, each moved in by a length.
	inset := func(r *scenefile.Rod, by float64) (a, b geom.Vec3) {
		b = r.End.Sub(r.End.Unit().Scale(by)).Scale(scale)
		return b.Scale(-1), b
	}
	var sharp phys3d.Shape
	switch {
	case f.Sphere > 0:
		sharp = phys3d.Sphere(f.Sphere * scale)
	case f.Box.X > 0:
		size := f.Box.Sub(geom.V3(2, 2, 2).Scale(f.Rounded)).Scale(scale)
		sharp = phys3d.Box(size.X, size.Y, size.Z)
	case f.Capsule != nil:
		a, b := inset(f.Capsule, f.Capsule.Radius)
		sharp = phys3d.Capsule(a, b, f.Capsule.Radius*scale)
	case f.Cylinder != nil:
		a, b := inset(f.Cylinder, f.Rounded)
		sharp = phys3d.Cylinder(a, b, (f.Cylinder.Radius-f.Rounded)*scale)
	default:
		sharp = phys3d.Hull(geom.Mesh{Points: f.Hull}.Scale(scale, scale, scale).Points...)
	}
	return sharp.Rounded(f.Rounded * scale)
}

// place gives a shape the surface and the pose of its part, in a body that is enlarged by scale.
func (s *Stage) place(p *scenefile.Part3, shape phys3d.Shape, scale float64) phys3d.Shape {
	return shape.With(s.Surface(&p.Surface)).Rotated(p.Rotation.Rotation).At(p.At.Scale(scale))
}

// enlarged returns the shape of a variant at a scale.
func (s *Stage) enlarged(v *variant, scale float64) phys3d.Shape {
	if scale == 1 {
		return v.whole
	}
	shapes := make([]phys3d.Shape, len(v.parts))
	for i := range v.parts {
		shapes[i] = s.place(&v.parts[i], form(&v.parts[i].Form3, scale), scale)
	}
	return phys3d.Compound(shapes...)
}
