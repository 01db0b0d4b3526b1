package toystage

import (
	"cmp"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/stage"
)

// A capture has its light in it already, and looks best in a room that is neutral and not too dark.
var (
	backdrop = display.Color{R: 0x2b, G: 0x2d, B: 0x33, A: 0xff}
	table    = display.Color{R: 0x6b, G: 0x6a, B: 0x6c, A: 0xff}
)

// Draw implements [display.Sim3].
func (s *Stage) Draw(l *display.List3) {
	s.DrawHeading(&l.Heading)
	s.drawSliders(&l.Heading)
	l.View, l.Sounds, l.Background = s.view, s.sounds, cmp.Or(l.Background, backdrop)
	l.Ground = display.Ground{Height: s.toy.Area().Min.Y, Color: stage.ColorOr(s.file.Floor.Color, table)}
	l.ShowSplats(s.toy.Model(), s.toy.Pose())
	s.DrawLabels(l)
}

// chooseView looks from the front, and from higher the flatter the toy is. To show the toy large,
// it shows not all of the play area, but wherever in that the toy's middle can be.
func (p *plan) chooseView() display.View {
	spec, t := &p.file.View, p.original
	shown, size := geom.Box{Min: spec.Min, Max: spec.Max}, t.Bounds().Size()
	if shown.Empty() {
		area, inset := t.Area(), size.Scale(0.5).Add(geom.V3(1, 1, 1).Scale(0.1*t.Radius())) // the view has a margin
		shown = geom.BoxAround(area.Min.Add(inset), area.Max.Sub(inset)).Union(t.Bounds())
	}
	flatness := size.Z / (size.Y + size.Z)
	return spec.Showing(shown, display.View{Eye: geom.V3(0.25, 0.25+0.6*flatness*flatness, 1), FieldOfView: 28 * math.Pi / 180})
}
