package island

// MassTiedTo returns the mass of a body and of all that would come with it: what
// is tied to it, and what lies in any rope or cloth among that.
func (s *Islands) MassTiedTo(start int32) (mass float32) {
	s.Begin()
	s.Add(start)
	for k := 0; k < len(s.Island); k++ {
		i := s.Island[k]
		mass += s.bodies.Info[i].Mass
		with := s.world.Ties(i)
		tied := len(with)
		if tied > 0 && s.bodies.Info[i].Particle {
			with = s.world.Neighbours(i)
		}
		for n, other := range with {
			if s.bodies.Node(other) != 0 && (n < tied || !s.bodies.Info[other].Particle) {
				s.Add(other)
			}
		}
	}
	return mass
}
