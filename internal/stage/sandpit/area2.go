package sandpit

import (
	"cmp"
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/figure"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

type place2 = place[geom.Vec2, sand.Region2D]

func (*Plane) box(b scenefile.Span[geom.Vec2]) sand.Region2D { return sand.Rect(b) }

func (*Plane) ball(center geom.Vec2, radius float64) sand.Region2D {
	return sand.Circle(center, radius)
}

// locate finds where an area is, with its shapes moved by an offset.
func (p *Plane) locate(a *scenefile.Area2, offset geom.Vec2) (at place2, err error) {
	if a.HasShape() {
		shape, err := p.figureOf(a, offset)
		if err != nil {
			return at, err
		}
		at = place2{region: sand.Outline(shape.Outline), box: shape.Outline.Bounds()}
	}
	at = p.confine(&a.Area, at)
	at.offset = offset
	for i := range a.Except {
		hole, err := p.locate(&a.Except[i], offset)
		if err != nil {
			return at, err
		}
		at.region = at.region.Except(hole.region)
	}
	return at, nil
}

// figureOf returns an area's shape, in its place and moved by an offset.
func (p *Plane) figureOf(a *scenefile.Area2, offset geom.Vec2) (f figure.Figure, err error) {
	switch {
	case a.Figure() != nil:
		f = *a.Figure()
	case a.Hourglass != nil:
		ring := bulbs(a.Hourglass)
		for _, point := range slices.Backward(ring) {
			ring = append(ring, geom.V(-point.X, point.Y))
		}
		f.Outline = geom.Outline{{Boundary: ring}}
	default:
		shape := p.shapeOf(&a.Form2)
		f.Outline, err = shape.Outline(phys2d.Pose{}), shape.Err()
	}
	f = f.Map(phys2d.Pose{Position: a.At.Add(offset), Angle: float64(a.Angle)}.ToWorld)
	box := f.Outline.Bounds()
	return f, cmp.Or(stage.Blame(a.Source, err), checkReach(a.Source, scenefile.Span[geom.Vec2](box)))
}

// fillAt fills the place of a fill. A drawing keeps its colours.
func (p *Plane) fillAt(at place2, spec *scenefile.Fill2) {
	if spec.Figure() == nil || len(spec.Color) > 0 {
		p.fill(at, &spec.Fill)
		return
	}
	f, _ := p.figureOf(&spec.Area2, at.offset) // it has been placed there already
	for _, paint := range slices.Backward(slices.Concat([]figure.Paint{{Outline: f.Outline, Color: f.Color}}, f.Art)) {
		def := defOf(&spec.Grains, 0)
		if paint.Color.A > 0 {
			def.Color = opaque(paint.Color)
		}
		if paint.Color.A == 0 || paint.Color.A >= 0x80 { // what is fainter is a tint on something else
			p.world.Fill(sand.Outline(paint.Outline).Within(at.region), def)
		}
	}
}
