package sim

import "github.com/jostle/jostle/internal/d3/vec"

// wrench is a force at a body's centre, and a torque.
type wrench struct{ force, torque vec.V }

// ApplyForce pushes a dynamic body throughout the frame.
func (s *Sim) ApplyForce(i int32, force, torque vec.V) {
	if s.Bodies.Node(i) == 0 {
		return
	}
	sum := s.Forces.Open(i)
	if *sum = (wrench{sum.force.Add(force), sum.torque.Add(torque)}); *sum != (wrench{}) {
		s.Wake(i)
	}
}

func (s *Sim) loadForces() {
	for _, i := range s.Forces.Pushed.Items {
		if sum := s.Forces.On(i); sum != (wrench{}) && s.Bodies.Node(i) != 0 {
			s.Wake(i)
			s.Bodies.Force[i].F, s.Bodies.Torque[i].F = sum.force, sum.torque
		}
	}
}

// ApplyImpulse strikes a dynamic body.
func (s *Sim) ApplyImpulse(i int32, impulse, moment vec.V) {
	if b := s.Bodies; b.Node(i) != 0 && (impulse != vec.V{} || moment != vec.V{}) {
		s.Wake(i)
		b.Push(i, impulse, moment)
		b.SetVelocity(i, b.Velocity[i].V, b.Spin[i].W)
	}
}
