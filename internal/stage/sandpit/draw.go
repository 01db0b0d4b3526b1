package sandpit

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/drawsand"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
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
}

// Draw shows the grains, the walls and the glass.
func (s *Space) Draw(l *display.List3) {
	look := &s.look
	if look.World == nil {
		look.World, look.glass = s.sand, s.drawnGlass()
		look.Grains().SetWalls(stage.ColorOr(s.spec.WallColor, stone), func(at geom.Vec3) bool { return s.sand.WallAt(at) && s.inside.has(at) })
	}
	frame := s.Pose()
	l.ShowSand(look.Grains(), frame.Position, frame.Rotation)
	if tint := s.spec.Glass; tint == nil || tint.A > 0 {
		a := &s.spec.Container
		l.Glass(look.glass, frame.ToWorld(a.At), a.Rotation.Then(frame.Rotation), stage.ColorOr(tint, display.Color{}))
	}
	s.drawCaption(&l.Heading)
}

// drawnGlass returns the container's shape, before it is placed. It stands clear of the corners of the grains.
func (s *Space) drawnGlass() *display.Model {
	a, cell := &s.spec.Container, s.sand.CellSize()
	switch {
	case !a.HasShape():
		return display.NewGlassBox(geom.Box(s.extent).Grow(cell / 10))
	case a.Box.X > 0 && a.Rounded == 0:
		return display.NewGlassBox(geom.Box{Min: a.Box.Scale(-0.5), Max: a.Box.Scale(0.5)}.Grow(cell / 10))
	case a.Mesh != "":
		return display.NewGlass(a.Model())
	case a.Figure() != nil:
		surface, _ := prism(a.Figure().Outline, a.Thickness+cell/5) // it has been made once already
		return display.NewGlass(surface)
	case a.Hourglass != nil:
		end := a.Hourglass.Height/2 + cell/10
		profile := []geom.Vec2{{Y: -end}}
		for _, point := range bulbs(a.Hourglass) {
			profile = append(profile, geom.V(point.X+0.8*cell, point.Y*2*end/a.Hourglass.Height))
		}
		return display.NewRoundGlass(append(profile, geom.Vec2{Y: end}))
	}
	shape := s.shapeOf(&scenefile.Solid{Convex3: a.Convex3})
	size := shape.Bounds(phys3d.Pose{}).Size()
	var surface geom.Mesh
	for part := range shape.Parts() {
		surface = part.Mesh().Rotate(part.Pose().Rotation).Translate(part.Pose().Position)
	}
	return display.NewGlass(surface.Scale(1+1.5*cell/size.X, 1+1.5*cell/size.Y, 1+1.5*cell/size.Z))
}
