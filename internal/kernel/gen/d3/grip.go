package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Grip is a patch's friction: one force at its middle, and one torque about its
// normal, as in Erin Catto's Box3D.
type Grip struct {
	Slide Vec // impulses
	Twist F

	Friction  F
	SlideMass [3]F // along each tangent, and between them
	TwistMass F
	Spread    F // how far the points that touch are from the middle

	Roll     Vec
	Rolling  F // the most torque against rolling, for each unit of push
	RollMass F

	UsualSlide Vec // running means of the impulses
	UsualTwist F
}

// prepareGrip finds the masses. Those of sliding differ with direction, which
// would steer a patch whose friction is at its limit. So one that is slipping is
// given the least of them every way, and is then slowed straight along its slip.
func (c *Contact) prepareGrip(s *State, w *work) {
	first, second := along(w.tangents[0], w.offsetA, w.offsetB), along(w.tangents[1], w.offsetA, w.offsetB)
	k0, k1, k01 := w.mobility(first), w.mobility(second), w.coupling(first, second)
	slipping := w.speed(first).Square().Add(w.speed(second).Square()).More(C(rule.SlipSpeed * rule.SlipSpeed))
	greatest := k0.Max(k1).Add(k01.Abs())
	k0, k1, k01 = Select(slipping, greatest, k0), Select(slipping, greatest, k1), Select(slipping, Zero, k01)

	scale := greatest.Inverse() // keeps the determinant in range
	inverse := k0.Mul(scale).Mul(k1).Sub(k01.Mul(scale).Mul(k01)).Inverse()
	c.SlideMass = [3]F{k1.Mul(scale).Mul(inverse), k0.Mul(scale).Mul(inverse), k01.Mul(scale).Mul(inverse).Neg()}
	c.Friction = Select(slipping, c.SlidingFriction, c.StaticFriction)

	turning := c.InvInertiaA.add(c.InvInertiaB)
	c.TwistMass, c.RollMass = turning.apply(c.Normal).dot(c.Normal).Inverse(), turning.greatest().Inverse()

	u := &c.UsualSlide
	slide := Vec{calm(s, slipping, c.Slide.X, &u.X), calm(s, slipping, c.Slide.Y, &u.Y), calm(s, slipping, c.Slide.Z, &u.Z)}
	c.Slide, c.Twist, c.Roll = slide.sub(c.Normal.scale(slide.dot(c.Normal))), calm(s, slipping, c.Twist, &c.UsualTwist), c.Roll.each(s.Carry)
}

// calm carries an impulse of static friction over to this step, drawn towards its
// running mean. A warm start makes a spring of it, with no damping, and the thin wall
// that such springs hold would flutter. A steady load is carried whole, so nothing creeps.
func calm(s *State, slipping Mask, impulse F, usual *F) F {
	const memory, kept = 0.9, 0.6
	impulse = s.Carry(impulse)
	swing := Select(slipping, Zero, impulse.Sub(s.Carry(*usual)).Mul(C(memory)))
	*usual = impulse.Sub(swing)
	return usual.Add(swing.Mul(C(kept)))
}

// carried returns what a patch's slip gains from having gone round with a body that
// nothing moves, given how far B has moved against A. Without it, things creep off a
// turntable. The next warm start takes the velocity a substep on, so it looks back by half.
func (w *work) carried(s *State, moved Vec) Vec {
	scripted := func(e *end) Vec { return selectVec(e.invMass.Positive(), origin, e.angular) }
	return moved.plus(s.H.Mul(C(0.5)), w.a.linear.sub(w.b.linear)).cross(scripted(&w.a).add(scripted(&w.b)))
}

// resist applies friction.
func (g *Grip) resist(w *work, pressure F, carried Vec) {
	most := g.Friction.Mul(pressure)
	twist := g.Twist.Sub(g.TwistMass.Mul(w.spin().dot(w.normal))).Within(most.Mul(g.Spread))
	w.twist(w.normal.scale(twist.Sub(g.Twist)))

	slip, m := w.velocity(w.offsetA, w.offsetB).add(carried), g.SlideMass
	u0, u1 := slip.dot(w.tangents[0]), slip.dot(w.tangents[1])
	stop := w.tangents[0].scale(m[0].Mul(u0).Add(m[2].Mul(u1))).plus(m[2].Mul(u0).Add(m[1].Mul(u1)), w.tangents[1])
	slide := g.Slide.sub(stop).within(most)
	w.strike(slide.sub(g.Slide), origin, w.offsetA, w.offsetB)
	g.Slide, g.Twist = slide, twist
}

func (g *Grip) resistRolling(w *work, pressure F) {
	roll := g.Roll.sub(w.spin().scale(g.RollMass)).within(g.Rolling.Mul(pressure))
	w.twist(roll.sub(g.Roll))
	g.Roll = roll
}
