// Package displaytest has a stand-in for a simulation, for testing whatever
// shows one.
package displaytest

import (
	"slices"
	"sync"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands/input"
	"github.com/jostle/jostle/internal/display"
)

// Sim draws what it is told to and records what is done to it. Everything left
// of the origin can be grabbed. A test may read it while a server runs it.
type Sim struct {
	Paint func(l *display.List, steps int) // nil draws nothing
	record
}

// A record is what has been done to a simulation.
type record struct {
	mu    sync.Mutex
	steps int
	calls []Call
}

// Call is one call of a method that works a simulation, other than Step.
type Call struct {
	Method  string
	Pointer input.Pointer
	At      geom.Vec2
	Reach   float64
	Ray     input.Ray
	Key     string // or the name of a slider
	Value   float64
}

// Open returns s itself, however often it is called.
func (s *Sim) Open() (display.Sim, error) { return s, nil }

// Steps returns the number of steps since the last reset.
func (s *record) Steps() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.steps
}

// Calls returns the calls so far, oldest first.
func (s *record) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// Step implements [display.Sim].
func (s *record) Step() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.steps++
}

// Draw implements [display.Sim2].
func (s *Sim) Draw(l *display.List) {
	if s.Paint != nil {
		s.Paint(l, s.Steps())
	}
}

// Reset implements [display.Sim].
func (s *record) Reset() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.steps, s.calls = 0, append(s.calls, Call{Method: "Reset"})
}

// CanGrab implements [display.Sim2].
func (*Sim) CanGrab(at geom.Vec2, reach float64) bool { return at.X < reach }

// Press implements [display.Sim2].
func (s *Sim) Press(p input.Pointer, at geom.Vec2, reach float64) bool {
	s.note(Call{Method: "Press", Pointer: p, At: at, Reach: reach})
	return s.CanGrab(at, reach)
}

// Drag implements [display.Sim2].
func (s *Sim) Drag(p input.Pointer, to geom.Vec2) {
	s.note(Call{Method: "Drag", Pointer: p, At: to})
}

// Release implements [display.Sim2].
func (s *Sim) Release(p input.Pointer, at geom.Vec2) input.Gesture {
	s.note(Call{Method: "Release", Pointer: p, At: at})
	return input.PutDown
}

// Cancel implements [display.Sim].
func (s *record) Cancel(pointer int) {
	s.note(Call{Method: "Cancel", Pointer: input.Pointer{ID: pointer}})
}

// Key implements [display.Sim].
func (s *record) Key(name string) { s.note(Call{Method: "Key", Key: name}) }

func (s *record) note(c Call) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls = append(s.calls, c)
}
