package stage3

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/draw/draw3"
)

// chooseView sets the camera: as the file says, or to see the bounds, or a guess at
// where things will happen.
func (s *Stage) chooseView() {
	spec := &s.file.View
	if s.area = (geom.Box{Min: spec.Min, Max: spec.Max}); s.area.Empty() {
		s.area = s.guessArea()
	}
	s.view = spec.Showing(s.area, display.View{Up: s.up})
	s.eye = s.view.Eye
}

// guessArea takes in any sand, and leaves out an empty world.
func (s *Stage) guessArea() geom.Box {
	switch {
	case s.sand == nil:
		return s.room().GuessArea()
	case len(s.file.Bodies)+len(s.file.Particles)+len(s.file.SoftBodies) == 0:
		return s.sand.Reach()
	}
	return s.room().GuessArea().Union(s.sand.Reach())
}

// room returns the world's surroundings as they are now.
func (s *Stage) room() draw3.Room {
	r := draw3.Room{World: s.world, Up: s.up, Area: s.area, View: s.view}
	if s.floor != nil {
		r.Floor = s.floor.Body
	}
	return r
}
