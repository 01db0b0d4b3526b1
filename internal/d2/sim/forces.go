package sim

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/kernel/k2"
	"github.com/jostle/jostle/internal/slot"
)

// forces holds what the user has applied in this frame. A frame may have any
// number of steps, and a force must do the same on any display. So it acts in all
// of them; and if there are none, it waits, but gives way to the next frame's.
type forces struct {
	pushed slot.List
	pushes []push // by body
}

type push struct {
	k2.Force
	waiting bool
}

// ApplyForce pushes a dynamic body throughout the frame.
func (s *Sim) ApplyForce(i int32, force vec.V, torque float32) {
	if s.Bodies.Node(i) == 0 {
		return
	}
	if !s.pushed.Has(i) || s.pushes[i].waiting {
		slot.Put(&s.pushes, i, push{})
		s.pushed.Add(i)
	}
	p := &s.pushes[i]
	p.F, p.Torque = p.F.Add(force), p.Torque+torque
	if p.Force != (k2.Force{}) {
		s.Wake(i)
	}
}

// EndFrame follows a frame's steps, if it had any.
func (s *Sim) EndFrame(stepped bool) {
	if stepped {
		s.pushed.Clear()
	}
	for _, i := range s.pushed.Items {
		s.pushes[i].waiting = true
	}
}

func (s *Sim) loadForces() {
	for _, i := range s.pushed.Items {
		if force := s.pushes[i].Force; force != (k2.Force{}) && s.Bodies.Node(i) != 0 {
			s.Wake(i)
			s.Bodies.Force[i] = force
		}
	}
}
