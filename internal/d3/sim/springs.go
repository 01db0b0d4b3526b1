package sim

import "github.com/jostle/jostle/internal/d3/spring"

// AddSpring adds a spring, and returns its slot.
func (s *Sim) AddSpring(d spring.Def) int32 {
	a, b := d.A.Body, d.B.Body
	s.Wake(a)
	s.Wake(b)
	i := s.Springs.Add(d)
	if s.Cloths.Has(a) || s.Cloths.Has(b) {
		s.Springs.Guyed.Add(i)
	}
	s.addEdge(i)
	s.excuses.Tie(a, b)
	s.Contacts.Separate(a, b)
	return i
}

// RemoveSpring removes a spring.
func (s *Sim) RemoveSpring(i int32) {
	if s.Cloths.Holds(i) {
		s.unpick(i)
		return
	}
	a, b := s.Springs.Graph.Ends(i)
	s.Wake(a)
	s.Wake(b)
	s.removeEdge(i)
	s.Springs.Guyed.Remove(i)
	s.Springs.Remove(i)
	s.Springs.Release(a)
	s.Springs.Release(b)
	s.excuses.Untie(a, b)
	if s.Bodies.Info[a].Particle && s.Bodies.Info[b].Particle {
		s.Contacts.Reunite(a, b)
	}
}

// cutLoose removes the springs of a body.
func (s *Sim) cutLoose(i int32) {
	for s.Springs.Graph.Degree(i) > 0 {
		for spring := range s.Springs.Graph.At(i) {
			s.RemoveSpring(spring)
			break // a thread of a cloth may take others with it
		}
	}
}

// TuneSpring changes a spring's length, stiffness or damping.
func (s *Sim) TuneSpring(i int32, change func(*spring.Def)) {
	if s.Springs.Tune(i, change) {
		if s.Cloths.Holds(i) {
			s.Cloths.Retune(i)
		}
		a, b := s.Springs.Graph.Ends(i)
		s.Wake(a)
		s.Wake(b)
	}
}

func (s *Sim) addEdge(i int32) {
	bead := func(i int32) bool {
		info := &s.Bodies.Info[i]
		return info.Particle && !info.Soft || info.Threaded
	}
	if d := s.Springs.Def(i); d.Solid && d.Central() && bead(d.A.Body) && bead(d.B.Body) {
		s.Contacts.AddEdge(i, d.A.Body, d.B.Body, d.Length)
	}
}

func (s *Sim) removeEdge(i int32) {
	for _, sleeper := range s.Contacts.RemoveEdge(i) {
		s.Wake(sleeper)
	}
}

// refreshEdges makes a bead's solid springs again, after a change to it.
func (s *Sim) refreshEdges(bead int32) {
	for i := range s.Springs.Graph.At(bead) {
		s.removeEdge(i)
		s.addEdge(i)
	}
}

// snap removes the springs that are overstretched.
func (s *Sim) snap() {
	s.Snapped, s.failed = s.Snapped[:0], s.Cloths.Finish(s.Springs.AppendOverstretched(s.failed[:0]))
	for _, i := range s.failed {
		d := s.Springs.Def(i)
		s.Snapped = append(s.Snapped, Failure{s.Springs.Slots.ID(i), s.Bodies.Point(d.A).Lerp(s.Bodies.Point(d.B), 0.5)})
	}
	for _, snapped := range s.Snapped {
		if s.Springs.Slots.Holds(snapped.ID) { // a thread of a cloth may have gone with another
			s.RemoveSpring(snapped.ID.Index)
		}
	}
}

// collider is a world as its excuses see it.
type collider Sim

func (s *collider) Inside(particle, i int32) bool { return s.Contacts.Inside(particle, i) }
func (s *collider) Refresh(particle int32) {
	s.Contacts.Refresh(particle)
	(*Sim)(s).refreshEdges(particle)
}
