package d2

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Ends is a point on each of two bodies. Joints and ties follow theirs exactly
// from substep to substep, as contacts need not.
type Ends struct {
	LocalA, LocalB Vec
	// When the step began:
	AngleA, AngleB F
	Between        Vec // from centre to centre
}

// placed is where a pair's ends are at some moment of the step.
type placed struct {
	offsetA, offsetB Vec // from each centre
	apart            Vec // from A's end to B's
	rotA             Rot
	turned           F // B against A, since the step began
}

// prepare notes where the bodies start, and returns where the ends are then.
func (e *Ends) prepare(s *State, p *Pair) (at placed, spinA, spinB Spin) {
	a, b := s.Pose.Gather(p.A), s.Pose.Gather(p.B)
	spinA, spinB = p.prepare(s)
	e.AngleA, e.AngleB, e.Between = spinA.Angle, spinB.Angle, b.P.sub(a.P)
	return e.at(a.Q, b.Q, e.Between, Zero), spinA, spinB
}

// place returns where the ends are now.
func (e *Ends) place(s *State, p *Pair) placed {
	a, b := s.Move.Gather(p.A), s.Move.Gather(p.B)
	return e.at(turn(e.AngleA.Add(a.Turn)), turn(e.AngleB.Add(b.Turn)), e.Between.add(b.D.sub(a.D)), b.Turn.Sub(a.Turn))
}

func (e *Ends) at(a, b Rot, between Vec, turned F) placed {
	offsetA, offsetB := a.rotate(e.LocalA), b.rotate(e.LocalB)
	return placed{offsetA, offsetB, between.add(offsetB.sub(offsetA)), a, turned}
}
