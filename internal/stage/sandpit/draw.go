package sandpit

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/drawsand"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
)

var stone = display.Color{R: 0x5d, G: 0x67, B: 0x80, A: 0xff}

// look2 is what a [Plane] keeps from frame to frame.
type look2 struct {
	drawsand.Plane
	glass        geom.Outline
	wallsChanged bool
}

// Draw paints the container, and then the grains and the walls.
func (p *Plane) Draw(l *display.List) {
	look := &p.look
	if look.World == nil {
		look.World, look.glass, look.wallsChanged = p.sand, p.drawnGlass(), true
	}
	if look.wallsChanged {
		isWall := func(at geom.Vec3) bool { return p.sand.WallAt(geom.V(at.X, at.Y)) && p.inside.has(at) }
		look.Grains().SetWalls(stage.ColorOr(p.spec.WallColor, stone), isWall)
		look.wallsChanged = false
	}
	if tint := stage.ColorOr(p.spec.Glass, display.Mist); tint.A > 0 && look.glass != nil {
		l.Region(look.glass, p.sand.CellSize()/2+2*l.Unit(), display.Style{Fill: tint.Fade(0.1), Stroke: tint.Fade(0.6)})
	}
	l.ShowSand(look.Grains())
}

// drawnGlass returns the outline of the container's shape, or nil if the bounds stand for it.
func (p *Plane) drawnGlass() geom.Outline {
	switch a, box := p.spec.Container, p.extent; {
	case a == nil:
		return nil
	case a.HasShape():
		f, _ := p.figureOf(a, geom.Vec2{}) // it has been placed there already
		return f.Outline
	default:
		return geom.Outline{{Boundary: geom.Polygon{box.Min, geom.V(box.Max.X, box.Min.Y), box.Max, geom.V(box.Min.X, box.Max.Y)}}}
	}
}

// DrawOver paints what goes over the bodies too.
func (p *Plane) DrawOver(l *display.List) {
	p.drawFlashes(l)
	p.drawBrushes(l)
	p.drawCaption(&l.Heading)
}

// look3 is what a [Space] keeps from frame to frame.
type look3 struct {
	drawsand.Space
	glass *display.Model
	turn  geom.Rotation // of the glass
}

// Draw shows the grains, the walls and the glass.
func (s *Space) Draw(l *display.List3) {
	look := &s.look
	if look.World == nil {
		look.World = s.sand
		look.glass, look.turn = s.drawnGlass()
		look.Grains().SetWalls(stage.ColorOr(s.spec.WallColor, stone), func(at geom.Vec3) bool { return s.sand.WallAt(at) && s.inside.has(at) })
	}
	frame := s.Pose()
	l.ShowSand(look.Grains(), frame.Position, frame.Rotation)
	if tint := s.spec.Glass; tint == nil || tint.A > 0 {
		a := &s.spec.Container
		l.Glass(look.glass, frame.ToWorld(a.At), look.turn.Then(a.Rotation.Rotation).Then(frame.Rotation), stage.ColorOr(tint, display.Color{}))
	}
	s.drawCaption(&l.Heading)
}

// drawnGlass returns the container's shape, and the way to turn that before it is placed.
func (s *Space) drawnGlass() (*display.Model, geom.Rotation) {
	a, cell := &s.spec.Container, s.sand.CellSize()
	var turn geom.Rotation
	switch rod := a.Cylinder; {
	case !a.HasShape():
		return display.NewGlassBox(geom.Box(s.extent).Grow(cell / 10)), turn
	case a.Box.X > 0 && a.Rounded == 0:
		return display.NewGlassBox(geom.Box{Min: a.Box.Scale(-0.5), Max: a.Box.Scale(0.5)}.Grow(cell / 10)), turn
	case a.Mesh != "":
		return display.NewGlass(a.Model()), turn
	case a.Figure() != nil:
		surface, _ := prism(a.Figure().Outline, a.Thickness+cell/5) // it has been made once already
		return display.NewGlass(surface), turn
	case a.Hourglass != nil:
		return drawnRound(bulbs(a.Hourglass), cell), turn
	case a.Sphere > 0:
		const facets = 36
		var side []geom.Vec2
		for i := 1; i < facets; i++ {
			side = append(side, geom.Polar(a.Sphere, math.Pi*(float64(i)/facets-0.5)))
		}
		return drawnRound(side, cell), turn
	case rod != nil && a.Rounded == 0:
		half := rod.End.Len()
		return drawnRound([]geom.Vec2{{X: rod.Radius, Y: -half}, {X: rod.Radius, Y: half}}, cell), geom.TurnBetween(geom.Vec3{Y: 1}, rod.End)
	}
	var surface geom.Mesh
	for part := range s.shapeOf(&scenefile.Solid{Convex3: a.Convex3}).Parts() {
		surface = part.Mesh().Rotate(part.Pose().Rotation).Translate(part.Pose().Position)
	}
	return display.NewGlass(surface), turn
}

// drawnRound returns the glass that a side sweeps round y, closed at both ends. It is
// wider by half a cell, as the grains are.
func drawnRound(side []geom.Vec2, cell float64) *display.Model {
	profile := []geom.Vec2{{Y: side[0].Y}}
	for _, point := range side {
		profile = append(profile, geom.V(point.X+cell/2, point.Y))
	}
	return display.NewRoundGlass(append(profile, geom.Vec2{Y: side[len(side)-1].Y}))
}
