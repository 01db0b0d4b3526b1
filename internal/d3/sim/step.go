package sim

import (
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k3"
)

// Step moves the world on by dt seconds.
func (s *Sim) Step(dt float32) {
	s.stepping = true
	defer s.rest() // even if a field's function panics

	s.tune(dt)
	s.loadForces()
	s.collide()
	s.prepare()
	for i := range s.rules.Substeps {
		s.substep(float32(float32(i) * s.Bodies.H))
	}
	s.Contacts.Bounce()
	s.Bodies.Apply(k3.FinishMovers)
	s.Contacts.Finish()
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
	s.Bodies.ApplyTurning(k3.PrepareTurners)
	s.Contacts.Prepare()
}

// substep solves the hardest constraints last, so that they have the last word.
func (s *Sim) substep(_ float32) {
	s.Bodies.Apply(k3.Accelerate)
	s.Bodies.ApplyTurning(k3.Wind)

	s.Contacts.Warm()

	for i := range s.rules.Iterations {
		s.Bodies.Repeat = kernel.Flag(i > 0)
		s.Contacts.Solve()
	}

	s.Bodies.Apply(k3.Advance)
	s.Bodies.ApplyTurning(k3.Tumble)

	for range s.rules.Iterations {
		s.Contacts.Relax()
	}
}
