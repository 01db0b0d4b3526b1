package d3

// Ends is a point on each of two bodies. Joints and ties follow theirs exactly
// from substep to substep, as contacts need not.
type Ends struct {
	LocalA, LocalB Vec
	Between        Vec // from centre to centre, when the step began
}

// placed is where a pair's ends are at some moment of the step.
type placed struct {
	offsetA, offsetB Vec // from each centre
	apart            Vec // from A's end to B's
	rotA, rotB       Rot
}

// prepare notes where the bodies start, and returns where the ends are then.
func (e *Ends) prepare(s *State, p *Pair) placed {
	e.Between = s.Position.Gather(p.B).P.sub(s.Position.Gather(p.A).P)
	return e.at(s, p, e.Between)
}

// place returns where the ends are now.
func (e *Ends) place(s *State, p *Pair) placed {
	return e.at(s, p, e.Between.add(s.Move.Gather(p.B).D.sub(s.Move.Gather(p.A).D)))
}

// at also brings the pair's inertias up to date, since they turn with the bodies.
func (e *Ends) at(s *State, p *Pair, between Vec) placed {
	p.prepare(s)
	a, b := s.Heading.Gather(p.A), s.Heading.Gather(p.B)
	offsetA, offsetB := a.rotate(e.LocalA), b.rotate(e.LocalB)
	return placed{offsetA, offsetB, between.add(offsetB.sub(offsetA)), a, b}
}
