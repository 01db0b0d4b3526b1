package stage2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys2d"
)

// up returns the sign of y towards the top of the screen.
func (s *Stage) up() float64 {
	if s.file.YDown() {
		return -1
	}
	return 1
}

// chooseView returns the file's view, or its bounds, or a guess at where things
// will happen.
func (s *Stage) chooseView() geom.Rect {
	world := s.world.Config()
	if view := (geom.Rect{Min: s.file.View.Min, Max: s.file.View.Max}); !view.Empty() {
		return view
	}
	if !world.Bounds.Empty() {
		return world.Bounds.Grow(span(world.Bounds) / 50)
	}

	moving, scenery := s.outlines()
	if len(moving) == 0 {
		moving = scenery
	}
	view := moving.Bounds()
	reach := max(span(view), world.UnitsPerMeter)
	if len(scenery) == 0 {
		return view.Grow(reach * 1.1) // room for a pendulum to swing
	}
	// A floor may run far past all that falls on it.
	gap := view.Center().Dist(clamp(view.Center(), scenery.Bounds()))
	near := view.Grow(gap + max(reach, 10*world.UnitsPerMeter))
	view = view.Union(geom.Rect{Min: clamp(scenery.Bounds().Min, near), Max: clamp(scenery.Bounds().Max, near)})
	return view.Grow(span(view) / 10)
}

// outlines returns points that enclose the static bodies, and all else.
func (s *Stage) outlines() (moving, scenery geom.Polygon) {
	for b := range stage.Valid(s.bodies) {
		if box := b.Shape().Bounds(b.Pose()); b.Kind() == phys2d.Static {
			scenery = append(scenery, box.Min, box.Max)
		} else {
			moving = append(moving, box.Min, box.Max)
		}
	}
	for p := range stage.Valid(s.particles) {
		box := geom.Rect{Min: p.Position(), Max: p.Position()}.Grow(p.Radius())
		moving = append(moving, box.Min, box.Max)
	}
	for spring := range stage.Valid(s.springs) {
		a, b := spring.Ends()
		moving = append(moving, a.Position(), b.Position())
	}
	for j := range stage.Valid(s.joints) {
		moving = append(moving, j.def.At)
	}
	for _, f := range s.fields {
		if f.Now.Kind != phys2d.Wind {
			moving = append(moving, f.Now.Position)
		}
	}
	for w := range stage.Valid(s.waters) {
		if region := w.Def().Region; !region.Empty() {
			scenery = append(scenery, region.Min, region.Max)
		} else if surface, _ := w.Surface(); len(moving) > 0 {
			moving = append(moving, geom.V(moving[0].X, surface.Y))
		}
	}
	return moving, scenery
}

func span(r geom.Rect) float64 { return max(r.Size().X, r.Size().Y) }

func clamp(p geom.Vec2, r geom.Rect) geom.Vec2 {
	return geom.V(min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y))
}
