package play

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/backstage"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/drawsand"
	"github.com/jostle/jostle/internal/polygon"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

// Sketch2D is a sketch in the plane. Points and sizes are in its world's units.
//
// What it draws in a frame function lasts for that frame, in front of the world. What it
// draws in the set-up, or on a click or a key, stays, behind the world.
type Sketch2D struct {
	Sketch
	// View is the part of the plane that must be visible. If it is still zero after the set-up,
	// it becomes the world's bounds, or where things will happen, or with nothing shown, 800 by 600.
	View geom.Rect
	// YDown is whether y grows down the screen. It does at first. [Sketch2D.Show] sets it so that
	// things fall downwards; with no gravity, y is down unless the world is in metres.
	YDown bool

	world    *world2
	sand     *drawsand.Plane // nil if there is none
	canvas   canvas[*display.List]
	pointers pointers[geom.Vec2]
}

// Show has something stepped and drawn for each frame. Call it in the set-up, with:
//
//   - a *phys2d.World, whose things get colours and can be dragged;
//   - or a *scene.Scene2D, which plays as its file says, and whose world may be added to;
//   - and a *sand.World2D, which is stepped after either.
func (s *Sketch2D) Show(thing any) {
	s.inSetUp("Show", isNil(thing))
	switch t := thing.(type) {
	case *phys2d.World:
		s.world.replace(t, nil)
		config := t.Config()
		s.YDown = config.Gravity.Y > 0 || config.Gravity.Y == 0 && config.UnitsPerMeter > 1
	case *sand.World2D:
		onlyOne("sand", s.sand != nil)
		if s.sand = (&drawsand.Plane{World: t}); !s.world.given {
			s.YDown = t.Gravity().Y >= 0
		}
	default:
		stage, ok := backstage.Stage(thing).(stage2)
		if !ok {
			refuse("a Sketch2D shows a *phys2d.World, a *scene.Scene2D or a *sand.World2D, not a %T", thing)
		}
		s.world.replace(stage.World(), stage)
		var first display.List
		stage.Draw(&first)
		s.View, s.YDown = first.View, first.YDown
	}
}

// Paint colours things of the world. Each is a handle, or a slice of bodies or of soft bodies.
// "none" hides a thing. A cloth is drawn as a net until it is painted.
func (s *Sketch2D) Paint(color Color, things ...any) {
	for _, thing := range things {
		if !s.world.painter.Paint(thing, color.parsed()) {
			refuse("Paint takes things of a phys2d.World, such as a Body, not a %T", thing)
		}
	}
}

// Pointer returns where the mouse, a pen or a finger last was. Until one comes, it is the middle of the view.
func (s *Sketch2D) Pointer() geom.Vec2 { return s.pointers.last }

// OnClick has f called when a pointer is pressed where there is nothing to drag.
func (s *Sketch2D) OnClick(f func(at geom.Vec2)) { s.pointers.addClick(&s.Sketch, f) }

// WhilePressed has f called in each frame, for each pointer that was pressed where there was
// nothing to drag and is still down.
func (s *Sketch2D) WhilePressed(f func(at geom.Vec2)) { s.pointers.addPressed(&s.Sketch, f) }

// Circle draws a disc.
func (s *Sketch2D) Circle(color Color, center geom.Vec2, radius float64) {
	s.draw(color, func(l *display.List, c display.Color) { l.Disc(center, radius, display.Style{Fill: c}) })
}

// Box draws an upright rectangle about a point.
func (s *Sketch2D) Box(color Color, center geom.Vec2, width, height float64) {
	a, b := geom.V(width, height).Scale(0.5), geom.V(width, -height).Scale(0.5)
	s.Polygon(color, center.Sub(a), center.Add(b), center.Add(a), center.Sub(b))
}

// Line draws a line through points. It is never thinner than a pixel, so a width of 0 is a hairline.
func (s *Sketch2D) Line(color Color, width float64, points ...geom.Vec2) {
	points = slices.Clone(points)
	s.draw(color, func(l *display.List, c display.Color) { l.Polyline(points, width, c) })
}

// Polygon fills a polygon, which need not be convex.
func (s *Sketch2D) Polygon(color Color, corners ...geom.Vec2) {
	corners = slices.Clone(corners)
	s.draw(color, func(l *display.List, c display.Color) { l.Polygon(corners, 0, display.Style{Fill: c}) })
}

// Outline fills an outline, such as a drawing or large text from package outline.
func (s *Sketch2D) Outline(color Color, o geom.Outline) {
	o = polygon.Copy(nil, o, func(p geom.Vec2) geom.Vec2 { return p })
	s.draw(color, func(l *display.List, c display.Color) { l.Region(o, 0, display.Style{Fill: c}) })
}

// Text writes one line of small text, centred on a point, in front of everything.
func (s *Sketch2D) Text(color Color, at geom.Vec2, text string) {
	s.draw(color, func(l *display.List, c display.Color) { l.Label(at, text, c) })
}

func (s *Sketch2D) draw(color Color, mark func(*display.List, display.Color)) {
	c := color.parsed()
	s.canvas.add(&s.Sketch, func(l *display.List) { mark(l, c) })
}
