package sim

import (
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/kernel/k2"
)

// ApplyForce pushes a dynamic body throughout the frame.
func (s *Sim) ApplyForce(i int32, force vec.V, torque float32) {
	if s.Bodies.Node(i) == 0 {
		return
	}
	p := s.Forces.Open(i)
	if p.F, p.Torque = p.F.Add(force), p.Torque+torque; *p != (k2.Force{}) {
		s.Wake(i)
	}
}

func (s *Sim) loadForces() {
	for _, i := range s.Forces.Pushed.Items {
		if force := s.Forces.On(i); force != (k2.Force{}) && s.Bodies.Node(i) != 0 {
			s.Wake(i)
			s.Bodies.Force[i] = force
		}
	}
}
