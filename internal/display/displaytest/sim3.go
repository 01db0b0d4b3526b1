package displaytest

import (
	"github.com/jostle/jostle/hands/input"
	"github.com/jostle/jostle/internal/display"
)

// Sim3 is [Sim] in space. What can be grabbed is a ball of radius 1 round the origin.
type Sim3 struct {
	Paint   func(l *display.List3, steps int) // nil draws nothing
	Gesture input.Gesture                     // what every release is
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
func (*Sim3) CanGrab(r input.Ray) bool { return r.Origin.Cross(r.Direction).Len() < 1 }

// Press implements [display.Sim3].
func (s *Sim3) Press(p input.Pointer, r input.Ray) bool {
	s.note(Call{Method: "Press", Pointer: p, Ray: r})
	return s.CanGrab(r)
}

// Drag implements [display.Sim3].
func (s *Sim3) Drag(p input.Pointer, r input.Ray) {
	s.note(Call{Method: "Drag", Pointer: p, Ray: r})
}

// Release implements [display.Sim3].
func (s *Sim3) Release(p input.Pointer, r input.Ray) input.Gesture {
	s.note(Call{Method: "Release", Pointer: p, Ray: r})
	return s.Gesture
}

// Click implements [display.Sim3].
func (s *Sim3) Click(r input.Ray) { s.note(Call{Method: "Click", Ray: r}) }

// Toy is a [Sim3] that can be slid and sent home.
type Toy struct{ Sim3 }

// Open returns s itself, however often it is called.
func (s *Toy) Open() (display.Sim, error) { return s, nil }

// Slide implements [display.Toy].
func (s *Toy) Slide(name string, value float64) {
	s.note(Call{Method: "Slide", Key: name, Value: value})
}

// Tap implements [display.Toy].
func (s *Toy) Tap(input.Pointer, input.Ray) input.Gesture { return s.Gesture }

// GoHome implements [display.Toy].
func (s *Toy) GoHome() { s.note(Call{Method: "GoHome"}) }
