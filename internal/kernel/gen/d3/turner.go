package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Turner is a block of the awake bodies that are not particles.
type Turner struct {
	Body Ref
	// A substep keeps this share of the spin, and adds this.
	Twist Vec
	Keep  F

	Axes       Rot // from its principal axes to its own frame
	InvMoments Vec // about those
	Steadied   Vec // the same, with any inertia that it is lent
	Lent       F   // see [Inertia]
	Gyro       Vec // the coefficients of Euler's equations, such as (Iy - Iz) / Ix
}

func turnerKernels() []*Kernel {
	return []*Kernel{
		Record("PrepareTurners", "turns torques and drag into changes per substep.", prepareTurners),
		Record("Wind", "applies a substep of torques and drag.", wind),
		Record("Tumble", "turns each body on by a substep.", tumble),
	}
}

func prepareTurners(s *State, t *Turner) {
	t.borrow(s, s.Inertia.Gather(t.Body).Lent)
	i := t.Steadied.each(F.Inverse)
	t.Gyro = Vec{i.Y.Sub(i.Z), i.Z.Sub(i.X), i.X.Sub(i.Y)}.times(t.Steadied).limit(1)

	dynamic := s.Velocity.Gather(t.Body).InvMass.Positive()
	invInertia := t.orient(s, dynamic, s.Rotation.Gather(t.Body))
	var time F
	t.Keep, time = s.Damp(dynamic, s.Flight.Gather(t.Body).AngularDamping)
	t.Twist = invInertia.apply(s.Torque.Gather(t.Body).F).scale(time)
	s.Torque.Scatter(t.Body, Force{origin, Zero})
	s.Turn.Scatter(t.Body, Move{origin, Zero})
}

// borrow gives the body a least moment. Where that adds to its inertia it keeps its
// angular momentum, and where it takes away it keeps its spin, so it never gains energy.
// A loan runs out over a second or so: one that followed the load would pump it.
func (t *Turner) borrow(s *State, lent F) {
	steadied := func(lent F) Vec {
		return t.InvMoments.each(func(inverse F) F { return Select(inverse.Mul(lent).More(One), One.Div(lent), inverse) })
	}
	before := steadied(t.Lent)
	t.Lent = lent.Max(s.Carry(t.Lent).Div(One.Add(s.Dt)))
	t.Steadied = steadied(t.Lent)
	lost := before.sub(t.Steadied).each(Zero.Max).times(before.each(F.Inverse))
	axes, spin := s.Rotation.Gather(t.Body).mul(t.Axes).mat(), s.Spin.Gather(t.Body)
	spin.W = spin.W.sub(axes.rotate(axes.unrotate(spin.W).times(lost)))
	s.Spin.Scatter(t.Body, spin)
}

// orient sets the inverse inertia of a body that has a rotation. An empty lane must
// leave the ground's at zero.
func (t *Turner) orient(s *State, dynamic Mask, q Rot) Sym {
	inverse := q.mul(t.Axes).mat().stretch(t.Steadied)
	s.Inertia.Scatter(t.Body, Inertia{selectVec(dynamic, inverse.Diagonal, origin), Zero})
	s.Products.Scatter(t.Body, Products{selectVec(dynamic, inverse.Off, origin), Zero})
	return inverse
}

func wind(s *State, t *Turner) {
	spin := s.Spin.Gather(t.Body)
	spin.W = t.Twist.plus(t.Keep, spin.W).limit(rule.MaxSpeed)
	s.Spin.Scatter(t.Body, spin)
}

// tumble takes Euler's equations by the implicit midpoint rule, which keeps both
// the energy and the size of the angular momentum. With ω + δ the spin halfway,
//
//	δx = k Gyro.x (ω + δ)y (ω + δ)z,  and so on round.
//
// Turning by the quaternion (k (ω + δ), 1) then keeps its direction too (Simo and
// Wong, 1991). That holds for any k, so k is tan(|ω| h / 2) / |ω| rather than
// h / 2, which makes a steady spin turn by the true angle. Past half a radian in a
// substep k is held back, so that the sweeps still converge.
//
// Only δ goes into the body's frame and out again. For a ball or a cube it is
// exactly zero, and rounding cannot touch the spin.
func tumble(s *State, t *Turner) {
	const sweeps = 5
	spin, heading := s.Spin.Gather(t.Body), s.Heading.Gather(t.Body)
	axes, turn := heading.mul(t.Axes).mat(), sweepOf(spin.W, s.H)
	k := Select(turn.rate.Mul(s.H).Less(C(0.5)), turn.share.Div(turn.cos), C(0.25).Div(turn.rate))

	own, gyro := axes.unrotate(spin.W), t.Gyro.scale(k)
	change := origin
	for range sweeps {
		change.X = gyro.X.Mul(own.Y.Add(change.Y)).Mul(own.Z.Add(change.Z))
		change.Y = gyro.Y.Mul(own.Z.Add(change.Z)).Mul(own.X.Add(change.X))
		change.Z = gyro.Z.Mul(own.X.Add(change.X)).Mul(own.Y.Add(change.Y))
	}
	change = axes.rotate(change)

	middle := spin.W.add(change)
	step := turn.about(middle).unit()
	heading, spin.W = step.mul(heading).unit(), middle.add(step.rotate(change))
	s.Spin.Scatter(t.Body, spin)
	s.Heading.Scatter(t.Body, heading)
	s.Turn.Scatter(t.Body, Move{s.Turn.Gather(t.Body).D.plus(s.H, middle), Zero})
	t.orient(s, s.Velocity.Gather(t.Body).InvMass.Positive(), heading)
}
