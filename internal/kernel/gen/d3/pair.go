package d3

import (
	. "github.com/jostle/jostle/internal/kernel/gen/lane"
	"github.com/jostle/jostle/internal/kernel/gen/rule"
)

// Pair names the two bodies of a constraint.
type Pair struct {
	A, B                     Ref
	InvInertiaA, InvInertiaB Sym
}

// prepare copies in the inertias as they are now, so that they stay in step with
// the masses that are worked out from them.
func (p *Pair) prepare(s *State) { p.InvInertiaA, p.InvInertiaB = s.invInertia(p.A), s.invInertia(p.B) }

// jacobian is one direction in which a constraint acts: along an axis, with a
// lever arm on each body. Its speed is
//
//	axis·(vB - vA) + armB·wB - armA·wA.
type jacobian struct{ axis, armA, armB Vec }

// along returns the jacobian of an axis through points at the given offsets
// from the two centres.
func along(axis, offsetA, offsetB Vec) jacobian {
	return jacobian{axis, offsetA.cross(axis), offsetB.cross(axis)}
}

// about returns the jacobian of the angle between two bodies, round an axis.
func about(axis Vec) jacobian { return jacobian{origin, axis, axis} }

// screw is a body's velocity and spin, or its move and turn.
type screw struct{ linear, angular Vec }

// at returns the motion of the point at an offset from the centre.
func (m screw) at(offset Vec) Vec { return m.linear.add(m.angular.cross(offset)) }

// moved returns how far two motions go in the jacobian's direction, to first order.
func (j jacobian) moved(a, b screw) F {
	return j.axis.dot(b.linear.sub(a.linear)).Add(j.armB.dot(b.angular)).Sub(j.armA.dot(a.angular))
}

// end is one body's motion while a kernel works on it.
type end struct {
	screw
	invMass    F
	invInertia Sym

	body     Ref
	velocity Velocity // as gathered
	spin     Spin
}

// loadEnd gathers a body's motion. Given [nothing] for its inertia, it takes the
// body for one that does not turn, and the kernel spends nothing on its spin.
func loadEnd(s *State, at Ref, invInertia Sym) end {
	e := end{body: at, invInertia: invInertia, velocity: s.Velocity.Gather(at), spin: Spin{origin, Zero}}
	if invInertia != nothing {
		e.spin = s.Spin.Gather(at)
	}
	e.screw, e.invMass = screw{e.velocity.V, e.spin.W}, e.velocity.InvMass
	return e
}

// store writes back a dynamic body. Any other may be in many lanes at once.
func (e *end) store(s *State) {
	dynamic := e.invMass.Positive()
	s.Velocity.Update(dynamic, e.body, e.velocity, Velocity{e.linear, e.invMass})
	if e.invInertia != nothing {
		s.Spin.Update(dynamic, e.body, e.spin, Spin{e.angular, e.spin.Reach})
	}
}

// bodies holds the motions of a pair.
type bodies struct{ a, b end }

func (p Pair) load(s *State) *bodies {
	return &bodies{loadEnd(s, p.A, p.InvInertiaA), loadEnd(s, p.B, p.InvInertiaB)}
}

func (v *bodies) store(s *State) {
	v.a.store(s)
	v.b.store(s)
}

func (v *bodies) speed(j jacobian) F { return j.moved(v.a.screw, v.b.screw) }

// velocity returns that of a point on B less that of a point on A.
func (v *bodies) velocity(offsetA, offsetB Vec) Vec { return v.b.at(offsetB).sub(v.a.at(offsetA)) }

// spin returns that of B less that of A.
func (v *bodies) spin() Vec { return v.b.angular.sub(v.a.angular) }

// mobility returns the speed that a unit impulse gives, for a unit axis.
func (v *bodies) mobility(j jacobian) F { return v.a.invMass.Add(v.b.invMass).Add(v.coupling(j, j)) }

// coupling returns the speed along one jacobian that a unit impulse along another
// gives by turning the bodies.
func (v *bodies) coupling(j, k jacobian) F {
	return v.a.invInertia.apply(j.armA).dot(k.armA).Add(v.b.invInertia.apply(j.armB).dot(k.armB))
}

// apply gives B an impulse and a moment about its centre, and A their opposites.
func (v *bodies) apply(impulse, momentA, momentB Vec) {
	v.a.screw = screw{v.a.linear.sub(impulse.scale(v.a.invMass)), v.a.angular.sub(v.a.invInertia.apply(momentA))}
	v.b.screw = screw{v.b.linear.add(impulse.scale(v.b.invMass)), v.b.angular.add(v.b.invInertia.apply(momentB))}
}

// strike applies an impulse at a point of each body, and a couple besides.
func (v *bodies) strike(impulse, couple, offsetA, offsetB Vec) {
	v.apply(impulse, offsetA.cross(impulse).add(couple), offsetB.cross(impulse).add(couple))
}

// push applies an impulse along a jacobian.
func (v *bodies) push(j jacobian, impulse F) {
	v.apply(j.axis.scale(impulse), j.armA.scale(impulse), j.armB.scale(impulse))
}

// settle pushes by as much as takes a row's total impulse to a new value.
func (v *bodies) settle(j jacobian, total *F, next F) {
	v.push(j, next.Sub(*total))
	*total = next
}

// twist applies a couple.
func (v *bodies) twist(couple Vec) { v.apply(origin, couple, couple) }

// mobilities fills a matrix with the speed along each jacobian that a unit impulse
// along each other gives. Their axes must be at right angles, or absent.
func (v *bodies) mobilities(m rule.Matrix, rows ...jacobian) {
	linear := v.a.invMass.Add(v.b.invMass)
	for i, row := range rows {
		spinA, spinB := v.a.invInertia.apply(row.armA), v.b.invInertia.apply(row.armB)
		for j, other := range rows[:i+1] {
			*m.At(i, j) = spinA.dot(other.armA).Add(spinB.dot(other.armB))
		}
		diagonal := m.At(i, i)
		if row.axis != origin {
			*diagonal = diagonal.Add(linear)
		}
		*diagonal = rule.Pad(*diagonal)
	}
}
