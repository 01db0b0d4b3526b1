package stage2

import (
	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
)

// CanGrab implements [display.Sim2].
func (s *Stage) CanGrab(at geom.Vec2, reach float64) bool { return s.hands.CanGrab(at, reach) }

// Press implements [display.Sim2].
func (s *Stage) Press(p hands.Pointer, at geom.Vec2, reach float64) bool {
	holds := s.hands.Press(p, at, reach)
	if !holds {
		s.ClickAt(at)
	}
	return holds || s.sand != nil && s.sand.Press(p.ID, at)
}

// Drag implements [display.Sim2].
func (s *Stage) Drag(p hands.Pointer, to geom.Vec2) {
	if s.hands.Drag(p, to); s.sand != nil {
		s.sand.Drag(p.ID, to)
	}
}

// Release implements [display.Sim2].
func (s *Stage) Release(p hands.Pointer, at geom.Vec2) hands.Gesture {
	if s.sand != nil {
		s.sand.Drag(p.ID, at)
		s.sand.Lift(p.ID)
	}
	return s.hands.Release(p, at)
}

// Cancel implements [display.Sim].
func (s *Stage) Cancel(pointer int) {
	if s.hands.Cancel(pointer); s.sand != nil {
		s.sand.Lift(pointer)
	}
}
