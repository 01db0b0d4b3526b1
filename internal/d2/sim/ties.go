package sim

import (
	"github.com/jostle/jostle/internal/d2/joint"
	"github.com/jostle/jostle/internal/d2/spring"
	"github.com/jostle/jostle/internal/joinery"
)

// AddJoint adds a joint, and returns its slot.
func (s *Sim) AddJoint(d joint.Def) int32 {
	if s.upsets(&d) {
		s.wakeBoth(d.A.Body, d.B.Body)
	}
	i := s.Joints.Add(d)
	s.Contacts.Separate(d.A.Body, d.B.Body)
	return i
}

// RemoveJoint removes a joint.
func (s *Sim) RemoveJoint(i int32) {
	a, b := s.Joints.Graph.Ends(i)
	s.wakeBoth(a, b)
	s.Bodies.Weigh(a) // which calls in any inertia that was lent
	s.Bodies.Weigh(b)
	collided := s.Joints.Terms(i).Collide
	if s.Joints.Remove(i); !collided {
		s.Contacts.Reunite(a, b)
	}
}

// TuneJoint changes a joint's limits, motor and spring.
func (s *Sim) TuneJoint(i int32, terms joinery.Terms) {
	if s.Joints.Tune(i, terms) {
		s.wakeBoth(s.Joints.Graph.Ends(i))
	}
}

// upsets reports whether a new joint must wake its bodies. One that leaves two
// sleepers as they are need not.
func (s *Sim) upsets(d *joint.Def) bool {
	a, b := d.A.Body, d.B.Body
	return s.Bodies.Stirring(a) || s.Bodies.Stirring(b) || s.Contacts.Presses(a, b) || d.Restless()
}

func (s *Sim) wakeBoth(a, b int32) {
	s.Wake(a)
	s.Wake(b)
}

// AddSpring adds a spring, and returns its slot.
func (s *Sim) AddSpring(d spring.Def) int32 {
	a, b := d.A.Body, d.B.Body
	s.wakeBoth(a, b)
	i := s.Springs.Add(d)
	s.addEdge(i)
	s.excuses.Tie(a, b)
	s.Contacts.Separate(a, b)
	return i
}

// RemoveSpring removes a spring.
func (s *Sim) RemoveSpring(i int32) {
	d := s.Springs.Def(i)
	s.wakeBoth(d.A.Body, d.B.Body)
	s.Contacts.RemoveEdge(i)
	s.Springs.Remove(i)
	s.excuses.Untie(d.A.Body, d.B.Body)
	for _, end := range [...]int32{d.A.Body, d.B.Body} {
		if s.Bodies.Info[end].Particle {
			s.Contacts.Refresh(end)
		}
	}
}

// TuneSpring changes a spring's length, stiffness or damping.
func (s *Sim) TuneSpring(i int32, change func(*spring.Def)) {
	if s.Springs.Tune(i, change) {
		d := s.Springs.Def(i)
		s.wakeBoth(d.A.Body, d.B.Body)
	}
}

func (s *Sim) addEdge(i int32) {
	if d := s.Springs.Def(i); d.Solid && s.Bodies.Info[d.A.Body].Particle && s.Bodies.Info[d.B.Body].Particle {
		s.Contacts.AddEdge(i, d.A.Body, d.B.Body)
	}
}

// refreshEdges makes a particle's solid springs again, after a change to it.
func (s *Sim) refreshEdges(particle int32) {
	for i := range s.Springs.Graph.At(particle) {
		s.Contacts.RemoveEdge(i)
		s.addEdge(i)
	}
}
