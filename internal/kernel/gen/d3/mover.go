package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Mover is a block of awake bodies and particles. In a substep it sees only to
// their centres, and leaves the rest to [Turner].
type Mover struct {
	Body Ref
	// A substep keeps this share of the velocity, and adds this.
	Kick    Vec
	Keep    F
	Fitted  Pose // where the body was heading when its boxes were fitted
	Stride  F    // a longer move in one step could carry it through a wall
	Soft    F    // flag: it is a particle of a soft body
	Shift   Vec  // how far it has moved
	Turned  Vec  // and turned, since it last left a place
	Fret    F    // see [rule.Flight.Doze]
	Strayed Mask // its boxes need fitting
	Fast    Mask // it moved by more than its stride
	Drowsy  Mask // it has been slow for long enough to sleep
}

func moverKernels() []*Kernel {
	return []*Kernel{
		Record("Predict", "finds where each body is heading.", predict),
		Record("PrepareMovers", "turns forces and drag into changes per substep.", prepareMovers),
		Record("Accelerate", "applies a substep of forces and drag.", accelerate),
		Record("Advance", "moves each centre on by a substep.", advance),
		Record("FinishMovers", "adds the step's moves to the poses.", finishMovers),
	}
}

func predict(s *State, m *Mover) {
	pose, spin := s.pose(m.Body), s.Spin.Gather(m.Body)
	next := Pose{pose.P.plus(s.Dt, s.Velocity.Gather(m.Body).V), sweepOf(spin.W, s.Dt).about(spin.W).mul(pose.Q)}
	s.NextPosition.Scatter(m.Body, Position{next.P, Zero})
	s.NextRotation.Scatter(m.Body, next.Q)

	// A body that turned back to the same goal has still moved.
	m.Strayed = next.drift(m.Fitted, spin.Reach).Max(pose.drift(next, spin.Reach)).More(C(rule.FitSlack))
	m.Fitted = selectPose(m.Strayed, next, m.Fitted)
}

func prepareMovers(s *State, m *Mover) {
	invMass, flight := s.Velocity.Gather(m.Body).InvMass, s.Flight.Gather(m.Body)
	var time F
	m.Keep, time = s.Damp(invMass.Positive(), flight.Damping)
	m.Kick = s.Gravity.scale(flight.GravityScale).plus(invMass, s.Force.Gather(m.Body).F).scale(time)
	s.Force.Scatter(m.Body, Force{origin, Zero})
	s.Move.Scatter(m.Body, Move{origin, Zero})
}

func accelerate(s *State, m *Mover) {
	v := s.Velocity.Gather(m.Body)
	v.V = m.Kick.plus(m.Keep, v.V).limit(rule.MaxSpeed)
	s.Velocity.Scatter(m.Body, v)
}

func advance(s *State, m *Mover) {
	s.Move.Scatter(m.Body, Move{s.Move.Gather(m.Body).D.plus(s.H, s.Velocity.Gather(m.Body).V), Zero})
}

func finishMovers(s *State, m *Mover) {
	// Absurd masses can overflow. A body that has, stops where it was. A speed
	// that has all but died goes too, before it becomes a slow subnormal number.
	v, spin := s.Velocity.Gather(m.Body), s.Spin.Gather(m.Body)
	move, turn := s.Move.Gather(m.Body).D, s.Turn.Gather(m.Body).D
	sane := v.V.taxicab().Add(spin.W.taxicab()).Add(move.taxicab()).Add(turn.taxicab()).Less(C(1e12))
	living := func(x F) F { return Select(sane.And(x.Abs().More(C(1e-12))), x, Zero) }
	v.V, spin.W, move, turn = v.V.each(living), spin.W.each(living), move.each(living), turn.each(living)
	s.Velocity.Scatter(m.Body, v)
	s.Spin.Scatter(m.Body, spin)
	s.Move.Scatter(m.Body, Move{move, Zero})
	s.Turn.Scatter(m.Body, Move{turn, Zero})

	pose := s.pose(m.Body)
	heading := selectRot(sane, s.Heading.Gather(m.Body), pose.Q)
	s.Position.Scatter(m.Body, Position{pose.P.add(move).limit(rule.MaxPlace), Zero})
	s.Rotation.Scatter(m.Body, heading)
	s.Heading.Scatter(m.Body, heading)

	flight, motion := s.Flight.Gather(m.Body), rule.Motion{Speed: v.V.length(), Spin: spin.W.length(), Moved: move.length(), Turned: turn.length()}
	shift, turned := m.Shift.add(move), m.Turned.add(turn)
	left := rule.Leaves(shift.taxicab(), turned.taxicab(), spin.Reach)
	m.Shift, m.Turned = selectVec(left, origin, shift), selectVec(left, origin, turned)
	m.Fast, m.Drowsy = motion.Moved.More(m.Stride), flight.Doze(&s.Tuning, motion, spin.Reach, m.Soft.Positive(), left, &m.Fret)
	s.Flight.Scatter(m.Body, flight)
}
