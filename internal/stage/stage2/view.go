package stage2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/draw/draw2"
)

// up returns the sign of y towards the top of the screen.
func (s *Stage) up() float64 {
	if s.file.YDown() {
		return -1
	}
	return 1
}

// chooseView returns the file's view, or else the one that suits its world.
func (s *Stage) chooseView() geom.Rect {
	if view := (geom.Rect{Min: s.file.View.Min, Max: s.file.View.Max}); !view.Empty() {
		return view
	}
	if s.sand != nil && s.world.Config().Bounds.Empty() {
		return s.sand.Reach().Grow(s.sand.Reach().Size().Len() / 20)
	}
	return draw2.GuessView(s.world)
}
