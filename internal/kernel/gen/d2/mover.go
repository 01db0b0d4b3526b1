package d2

import (
	"math"

	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Mover is a block of awake bodies.
type Mover struct {
	Body Ref
	// A substep keeps these shares of the velocity and the spin, and adds these.
	Kick              Vec
	Twist             F
	Keep, AngularKeep F
	Fitted            Pose // where the body was heading when its boxes were fitted
	InvInertia        F    // its own, which joints may lessen for a while
	Stride            F    // a longer move in one step could carry it through a wall
	Soft              F    // flag: it is a particle of a soft body
	Shift             Vec  // how far it has moved
	Turned            F    // and turned, since it last left a place
	Fret              F    // see [rule.Flight.Doze]
	Strayed           Mask // its boxes need fitting
	Fast              Mask // it moved by more than its stride
	Drowsy            Mask // it has been slow for long enough to sleep
}

func predict(s *State, m *Mover) {
	pose, v, spin := s.Pose.Gather(m.Body), s.Velocity.Gather(m.Body), s.Spin.Gather(m.Body)
	next := Pose{pose.P.add(v.V.scale(s.Dt)), turn(spin.Angle.Add(v.W.Min(C(rule.MaxSpeed)).Max(C(-rule.MaxSpeed)).Mul(s.Dt)))}
	s.Next.Scatter(m.Body, next)

	// A body that moves is fitted in the next step too, whatever it does then. Its crates
	// say where it is at each end of a step, so one that stops where it was heading needs new ones.
	moving := pose.drift(next, spin.Reach).More(C(rule.FitSlack))
	m.Strayed = moving.Or(next.drift(m.Fitted, spin.Reach).More(C(rule.FitSlack)))
	m.Fitted = selectPose(m.Strayed, next, m.Fitted)
	m.Fitted.P.X = Select(moving, C(2*rule.MaxPlace), m.Fitted.P.X)
}

func prepareMovers(s *State, m *Mover) {
	invMass, invInertia := s.Velocity.Gather(m.Body).InvMass, s.Spin.Gather(m.Body).InvInertia
	force, flight := s.Force.Gather(m.Body), s.Flight.Gather(m.Body)
	dynamic := invMass.Positive()

	var time F
	m.Keep, time = s.Damp(dynamic, flight.Damping)
	m.Kick = s.Gravity.scale(flight.GravityScale).add(force.F.scale(invMass)).scale(time)
	m.AngularKeep, time = s.Damp(dynamic, flight.AngularDamping)
	m.Twist = force.Torque.Mul(invInertia).Mul(time)

	s.Force.Scatter(m.Body, Force{origin, Zero, Zero})
	s.Move.Scatter(m.Body, Move{origin, Zero, Zero})
}

func accelerate(s *State, m *Mover) {
	v := s.Velocity.Gather(m.Body)
	v.V = limit(v.V.scale(m.Keep).add(m.Kick), rule.MaxSpeed)
	v.W = v.W.Mul(m.AngularKeep).Add(m.Twist).Min(C(rule.MaxSpeed)).Max(C(-rule.MaxSpeed))
	s.Velocity.Scatter(m.Body, v)
}

func advance(s *State, m *Mover) {
	v, move := s.Velocity.Gather(m.Body), s.Move.Gather(m.Body)
	s.Move.Scatter(m.Body, Move{move.D.add(v.V.scale(s.H)), move.Turn.Add(v.W.Mul(s.H)), Zero})
}

func finishMovers(s *State, m *Mover) {
	// Absurd masses can overflow. A body that has, stops where it was. A speed
	// that has all but died goes too, before it becomes a slow subnormal number.
	v, move := s.Velocity.Gather(m.Body), s.Move.Gather(m.Body)
	moved, speed := move.D.taxicab(), v.V.taxicab().Add(v.W.Abs())
	sane := speed.Add(moved).Add(move.Turn.Abs()).Less(C(1e12))
	alive := sane.And(speed.More(C(1e-12)))
	v.V, v.W = selectVec(alive, v.V, origin), Select(alive, v.W, Zero)
	s.Velocity.Scatter(m.Body, v)
	move.D, move.Turn = selectVec(sane, move.D, origin), Select(sane, move.Turn, Zero).Min(C(rule.MaxSpeed)).Max(C(-rule.MaxSpeed))
	s.Move.Scatter(m.Body, move)
	m.Fast = sane.And(moved.More(m.Stride))

	spin := s.Spin.Gather(m.Body)
	angle := spin.Angle.Add(move.Turn)
	turns := rule.WholeTurns(angle)
	spin.Angle, spin.Turns = angle.Sub(turns.Mul(C(2*math.Pi))), spin.Turns.Add(turns)
	// A loan of inertia runs out over a second or so: one that followed the load would pump it.
	// An empty lane must leave the ground alone.
	spin.InvInertia = Select(v.InvMass.Positive(), m.InvInertia.Min(spin.InvInertia.Mul(One.Add(s.Dt))), Zero)
	s.Spin.Scatter(m.Body, spin)
	s.Pose.Scatter(m.Body, Pose{limit(s.Pose.Gather(m.Body).P.add(move.D), rule.MaxPlace), turn(spin.Angle)})

	flight, motion := s.Flight.Gather(m.Body), rule.Motion{Speed: v.V.length(), Spin: v.W.Abs(), Moved: move.D.length(), Turned: move.Turn.Abs()}
	shift, turned := m.Shift.add(move.D), m.Turned.Add(move.Turn)
	left := rule.Leaves(shift.taxicab(), turned.Abs(), spin.Reach)
	m.Shift, m.Turned = selectVec(left, origin, shift), Select(left, Zero, turned)
	m.Drowsy = flight.Doze(&s.Tuning, motion, spin.Reach, m.Soft.Positive(), left, &m.Fret)
	s.Flight.Scatter(m.Body, flight)
}

func limit(v Vec, most float32) Vec {
	return Vec{v.X.Min(C(most)).Max(C(-most)), v.Y.Min(C(most)).Max(C(-most))}
}
