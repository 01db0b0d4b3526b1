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
	return holds
}

// Drag implements [display.Sim2].
func (s *Stage) Drag(p hands.Pointer, to geom.Vec2) { s.hands.Drag(p, to) }

// Release implements [display.Sim2].
func (s *Stage) Release(p hands.Pointer, at geom.Vec2) hands.Gesture { return s.hands.Release(p, at) }

// Cancel implements [display.Sim].
func (s *Stage) Cancel(pointer int) { s.hands.Cancel(pointer) }
