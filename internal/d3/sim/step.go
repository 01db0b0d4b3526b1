package sim

import (
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k3"
	"github.com/jostle/jostle/internal/rules"
	"github.com/jostle/jostle/internal/slot"
)

// Step moves the world on by dt seconds.
func (s *Sim) Step(dt float32) {
	s.stepping = true
	defer s.rest() // even if a field's function panics

	s.tune(dt)
	s.steer()
	s.loadForces()
	s.cool()
	s.collide()
	s.prepare()
	for i := range s.rules.Substeps {
		s.substep(float32(float32(i) * s.Bodies.H))
	}
	s.Contacts.Bounce()
	s.Bodies.Apply(k3.FinishMovers)
	s.Contacts.Finish()
	s.Springs.Finish()
	s.Water.Finish()
	s.Air.Warm(s.Contacts.Touches)
	s.snap()
	s.breakJoints()
	s.sleep()
}

func (s *Sim) rest() {
	s.Bodies.Workers.Rest()
	s.stepping = false
	s.steps++
}

// tune sets the numbers that kernels share.
func (s *Sim) tune(dt float32) {
	s.Bodies.Gravity = s.rules.Gravity
	s.rules.Tune(&s.Bodies.Tuning, dt, s.rules.Gravity.Len())
}

// collide finds the contacts for the motion that it predicts.
func (s *Sim) collide() {
	s.Bodies.Pack()
	s.Bodies.Apply(k3.Predict)
	s.Contacts.FitBoxes()
	s.Contacts.FindPairs()
	s.Contacts.Recheck()
	for sleepers := s.Contacts.Collide(); len(sleepers) > 0; sleepers = s.Contacts.Collide() {
		for _, i := range sleepers {
			s.Wake(i)
		}
	}
}

func (s *Sim) prepare() {
	s.Bodies.Apply(k3.PrepareMovers)
	s.Joints.Steady()
	s.Bodies.ApplyTurning(k3.PrepareTurners)
	s.Joints.Prepare()
	s.Contacts.Prepare()
	s.Grabs.Prepare()
	s.Springs.Prepare(s.Contacts.Brushes)
	if s.rules.Integrator != rules.Euler {
		s.findFree()
	}
	s.findFlyers()
	s.findFloaters()
	s.Softs.Prepare()
	s.Cloths.Prepare(s.Fields.Fields)
}

// substep solves the hardest constraints last, so that they have the last word.
func (s *Sim) substep(time float32) {
	s.Contacts.Embrace(time)
	s.Air.Steer()
	s.Fields.Sample(s.rules.Integrator, s.free, time)
	s.Bodies.Apply(k3.Accelerate)
	s.Bodies.ApplyTurning(k3.Wind)
	s.Fields.Apply()
	s.Air.Drag()

	s.Water.Warm()
	s.Softs.Warm()
	s.Grabs.Warm()
	s.Springs.Warm()
	s.Joints.Warm()
	s.Contacts.Warm()

	for i := range s.rules.Iterations {
		s.Bodies.Repeat = kernel.Flag(i > 0)
		s.Grabs.Solve()
		s.Softs.Solve()
		s.Springs.Solve()
		s.Water.Solve()
		if i == s.rules.Iterations-1 {
			s.Cloths.Solve((*beater)(s))
		}
		s.Joints.Solve()
		s.Contacts.Solve()
	}

	s.Bodies.Apply(k3.Advance)
	s.Bodies.ApplyTurning(k3.Tumble)

	for range s.rules.Iterations {
		s.Springs.Relax()
		s.Water.Relax()
		s.Joints.Relax()
		s.Contacts.Relax()
	}
	s.Cloths.End()
	s.Joints.Gauge(s.Bodies.H)
}

// findFree notes which bodies are in free flight.
func (s *Sim) findFree() {
	slot.Reach(&s.free, int32(len(s.Bodies.Info)))
	for _, i := range s.Bodies.Movers.Owners {
		s.free[i] = len(s.neighbours(i)) == 0
	}
	for i := range s.Grabs.Slots.All() {
		s.free[s.Grabs.At(i).Hold.Body] = false
	}
}
