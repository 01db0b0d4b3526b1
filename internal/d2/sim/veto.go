package sim

// veto reports whether two bodies are kept from colliding by what ties them:
// a joint, a spring between particles, or a rope that starts inside a body.
func (s *Sim) veto(a, b int32) bool { return s.excuses.Forbid(a, b) || s.Joints.Forbids(a, b) }

// collider is a world as its excuses see it.
type collider Sim

func (s *collider) Inside(particle, i int32) bool { return s.Contacts.Inside(particle, i) }

func (s *collider) Refresh(particle int32) {
	s.Contacts.Refresh(particle)
	(*Sim)(s).refreshEdges(particle)
}
