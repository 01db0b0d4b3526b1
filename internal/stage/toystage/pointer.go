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

// Click implements [display.Sim3]. On what cannot be held, such as a fixed body, it is a tap.
func (s *Stage) Click(r hands.Ray) {
	if _, onToy := s.toy.Pick(r); !onToy {
		s.ClickAt(r.Abreast(s.view.Target))
		return
	}
	p := hands.Pointer{ID: -1, Time: s.Time()} // which no device has
	s.toy.Press(p, r)
	s.toy.Release(p, r)
}

// GoHome implements [display.Toy].
func (s *Stage) GoHome() { s.toy.GoHome() }
