package sim

import (
	"github.com/jostle/jostle/internal/d3/joint"
	"github.com/jostle/jostle/internal/joinery"
)

// AddJoint adds a joint, and returns its slot. One that leaves two sleepers as they
// are does not wake them.
func (s *Sim) AddJoint(d joint.Def) int32 {
	a, b := d.A.Body, d.B.Body
	if s.Bodies.Stirring(a) || s.Bodies.Stirring(b) || s.Contacts.Presses(a, b) || d.Restless() {
		s.wakeBoth(a, b)
	}
	i := s.Joints.Add(d)
	s.Contacts.Separate(a, b)
	return i
}

// RemoveJoint removes a joint.
func (s *Sim) RemoveJoint(i int32) {
	a, b := s.Joints.Graph.Ends(i)
	s.wakeBoth(a, b)
	collided := s.Joints.Terms(i).Collide
	if s.Joints.Remove(i); !collided {
		s.Contacts.Reunite(a, b)
	}
}

// TuneJoint changes a joint's limits, cone, motor and spring.
func (s *Sim) TuneJoint(i int32, terms joinery.Terms) {
	if s.Joints.Tune(i, terms) {
		s.wakeBoth(s.Joints.Graph.Ends(i))
	}
}

// breakJoints removes the joints that are overloaded.
func (s *Sim) breakJoints() {
	s.Broken = s.Broken[:0]
	s.failed = s.Joints.AppendOverloaded(s.failed[:0], s.Bodies.Dt)
	for _, i := range s.failed {
		a, b := s.Joints.Ends(i)
		s.Broken = append(s.Broken, Failure{s.Joints.Slots.ID(i), s.Bodies.Point(a).Lerp(s.Bodies.Point(b), 0.5)})
		s.RemoveJoint(i)
	}
}

func (s *Sim) wakeBoth(a, b int32) {
	s.Wake(a)
	s.Wake(b)
}
