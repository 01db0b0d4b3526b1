package toystage

import "github.com/jostle/jostle/hands"

// CanGrab implements [display.Sim3].
func (s *Stage) CanGrab(r hands.Ray) bool { return s.toy.CanGrab(r) }

// Press implements [display.Sim3].
func (s *Stage) Press(p hands.Pointer, r hands.Ray) bool {
	holds := s.toy.Press(p, r)
	if !holds {
		s.toy.Cancel(p.ID) // no more is heard of it, unless as a click
	}
	return holds
}

// Drag implements [display.Sim3].
func (s *Stage) Drag(p hands.Pointer, r hands.Ray) { s.toy.Drag(p, r) }

// Release implements [display.Sim3].
func (s *Stage) Release(p hands.Pointer, r hands.Ray) hands.Gesture { return s.toy.Release(p, r) }

// Cancel implements [display.Sim].
func (s *Stage) Cancel(pointer int) { s.toy.Cancel(pointer) }

// Tap implements [display.Toy], for what cannot be held, such as a fixed body.
func (s *Stage) Tap(p hands.Pointer, r hands.Ray) hands.Gesture {
	s.toy.Press(p, r)
	return s.toy.Release(p, r)
}

// Click implements [display.Sim3].
func (s *Stage) Click(r hands.Ray) { s.ClickAt(r.Abreast(s.view.Target)) }

// GoHome implements [display.Toy].
func (s *Stage) GoHome() { s.toy.GoHome() }
