package scenefile

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/document"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/splat/kit"
)

// Painting is how a kit's shape looks. What it leaves out, it has from the shape that it is in.
type Painting struct {
	Color   *Pattern   `json:"color"`
	Finish  *KitFinish `json:"finish"`
	Opacity *float64   `json:"opacity" range:"share"`
}

// KitFinish is how a flake takes the light, in the order of package splat's constants from Matte.
type KitFinish int

// Words implements [document.Choice].
func (KitFinish) Words() []string { return []string{"matte", "satin", "glossy", "metal", "glowing"} }

// inside returns p, filled in from an outer one.
func (p Painting) inside(outer Painting) Painting {
	return Painting{cmp.Or(p.Color, outer.Color), cmp.Or(p.Finish, outer.Finish), cmp.Or(p.Opacity, outer.Opacity)}
}

func (p Painting) paint() kit.Paint {
	coat := kit.Coat{Color: [3]float32{0.8, 0.8, 0.8}}
	if p.Finish != nil {
		coat.Finish = splat.Matte + splat.Finish(*p.Finish)
	}
	if p.Opacity != nil {
		coat.Clear = float32(1 - *p.Opacity)
	}
	return p.Color.paint(coat)
}

// Pattern is a colour, or some arrangement of other patterns.
type Pattern struct {
	Gradient []Pattern `json:"gradient" count:"2..64"`
	Stripes  []Pattern `json:"stripes" count:"2..64"`
	Checks   []Pattern `json:"checks" count:"2..64"`
	Spots    []Pattern `json:"spots" count:"2..2"`
	Wood     []Pattern `json:"wood" count:"2..64"`
	Marble   []Pattern `json:"marble" count:"2..64"`
	Speckle  []Pattern `json:"speckle" count:"2..64"`

	Size    Factors    `json:"size"`
	From    geom.Vec3  `json:"from"`
	To      geom.Vec3  `json:"to"`
	Along   *geom.Vec3 `json:"along"`
	Twist   int        `json:"twist" range:"-1000..1000"`
	Spacing float64    `json:"spacing" range:"positive"`

	plain Color
}

// Decode implements [document.Decoder].
func (p *Pattern) Decode(n *document.Node) error {
	type inFull Pattern
	if !n.IsMapping() {
		return p.plain.Decode(n)
	}
	if err := cmp.Or(
		n.Decode((*inFull)(p)),
		n.OneOf("gradient", "stripes", "checks", "spots", "wood", "marble", "speckle"),
		n.OnlyIf(n.Has("gradient"), "a gradient", "from", "to"),
		n.AtMostOneOf("gradient", "size"),
		n.OnlyIf(n.Has("stripes") || n.Has("wood"), "stripes or wood", "along"),
		n.OnlyIf(n.Has("stripes"), "stripes", "twist"),
		n.OnlyIf(n.Has("spots"), "spots", "spacing"),
	); err != nil {
		return err
	}
	switch size := n.Get("size"); {
	case p.Gradient != nil && p.From == p.To:
		return n.Errorf("needs from and to, which are different points")
	case p.Along != nil && *p.Along == (geom.Vec3{}):
		return n.Get("along").Errorf("has no direction")
	case size != nil && size.IsList() && p.Checks == nil:
		return size.Want("one number")
	case p.Spacing > 0 && p.Spacing < p.Size.X:
		return n.Get("spacing").Errorf("is less than the size of a spot")
	case p.Gradient == nil && p.Twist == 0:
		return n.OneOf("size")
	}
	return nil
}

// paint returns the pattern, with the finish and the opacity of a coat. No pattern is the coat itself.
func (p *Pattern) paint(coat kit.Coat) kit.Paint {
	if p == nil {
		return func(geom.Vec3) kit.Coat { return coat }
	}
	var paints []kit.Paint
	for _, inner := range slices.Concat(p.Gradient, p.Stripes, p.Checks, p.Spots, p.Wood, p.Marble, p.Speckle) {
		paints = append(paints, inner.paint(coat))
	}
	switch along, size := *cmp.Or(p.Along, &geom.Vec3{Y: 1}), p.Size.X; {
	case p.Gradient != nil:
		return kit.Gradient(p.From, p.To, paints...)
	case p.Stripes != nil:
		return kit.Stripes(along, size, p.Twist, paints...)
	case p.Checks != nil:
		return kit.Checks(geom.Vec3(p.Size), paints...)
	case p.Spots != nil:
		return kit.Spots(size/2, cmp.Or(p.Spacing, 1.5*size), paints[0], paints[1])
	case p.Wood != nil:
		return kit.Wood(along, size, paints...)
	case p.Marble != nil:
		return kit.Marble(size, paints...)
	case p.Speckle != nil:
		return kit.Speckle(size, paints...)
	}
	coat.Color = [3]float32{float32(p.plain.R) / 255, float32(p.plain.G) / 255, float32(p.plain.B) / 255}
	coat.Clear = 1 - (1-coat.Clear)*float32(p.plain.A)/255
	return (*Pattern).paint(nil, coat)
}
