package play

import (
	"slices"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/backstage"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/drawsand"
	"github.com/jostle/jostle/phys3d"
	"github.com/jostle/jostle/sand"
)

// Sketch3D is a sketch in space. Points and sizes are in its world's units. Up is against
// gravity, or +y. The user can move the camera.
//
// What it draws in a frame function lasts for that frame. What it draws in the set-up, or
// on a click or a key, stays.
type Sketch3D struct {
	Sketch
	// View is the part of space that the camera shows at first. If it is still zero after the
	// set-up, it becomes the world's bounds, or where things will happen; a scene keeps its own view.
	View geom.Box
	// Eye is where the camera stands at first. Zero means in front, a little above and to the right.
	Eye geom.Vec3

	world    *world3
	sand     *drawsand.Space // nil if there is none
	canvas   canvas[*display.List3]
	pointers pointers[geom.Vec3]
}

// Show has something stepped and drawn for each frame. Call it in the set-up, with:
//
//   - a *phys3d.World, whose things get colours and can be dragged, and whose bounds have a ground;
//   - or a *scene.Scene3D, which plays as its file says, and whose world may be added to;
//   - or a *scene.ToyScene;
//   - and a *sand.World3D, which is drawn in a glass box, without its walls.
func (s *Sketch3D) Show(thing any) {
	s.inSetUp("Show", isNil(thing))
	switch t := thing.(type) {
	case *phys3d.World:
		s.world.replace(t, nil)
	case *sand.World3D:
		onlyOne("sand", s.sand != nil)
		s.sand = &drawsand.Space{World: t}
	default:
		switch stage := backstage.Stage(thing).(type) {
		case toyStage:
			s.world.replace(s.world.World, stage)
		case stage3:
			s.world.replace(stage.World(), stage)
		default:
			refuse("a Sketch3D shows a *phys3d.World, a *scene.Scene3D, a *scene.ToyScene or a *sand.World3D, not a %T", thing)
		}
	}
}

// Paint colours things of the world. Each is a handle, or a slice of bodies or
// of soft bodies. "none" hides a thing.
func (s *Sketch3D) Paint(color Color, things ...any) {
	for _, thing := range things {
		if !s.world.painter.Paint(thing, color.parsed()) {
			refuse("Paint takes things of a phys3d.World, such as a Body, not a %T", thing)
		}
	}
}

// Pointer returns what the mouse, a pen or a finger last pointed at: a place on a body or on the
// ground, or else abreast of the middle of the view. Until one comes, it is that middle.
func (s *Sketch3D) Pointer() geom.Vec3 { return s.pointers.last }

// OnClick has f called on a click or a tap where there is nothing to drag. The place is as for [Sketch3D.Pointer].
func (s *Sketch3D) OnClick(f func(at geom.Vec3)) { s.pointers.addClick(&s.Sketch, f) }

// WhilePressed has f called in each frame, for each pointer that was pressed where there was
// nothing to drag and is still down. Such pointers then no longer turn the camera.
func (s *Sketch3D) WhilePressed(f func(at geom.Vec3)) { s.pointers.addPressed(&s.Sketch, f) }

// Sphere draws a ball.
func (s *Sketch3D) Sphere(color Color, center geom.Vec3, radius float64) {
	s.draw(color, func(l *display.List3, look display.Look) { l.Sphere(center, geom.Rotation{}, radius, look) })
}

// Box draws an upright block about a point.
func (s *Sketch3D) Box(color Color, center geom.Vec3, width, height, depth float64) {
	s.draw(color, func(l *display.List3, look display.Look) {
		l.Box(center, geom.Rotation{}, geom.V3(width, height, depth), look)
	})
}

// Line draws a line through points. It is never thinner than a pixel, so a width of 0 is a hairline.
func (s *Sketch3D) Line(color Color, width float64, points ...geom.Vec3) {
	points = slices.Clone(points)
	s.draw(color, func(l *display.List3, look display.Look) { l.Polyline(points, width, look.Color) })
}

// Polygon fills a polygon, which must be convex.
func (s *Sketch3D) Polygon(color Color, corners ...geom.Vec3) {
	fan := geom.Mesh{Points: corners}
	for i := 2; i < len(corners); i++ {
		fan.Triangles = append(fan.Triangles, [3]int{0, i - 1, i})
	}
	s.Mesh(color, fan)
}

// Mesh draws a smooth surface, from both sides.
func (s *Sketch3D) Mesh(color Color, m geom.Mesh) {
	m = geom.Mesh{Points: slices.Clone(m.Points), Triangles: slices.Clone(m.Triangles)}
	s.draw(color, func(l *display.List3, look display.Look) { l.Surface(display.Surface{Mesh: m}, look) })
}

// Text writes one line of small text, centred on a point, in front of everything.
func (s *Sketch3D) Text(color Color, at geom.Vec3, text string) {
	s.draw(color, func(l *display.List3, look display.Look) { l.Label(at, text, look.Color) })
}

func (s *Sketch3D) draw(color Color, mark func(*display.List3, display.Look)) {
	look := display.Look{Color: color.parsed()}
	s.canvas.add(&s.Sketch, func(l *display.List3) { mark(l, look) })
}
