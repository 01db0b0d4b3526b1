package sim

import (
	"github.com/jostle/jostle/internal/kernel"
	"github.com/jostle/jostle/internal/kernel/k2"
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
	s.collide()
	s.prepare()
	for i := range s.rules.Substeps {
		s.substep(float32(float32(i) * s.Bodies.H))
	}
	s.Contacts.Bounce()
	s.Bodies.Apply(k2.FinishMovers)
	s.Contacts.Finish()
	s.Springs.Finish()
	s.Water.Finish()
	s.giveWay()
	s.sleep()
}

func (s *Sim) rest() {
	s.Bodies.Workers.Rest()
	s.stepping = false
	s.steps++
}

// collide finds the contacts for the motion that it predicts.
func (s *Sim) collide() {
	s.Bodies.Pack()
	s.Bodies.Apply(k2.Predict)
	s.Contacts.FitBoxes()
	s.Contacts.FindPairs()
	s.Contacts.Recheck()
	for {
		sleepers := s.Contacts.Collide()
		if len(sleepers) == 0 {
			return
		}
		for _, i := range sleepers {
			s.Wake(i)
		}
	}
}

func (s *Sim) prepare() {
	s.Joints.Prepare()
	s.Bodies.Apply(k2.PrepareMovers)
	s.Contacts.Prepare()
	s.Grabs.Prepare()
	s.Softs.Prepare()
	s.Springs.Prepare(s.Contacts.Brushes)
	if s.rules.Integrator != rules.Euler {
		s.findFree()
	}
	s.findFloaters()
}

// substep solves the hardest constraints last, so that they have the last word.
func (s *Sim) substep(time float32) {
	s.Contacts.Embrace(time)
	s.Fields.Sample(s.rules.Integrator, s.free, time)
	s.Bodies.Apply(k2.Accelerate)
	s.Fields.Apply()

	s.Water.Warm()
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
		s.Joints.Solve()
		s.Contacts.Solve()
	}

	s.Bodies.Apply(k2.Advance)

	for range s.rules.Iterations {
		s.Springs.Relax()
		s.Water.Relax()
		s.Joints.Relax()
		s.Contacts.Relax()
	}
	s.Joints.Gauge(s.Bodies.H)
}

// tune sets the numbers that kernels share.
func (s *Sim) tune(dt float32) {
	s.Bodies.Gravity = s.rules.Gravity
	s.rules.Tune(&s.Bodies.Tuning, dt, s.rules.Gravity.Len())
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

// giveWay removes the springs and joints that are overloaded.
func (s *Sim) giveWay() {
	b := s.Bodies
	s.Snapped, s.Broken = s.Snapped[:0], s.Broken[:0]
	s.failed = s.Springs.AppendOverstretched(s.failed[:0])
	for _, i := range s.failed {
		d := s.Springs.Def(i)
		s.Snapped = append(s.Snapped, Failure{s.Springs.Slots.ID(i), b.Point(d.A).Lerp(b.Point(d.B), 0.5)})
		s.RemoveSpring(i)
	}
	s.failed = s.Joints.AppendOverloaded(s.failed[:0], b.Dt)
	for _, i := range s.failed {
		from, to := s.Joints.Ends(i)
		s.Broken = append(s.Broken, Failure{s.Joints.Slots.ID(i), b.Point(from).Lerp(b.Point(to), 0.5)})
		s.RemoveJoint(i)
	}
}
