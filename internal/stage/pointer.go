package stage

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

// CanGrab implements [display.Sim].
func (s *Stage) CanGrab(at geom.Vec2, reach float64) bool {
	_, ok := s.world.Pick(at, reach)
	return ok
}

// Press implements [display.Sim].
func (s *Stage) Press(pointer int, at geom.Vec2, reach float64) {
	s.Release(pointer)
	if hold, ok := s.world.Pick(at, reach); ok {
		s.grabs[pointer] = s.world.AddGrab(hold, phys2d.GrabDef{})
	} else {
		s.Click(at)
	}
}

// Drag implements [display.Sim].
func (s *Stage) Drag(pointer int, to geom.Vec2) {
	if grab := s.grabs[pointer]; grab.Valid() {
		grab.SetTarget(to)
	}
}

// Release implements [display.Sim].
func (s *Stage) Release(pointer int) {
	if grab := s.grabs[pointer]; grab.Valid() {
		grab.Remove()
	}
	delete(s.grabs, pointer)
}
