package draw2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

// GuessView returns a view of a world's bounds, or with none, of where things will happen.
func GuessView(w *phys2d.World) geom.Rect {
	world := w.Config()
	if !world.Bounds.Empty() {
		return world.Bounds.Grow(span(world.Bounds) / 50)
	}

	moving, scenery := outlines(w)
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
func outlines(w *phys2d.World) (moving, scenery geom.Polygon) {
	for b := range w.Bodies() {
		if box := b.Shape().Bounds(b.Pose()); b.Kind() == phys2d.Static {
			scenery = append(scenery, box.Min, box.Max)
		} else {
			moving = append(moving, box.Min, box.Max)
		}
	}
	for p := range w.Particles() {
		box := geom.Rect{Min: p.Position(), Max: p.Position()}.Grow(p.Radius())
		moving = append(moving, box.Min, box.Max)
	}
	for spring := range w.Springs() {
		a, b := spring.Ends()
		moving = append(moving, a.Position(), b.Position())
	}
	for j := range w.Joints() {
		a, _ := j.Ends()
		moving = append(moving, a.Position())
	}
	for f := range w.Fields() {
		if def := f.Def(); def.Kind == phys2d.Attractor || def.Kind == phys2d.Repulsor {
			moving = append(moving, def.Position)
		}
	}
	for water := range w.Waters() {
		if region := water.Def().Region; !region.Empty() {
			scenery = append(scenery, region.Min, region.Max)
		} else if surface, _ := water.Surface(); len(moving) > 0 {
			moving = append(moving, geom.V(moving[0].X, surface.Y))
		}
	}
	return moving, scenery
}

func span(r geom.Rect) float64 { return max(r.Size().X, r.Size().Y) }

func clamp(p geom.Vec2, r geom.Rect) geom.Vec2 {
	return geom.V(min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y))
}
