package scenefile

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
)

// Kit is a list of shapes that are built of splats. docs/kit.md says what each key means.
type Kit = Some[KitShape]

// KitShape is one shape of a [Kit], or with Repeat and Mirror, many.
type KitShape struct {
	Source *document.Node `json:"-"`
	KitForm
	Wedge  *Angle  `json:"wedge"`
	Grow   float64 `json:"grow"`
	Hollow float64 `json:"hollow" range:"positive"`
	Rough  *Rough  `json:"rough"`
	Painting
	Paint  Kit     `json:"paint"`
	Cut    Kit     `json:"cut"`
	Within Kit     `json:"within"`
	Blend  float64 `json:"blend" range:"size"`

	Scale    Factors      `json:"scale"`
	Rotation Rotation     `json:"rotation"`
	At       geom.Vec3    `json:"at"`
	Repeat   *Repeat3     `json:"repeat"`
	Mirror   Some[Across] `json:"mirror"`
	Solid    *bool        `json:"solid"`
}

// KitForm is the geometry that a [KitShape] starts from.
type KitForm struct {
	Sphere    float64     `json:"sphere" range:"positive"`
	Ellipsoid geom.Vec3   `json:"ellipsoid" range:"positive"`
	Box       geom.Vec3   `json:"box" range:"positive"`
	Capsule   *Rod        `json:"capsule"`
	Cylinder  *Rod        `json:"cylinder"`
	Cone      *geom.Vec3  `json:"cone" range:"size"`
	Torus     *geom.Vec2  `json:"torus" range:"positive"`
	Lathe     []geom.Vec2 `json:"lathe" count:"2..1000"`
	Tube      []geom.Vec3 `json:"tube" count:"2..1000"`
	Sheet     []geom.Vec3 `json:"sheet" count:"3..1000"`
	Outline   Rings       `json:"outline"`
	Text      *string     `json:"text"`
	Mesh      *string     `json:"mesh"`
	Shapes    Kit         `json:"shapes"`

	Rounded   float64     `json:"rounded" range:"size"`
	Smooth    bool        `json:"smooth"`
	Radius    Some[Girth] `json:"radius"`
	Follow    bool        `json:"follow"`
	Thickness float64     `json:"thickness" range:"positive"`
	Font      string      `json:"font"`
	Size      Size        `json:"size"`
	Up        UpAxis      `json:"up"`
}

var kitFormKeys = []string{"sphere", "ellipsoid", "box", "capsule", "cylinder", "cone", "torus", "lathe", "tube", "sheet", "outline", "text", "mesh", "shapes"}

// Check wants one form, with the keys that go with it.
func (s *KitShape) Check() error {
	n := s.Source
	flat := n.Has("outline") || n.Has("text")
	if err := cmp.Or(
		n.OneOf(kitFormKeys...),
		n.OnlyIf(n.Has("box") || n.Has("cylinder") || flat, "a box, a cylinder, an outline or text", "rounded"),
		n.OnlyIf(n.Has("lathe") || n.Has("tube") || n.Has("outline"), "a lathe, a tube or an outline", "smooth"),
		n.OnlyIf(n.Has("tube"), "a tube", "radius", "follow"),
		n.OnlyIf(n.Has("sheet") || flat, "a sheet, an outline or text", "thickness"),
		n.OnlyIf(n.Has("text"), "text", "font"),
		n.OnlyIf(n.Has("text") || n.Has("mesh"), "text or a mesh", "size"),
		n.OnlyIf(n.Has("mesh"), "a mesh", "up"),
	); err != nil {
		return err
	}
	for _, inner := range [...]Kit{s.Shapes, s.Paint, s.Cut, s.Within} {
		for i := range inner {
			if err := inner[i].Source.OnlyIf(false, "a shape at the top of a kit", "solid"); err != nil {
				return err
			}
		}
	}
	switch {
	case n.Has("tube"):
		if err := n.OneOf("radius"); err != nil {
			return err
		}
	case n.Has("sheet") || flat:
		if err := n.OneOf("thickness"); err != nil {
			return err
		}
	case s.Capsule != nil && s.Capsule.End.Len() < s.Capsule.Radius:
		return n.Get("capsule").Errorf("is shorter than it is thick; a cylinder can be that, and can be rounded")
	}
	if s.Wedge != nil && (*s.Wedge <= 0 || *s.Wedge > 2*math.Pi) {
		return n.Get("wedge").Want("an angle above 0, and up to 360deg")
	}
	return nil
}

// Girth is a radius, which may be zero.
type Girth float64

// Decode implements [document.Decoder].
func (g *Girth) Decode(n *document.Node) error {
	radius, err := n.Number(document.Size)
	*g = Girth(radius)
	return err
}

// Rough is the bumps on a surface.
type Rough struct {
	Depth float64 `json:"depth" range:"size" need:"yes"`
	Size  float64 `json:"size" range:"positive" need:"yes"`
}

// Factors has a number for each axis. It may be written as one for all.
type Factors geom.Vec3

// Decode implements [document.Decoder].
func (f *Factors) Decode(n *document.Node) error {
	if n.IsList() {
		return n.Decode((*geom.Vec3)(f))
	}
	x, err := n.Number(document.Positive)
	*f = Factors{x, x, x}
	return err
}

// Across is the axis that a mirror reverses.
type Across int

// Words implements [document.Choice].
func (Across) Words() []string { return AxisNames }
