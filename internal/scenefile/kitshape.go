package scenefile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/internal/sculpt"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/outline"
	"github.com/jostle/jostle/splat/kit"
)

// A shaper turns a [Kit] into package kit's shapes, and keeps the first mistake.
type shaper struct {
	folder            *folder
	copies, triangles int
	err               error
}

// note blames a mistake, if there is one, on the value at n.
func (b *shaper) note(n *document.Node, err error) {
	if b.err == nil && err != nil {
		b.err = blameKit(n, err)
	}
}

func blameKit(n *document.Node, err error) error {
	return n.Errorf("%s", strings.TrimPrefix(err.Error(), "kit: "))
}

// join returns the shapes of a list as one. Each runs into those before it by its own blend.
func (b *shaper) join(k Kit, outer Painting, each func(*KitShape, kit.Shape)) kit.Shape {
	var shapes []kit.Shape
	for i := range k {
		s := &k[i]
		one := b.one(s, outer)
		if all := b.copied(s, one); s.Blend > 0 {
			shapes = []kit.Shape{kit.Blend(s.Blend, kit.Union(shapes...), all)}
		} else {
			shapes = append(shapes, all)
		}
		if each != nil && b.err == nil {
			each(s, one)
		}
	}
	return kit.Union(shapes...)
}

// one returns a shape at the origin, before it is turned, placed and copied.
func (b *shaper) one(s *KitShape, outer Painting) kit.Shape {
	if b.err != nil {
		return kit.Shape{}
	}
	look := s.inside(outer)
	shape := b.form(s, look)
	if s.Grow != 0 {
		shape = shape.Grow(s.Grow)
	}
	if s.Hollow > 0 {
		shape = shape.Hollow(s.Hollow)
	}
	if s.Rough != nil {
		shape = shape.Roughen(s.Rough.Depth, s.Rough.Size)
	}
	if s.Follow {
		shape = shape.Paint(look.paint().Follow(s.path()))
	} else if s.Painting != (Painting{}) {
		shape = shape.Paint(look.paint())
	}
	for _, step := range [...]struct {
		tools Kit
		use   func(s, tool kit.Shape, blend float64) kit.Shape
	}{{s.Paint, kit.Shape.Stain}, {s.Cut, kit.Shape.Cut}, {s.Within, kit.Shape.Intersect}} {
		for i := range step.tools {
			tool := &step.tools[i]
			shape = step.use(shape, b.copied(tool, b.one(tool, look)), tool.Blend)
		}
	}
	if s.Wedge != nil {
		shape = shape.Wedge(float64(*s.Wedge), 0)
	}
	if s.Source.Has("scale") {
		shape = shape.Scale(s.Scale.X, s.Scale.Y, s.Scale.Z)
	}
	b.note(s.Source, shape.Err())
	return shape
}

func (b *shaper) form(s *KitShape, look Painting) kit.Shape {
	switch rod := cmp.Or(s.Capsule, s.Cylinder); {
	case s.Sphere > 0:
		return kit.Sphere(s.Sphere)
	case s.Ellipsoid.X > 0:
		return kit.Ellipsoid(s.Ellipsoid)
	case s.Box.X > 0:
		return kit.Box(s.Box, s.Rounded)
	case rod != nil:
		rounded := s.Rounded
		if s.Capsule != nil {
			rounded = rod.Radius
		}
		return kit.Cylinder(rod.Radius, 2*rod.End.Len(), rounded).Rotate(geom.TurnBetween(geom.Vec3{Y: 1}, rod.End))
	case s.Cone != nil:
		return kit.Cone(s.Cone.X/2, s.Cone.Z/2, s.Cone.Y)
	case s.Torus != nil:
		return kit.Torus(s.Torus.X, s.Torus.Y)
	case s.Lathe != nil && s.Smooth:
		profile := kit.Smooth(s.Lathe...)
		for i := range profile {
			profile[i].X = max(profile[i].X, 0) // a curve may swing past the axis
		}
		return kit.Lathe(profile...)
	case s.Lathe != nil:
		return kit.Lathe(s.Lathe...)
	case s.Tube != nil:
		return s.tube()
	case s.Sheet != nil:
		return kit.Sheet(s.Thickness, s.Sheet...)
	case s.Outline != nil || s.Text != nil:
		face, err := b.face(s)
		b.note(s.Source, err)
		return kit.Extrude(face, s.Thickness, s.Rounded)
	case s.Mesh != nil:
		return b.mesh(s.Source.Get("mesh"), s.Up == zUp, s.Size)
	}
	return b.join(s.Shapes, look, nil)
}

func (f *KitForm) tube() kit.Shape {
	radii := make([]float64, len(f.Radius))
	for i, r := range f.Radius {
		radii[i] = float64(r)
	}
	return kit.Tube(f.path(), radii...)
}

func (f *KitForm) path() []geom.Vec3 {
	if f.Smooth {
		return kit.Smooth(f.Tube...)
	}
	return f.Tube
}

// face returns a shape's outline, or its text about the origin.
func (b *shaper) face(s *KitShape) (geom.Outline, error) {
	if s.Text == nil {
		rings := slices.Clone(s.Outline)
		for i := 0; s.Smooth && i < len(rings); i++ {
			rings[i] = kit.Smooth(slices.Concat(rings[i], rings[i][:1])...)
		}
		return outline.FromPoints(outline.EvenOdd, rings...)
	}
	if _, err := b.folder.font(s.Font); err != nil {
		return nil, err
	}
	text, err := b.folder.letter(lettering{Font: s.Font, Text: *s.Text, Size: float64(s.Size), Align: outline.AlignCenter})
	return text.Translate(text.Bounds().Center().Scale(-1)).Scale(1, -1), err
}

// mesh returns the mesh that is named at n, upright, and fitted to a size if there is one.
func (b *shaper) mesh(n *document.Node, zIsUp bool, size Size) kit.Shape {
	const mostTriangles = 1_000_000
	found, err := b.folder.mesh(n.Text)
	if b.note(n, err); err != nil {
		return kit.Shape{}
	}
	m := *found
	if b.triangles += len(m.Triangles); b.triangles > mostTriangles {
		b.err = n.Errorf("this takes the kit past the limit of %d triangles", mostTriangles)
		return kit.Shape{}
	}
	if zIsUp {
		m = mesh.YUp(m)
	}
	if size > 0 {
		m = mesh.Fit(m, float64(size))
	}
	return kit.Mesh(m)
}

// A stamp is where one copy of a shape goes: it is turned, moved, and then mirrored.
type stamp struct {
	Place3
	flip geom.Vec3 // 1 or -1 for each axis
}

func (s *KitShape) stamps(one kit.Shape) (stamps []stamp) {
	for _, place := range s.Repeat.Places(s.At, one.Bounds().Size()) {
		stamps = append(stamps, stamp{Place3{place.At, s.Rotation.Then(place.Rotation)}, geom.V3(1, 1, 1)})
	}
	for axis := range AxisNames {
		if slices.Contains(s.Mirror, Across(axis)) {
			for _, twin := range stamps {
				*Axes(&twin.flip)[axis] = -1
				stamps = append(stamps, twin)
			}
		}
	}
	return stamps
}

// copied returns all the copies of a shape, in their places.
func (b *shaper) copied(s *KitShape, one kit.Shape) kit.Shape {
	if b.copies += s.Repeat.Count() << min(len(s.Mirror), len(AxisNames)); b.err == nil && b.copies > sculpt.MaxShapes {
		b.err = s.Source.Errorf("this takes the kit past the limit of %d shapes", sculpt.MaxShapes)
	}
	if b.err != nil {
		return kit.Shape{}
	}
	var copies []kit.Shape
	for _, p := range s.stamps(one) {
		copies = append(copies, one.Rotate(p.Rotation).Translate(p.At).Scale(p.flip.X, p.flip.Y, p.flip.Z))
	}
	all := kit.Union(copies...)
	b.note(s.Source, all.Err())
	return all
}
