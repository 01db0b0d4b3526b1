package stage3

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/phys3d"
)

// chooseView sets the camera: as the file says, or to see the bounds, or a guess at
// where things will happen.
func (s *Stage) chooseView() {
	spec := &s.file.View
	if s.area = (geom.Box{Min: spec.Min, Max: spec.Max}); s.area.Empty() {
		s.area = s.guessView()
	}
	s.view = spec.Showing(s.area, display.View{Up: s.up})
	s.eye = s.view.Eye
}

// inView returns a box that about fills the picture, to scatter streaks in.
func (s *Stage) inView() geom.Box {
	if bounds := s.world.Config().Bounds; !bounds.Empty() {
		return bounds
	}
	return geom.BoxAround(s.view.Target).Grow(0.45 * s.view.Eye.Dist(s.view.Target))
}

func (s *Stage) guessView() geom.Box {
	world := s.world.Config()
	if !world.Bounds.Empty() {
		return world.Bounds
	}
	moving, scenery := s.outlines()
	if len(moving) == 0 {
		moving = scenery
	}
	view := geom.BoxAround(moving...)
	if ground, ok := s.ground(); ok {
		scenery = append(scenery, view.Center().Add(s.up.Scale(ground-view.Center().Dot(s.up))))
	}
	for w := range stage.Valid(s.waters) {
		pivot, up := w.Surface()
		if region := w.Def().Region; !region.Empty() {
			scenery = append(scenery, region.Min, region.Max)
		} else {
			scenery = append(scenery, view.Center().Add(up.Scale(pivot.Sub(view.Center()).Dot(up))))
		}
	}
	reach := max(span(view), world.UnitsPerMeter)
	if len(scenery) == 0 {
		return view.Grow(reach / 2) // room for a pendulum to swing
	}
	// Scenery may run far past all that falls on it.
	all := geom.BoxAround(scenery...)
	near := view.Grow(view.Center().Dist(clamp(view.Center(), all)) + reach/2)
	view = view.Union(geom.Box{Min: clamp(all.Min, near), Max: clamp(all.Max, near)})
	return view.Grow(max(span(view), world.UnitsPerMeter) / 20)
}

// outlines returns points that enclose the static bodies but for the floor, and all else.
func (s *Stage) outlines() (moving, scenery []geom.Vec3) {
	for b := range stage.Valid(s.bodies) {
		switch box := b.Shape().Bounds(b.Pose()); {
		case b == s.floor:
		case b.Kind() == phys3d.Static:
			scenery = append(scenery, box.Min, box.Max)
		default:
			moving = append(moving, box.Min, box.Max)
		}
	}
	for p := range s.world.Particles() {
		box := geom.BoxAround(p.Position()).Grow(p.Radius())
		moving = append(moving, box.Min, box.Max)
	}
	for spring := range s.world.Springs() {
		a, b := spring.Ends()
		moving = append(moving, a.Position(), b.Position())
	}
	for j := range s.world.Joints() {
		a, _ := j.Ends()
		moving = append(moving, a.Position())
	}
	for _, f := range s.fields {
		if f.Now.Kind != phys3d.Wind {
			moving = append(moving, f.Now.Position)
		}
	}
	return moving, scenery
}

// ground returns the height, along up, of the floor, or with none, of the bottom of the bounds.
func (s *Stage) ground() (height float64, ok bool) {
	if s.floor != nil && s.floor.Valid() {
		return s.floor.Position().Dot(s.up), true
	}
	bounds := s.world.Config().Bounds
	level := max(math.Abs(s.up.X), math.Abs(s.up.Y), math.Abs(s.up.Z)) == 1
	return min(bounds.Min.Dot(s.up), bounds.Max.Dot(s.up)), level && !bounds.Empty()
}

func span(b geom.Box) float64 { return max(b.Size().X, b.Size().Y, b.Size().Z) }

func clamp(p geom.Vec3, b geom.Box) geom.Vec3 {
	return geom.V3(min(max(p.X, b.Min.X), b.Max.X), min(max(p.Y, b.Min.Y), b.Max.Y), min(max(p.Z, b.Min.Z), b.Max.Z))
}
