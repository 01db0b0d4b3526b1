package displaytest

import "github.com/jostle/jostle/internal/display"

// Sim3 is [Sim] in space. What can be grabbed is a ball of radius 1 round the origin.
type Sim3 struct {
	Paint func(l *display.List3, steps int) // nil draws nothing
	record
}

// Open returns s itself, however often it is called.
func (s *Sim3) Open() (display.Sim, error) { return s, nil }

// Draw implements [display.Sim3].
func (s *Sim3) Draw(l *display.List3) {
	if s.Paint != nil {
		s.Paint(l, s.Steps())
	}
}

// CanGrab implements [display.Sim3].
func (*Sim3) CanGrab(r display.Ray) bool { return r.Origin.Cross(r.Direction).Len() < 1 }

// Press implements [display.Sim3].
func (s *Sim3) Press(pointer int, r display.Ray) bool {
	s.note(Call{Method: "Press", Pointer: pointer, Ray: r})
	return s.CanGrab(r)
}

// Drag implements [display.Sim3].
func (s *Sim3) Drag(pointer int, r display.Ray) {
	s.note(Call{Method: "Drag", Pointer: pointer, Ray: r})
}

// Click implements [display.Sim3].
func (s *Sim3) Click(r display.Ray) { s.note(Call{Method: "Click", Ray: r}) }
