package main

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/jostle/jostle/examples/smash/game"
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

// A canvas paints Jostle's outlines with Ebitengine. Bodies, jellies and text all give one.
type canvas struct {
	screen *ebiten.Image
	offset geom.Vec2
}

func (c canvas) fill(o geom.Outline, at phys2d.Pose, paint color.Color, opacity float64) {
	vector.FillPath(c.screen, c.path(o, at), nil, painted(paint, opacity))
}

func (c canvas) stroke(o geom.Outline, at phys2d.Pose, paint color.Color, opacity float64) {
	pen := vector.StrokeOptions{Width: 1.5, LineJoin: vector.LineJoinBevel}
	vector.StrokePath(c.screen, c.path(o, at), &pen, painted(paint, opacity))
}

// written keeps the outlines of words, which are slow to make in every frame.
var written = map[string]geom.Outline{}

func (c canvas) write(words string, size, x, y float64, paint color.Color) {
	if written[words] == nil {
		written[words] = game.Text(words, size)
	}
	c.fill(written[words], phys2d.Pose{Position: geom.V(x, y)}, paint, 1)
}

func (c canvas) path(o geom.Outline, at phys2d.Pose) *vector.Path {
	var path vector.Path
	for _, ring := range o.Rings() {
		draw := path.MoveTo
		for _, point := range ring {
			p := at.ToWorld(point).Add(c.offset)
			draw(float32(p.X), float32(p.Y))
			draw = path.LineTo
		}
		path.Close()
	}
	return &path
}

func painted(paint color.Color, opacity float64) *vector.DrawPathOptions {
	options := &vector.DrawPathOptions{AntiAlias: true}
	options.ColorScale.ScaleWithColor(paint)
	options.ColorScale.ScaleAlpha(float32(opacity))
	return options
}
