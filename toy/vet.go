package toy

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/vet"
	"github.com/jostle/jostle/splat"
)

// vetDef checks the numbers and the names of a definition, and lists its parts and controls.
func (t *Toy) vetDef() error {
	def := &t.def
	c := vet.Check{Package: "toy", Call: "New"}
	c.Share("Softness", def.Softness)
	c.OrDefault("Reach", def.Reach, 1, 50, 0)
	if n := len(def.Pieces); n >= splat.MaxParts {
		c.Fail("the number of pieces", n, fmt.Sprintf("at most %d", splat.MaxParts-1))
		return c.Err
	}

	body := Piece{Name: BodyName, Splats: def.Splats, Mesh: def.Mesh, Solid: def.Solid, Material: def.Material, Upright: def.Upright}
	t.named = map[string]*part{}
	for i, piece := range slices.Concat([]Piece{body}, def.Pieces) {
		p := &part{Piece: piece, index: i, parent: t.named[cmp.Or(piece.Parent, BodyName)]}
		c.Call = "New: " + p.title()
		if i > 0 && p.parent == nil {
			c.Fail("Parent", fmt.Sprintf("%q", p.Parent), "the name of an earlier piece")
		}
		if t.named[p.Name] != nil {
			c.Fail("Name", "taken", "one that no other part has")
		}
		p.vet(&c)
		t.enrol(p)
	}

	for _, each := range def.Controls {
		c.Call = fmt.Sprintf("New: control %q", each.Name)
		if each.Name == "" || t.control(each.Name) != nil {
			c.Fail("Name", "empty or taken", "one that no other control has")
		}
		t.controls = append(t.controls, newControl(&c, each))
	}
	return c.Err
}

// title names one of a list in a message.
func title(kind, name string, index int) string {
	if name == "" {
		return fmt.Sprintf("%s %d", kind, index+1)
	}
	return fmt.Sprintf("%s %q", kind, name)
}

func (p *part) title() string {
	if p.index == 0 {
		return "the body"
	}
	return title("piece", p.Name, p.index-1)
}

func (p *part) vet(c *vet.Check) {
	c.Material(&p.Material)
	c.Within("Hover", p.Hover, 0, 2)
	vetSplats(c, p.Splats)

	j := &p.Joint
	vet.UpTo(c, "Joint.Kind", j.Kind, Break)
	vet.UpTo(c, "Joint.Detents", j.Detents, 360)
	if !fit(j.At.point) {
		c.Fail("Joint.At", j.At.point, vet.FitWanted)
	}
	if !fit(j.Axis) {
		c.Fail("Joint.Axis", j.Axis, vet.FitWanted)
	}
	c.Within("Joint.Limits.Max", j.Limits.Max, c.Number("Joint.Limits.Min", j.Limits.Min), vet.MaxSize)
	c.Number("Joint.Start", j.Start)
	c.Within("Joint.Spring.Hertz", j.Spring.Hertz, 0, 100)
	c.Within("Joint.Spring.DampingRatio", j.Spring.DampingRatio, 0, 100)
	c.Number("Joint.Spring.Rest", j.Spring.Rest)
	c.Optional("Joint.Friction", j.Friction, 0, 1000)
	c.Optional("Joint.Drag", j.Drag, 0, 1/dt)
	c.Within("Joint.Stick", j.Stick, 0, 10)
	switch {
	case j.Kind == Loose && *j != JointDef{}:
		c.Fail("Joint.Kind", "left out", "a kind, as the joint has other fields set")
	case j.Kind != Dial && j.Detents != 0:
		c.Fail("Joint.Detents", j.Detents, "0, as only a dial has them")
	case j.Kind != Slider && (j.Stick != 0 || j.ComesOut):
		c.Fail("Joint.Stick or ComesOut", "set", "neither, as only a slider has them")
	case j.Kind != Hinge && j.Kind != Slider && math.Abs(j.Limits.Min)+math.Abs(j.Limits.Max) != 0:
		c.Fail("Joint.Limits", j.Limits, "none, as only a hinge or a slider has them")
	}
}

func vetSplats(c *vet.Check, cloud splat.Cloud) {
	for i := range cloud.Splats {
		if at := cloud.Splats[i].Center(); !fit(at) {
			c.Fail(fmt.Sprintf("the position of splat %d", i), at, vet.FitWanted)
			return
		}
	}
}

func fit(v geom.Vec3) bool { return vet.Fit(v.X, v.Y, v.Z) }
