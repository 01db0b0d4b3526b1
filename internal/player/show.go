package player

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
	"github.com/jostle/jostle/internal/display"
	"github.com/jostle/jostle/internal/workbench"
)

// A show is a simulation of either dimension, as a player works it. Its pointers
// are the page's messages, from which each dimension takes what it needs.
type show interface {
	display.Sim
	frame(e *Encoder, s status) ([]byte, error)
	// remember keeps a picture of this moment, for frames that lag.
	remember()

	aim(m *message) (a workbench.Aim, ok bool)
	canGrab(m *message) bool
	press(m *message) (holds bool)
	drag(m *message)
	release(m *message) input.Gesture
	click(m *message)
}

func newShow(sim display.Sim, bench *workbench.Bench) (show, error) {
	switch sim := sim.(type) {
	case display.Sim2:
		return &show2{Sim2: sim, bench: bench}, nil
	case display.Sim3:
		return &show3{Sim3: sim, bench: bench}, nil
	}
	return nil, fmt.Errorf("a %T cannot be drawn", sim)
}

type show2 struct {
	display.Sim2
	bench        *workbench.Bench
	list, before display.List
}

func (s *show2) draw(l *display.List) {
	l.Clear()
	s.Draw(l)
	s.bench.Draw(l)
}

func (s *show2) remember() { s.draw(&s.before) }

func (s *show2) frame(e *Encoder, status status) ([]byte, error) {
	if s.draw(&s.list); status.lag > 0 {
		s.list.Rewind(&s.before, status.lag)
	}
	return e.encode2(&s.list, status)
}

func (s *show2) canGrab(m *message) bool { return s.CanGrab(geom.V(m.X, m.Y), m.Reach) }

func (s *show2) press(m *message) bool { return s.Press(m.pointer(), geom.V(m.X, m.Y), m.Reach) }

func (s *show2) drag(m *message) { s.Drag(m.pointer(), geom.V(m.X, m.Y)) }

func (s *show2) release(m *message) input.Gesture { return s.Release(m.pointer(), geom.V(m.X, m.Y)) }

func (*show2) click(*message) {} // the press was the click

type show3 struct {
	display.Sim3
	bench        *workbench.Bench
	list, before display.List3
}

func (s *show3) draw(l *display.List3) {
	l.Clear()
	s.Draw(l)
	s.bench.Draw(l)
}

func (s *show3) remember() { s.draw(&s.before) }

func (s *show3) frame(e *Encoder, status status) ([]byte, error) {
	if s.draw(&s.list); status.lag > 0 {
		s.list.Rewind(&s.before, status.lag)
	}
	return e.encode3(&s.list, status)
}

func (s *show3) canGrab(m *message) bool {
	r, ok := m.ray()
	return ok && s.CanGrab(r)
}

func (s *show3) press(m *message) bool {
	r, ok := m.ray()
	return ok && s.Press(m.pointer(), r)
}

func (s *show3) drag(m *message) {
	if r, ok := m.ray(); ok {
		s.Drag(m.pointer(), r)
	}
}

func (s *show3) release(m *message) input.Gesture {
	if r, ok := m.ray(); ok {
		return s.Release(m.pointer(), r)
	}
	s.Cancel(m.Pointer)
	return input.None
}

func (s *show3) click(m *message) {
	if r, ok := m.ray(); ok {
		s.Click(r)
	}
}
