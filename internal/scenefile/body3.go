package scenefile

import (
	"cmp"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Body3 is a rigid body, or with Repeat, many.
type Body3 struct {
	Body[geom.Vec3]
	Shaping3
	Launch3
	Dressing
	Material Material `json:"material"`
	Finish   *Finish  `json:"finish"`
	Repeat   *Repeat3 `json:"repeat"`
	Jitter   Jitter3  `json:"jitter"`
}

// Check wants one shape, of a sort that its kind of body can have.
func (b *Body3) Check() error {
	if dressed, err := b.checkDress(); err != nil {
		return err
	} else if dressed {
		return cmp.Or(b.Source.AtMostOneOf("mass", "density"), b.Form3.check(b.Source))
	}
	if err := b.check(); err != nil {
		return err
	}
	for i := range b.Variants() {
		for _, p := range b.Parts(i) {
			switch {
			case p.HeightField != nil && b.Kind == dynamic:
				return p.Source.Get("height_field").Errorf("cannot fall, so its body needs kind: static or kinematic")
			case b.IsShell(&p.Form3) && b.Jitter.Size > 0:
				return b.Source.Get("jitter").Get("size").Errorf("is not for a height field, or a mesh that is not convex")
			}
		}
	}
	return nil
}

// IsShell reports whether a form of the body collides as its triangles, and not as a solid.
func (b *Body3) IsShell(f *Form3) bool {
	return f.HeightField != nil || f.Mesh != "" && !f.Convex && b.Kind != dynamic
}

// Launch3 is how a body, rigid or soft, starts out.
type Launch3 struct {
	At              geom.Vec3 `json:"at"`
	Rotation        Rotation  `json:"rotation"`
	Velocity        geom.Vec3 `json:"velocity"`
	AngularVelocity Angles    `json:"angular_velocity"`
	Mass            float64   `json:"mass" range:"positive"`
}

// Shaping3 is the part of an entry that gives its bodies their shapes.
type Shaping3 struct {
	Form3
	Assembly[Part3]
}

// Parts returns the shapes of the ith copy.
func (s *Shaping3) Parts(i int) []Part3 { return s.parts(i, Part3{Source: s.Entry, Form3: s.Form3}) }

func (s *Shaping3) check() error { return cmp.Or(s.checkOne(formKeys3), s.Form3.check(s.Entry)) }

// Part3 is one of a body's several shapes.
type Part3 struct {
	Source *document.Node `json:"-"`
	Form3
	At       geom.Vec3 `json:"at"`
	Rotation Rotation  `json:"rotation"`
	Surface[geom.Vec3]
	Color *Color `json:"color"`
}

// Check wants one shape.
func (p *Part3) Check() error { return cmp.Or(p.Source.OneOf(formKeys3...), p.check(p.Source)) }

// Finish is how a surface takes the light, in the order of package display's constants.
type Finish int

// Words implements [document.Choice].
func (Finish) Words() []string { return []string{"satin", "marked", "glossy", "matte"} }

// Particle3 is a particle in space.
type Particle3 struct {
	Particle[geom.Vec3]
	Repeat *Repeat3 `json:"repeat"`
	Jitter Jitter3  `json:"jitter"`
}
