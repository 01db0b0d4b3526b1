package d2

import . "github.com/jostle/jostle/internal/kernel/gen/lane"

// Pair names the two bodies of a constraint.
type Pair struct {
	A, B                     Ref
	InvInertiaA, InvInertiaB F
}

// prepare copies in what the bodies' velocity records have no room for.
func (p *Pair) prepare(s *State) (a, b Spin) {
	a, b = s.Spin.Gather(p.A), s.Spin.Gather(p.B)
	p.InvInertiaA, p.InvInertiaB = a.InvInertia, b.InvInertia
	return a, b
}

// jacobian is one direction in which a constraint acts: along an axis, with a
// lever arm on each body. Its speed is
//
//	axis·(vB - vA) + armB wB - armA wA.
type jacobian struct {
	axis       Vec
	armA, armB F
}

// twist is the jacobian of the angle between two bodies.
var twist = jacobian{origin, One, One}

// along returns the jacobian of an axis through points at the given offsets
// from the two centres.
func along(axis, offsetA, offsetB Vec) jacobian {
	return jacobian{axis, offsetA.cross(axis), offsetB.cross(axis)}
}

// moved returns how far the bodies' moves have gone in the jacobian's
// direction, to first order.
func (j jacobian) moved(a, b Move) F {
	return j.axis.dot(b.D.sub(a.D)).Add(j.armB.Mul(b.Turn)).Sub(j.armA.Mul(a.Turn))
}

// bodies holds the velocities of a pair while a kernel works on them.
type bodies struct {
	pair       Pair
	a, b       Velocity
	oldA, oldB Velocity
}

func (p Pair) load(s *State) *bodies {
	a, b := s.Velocity.Gather(p.A), s.Velocity.Gather(p.B)
	return &bodies{p, a, b, a, b}
}

// store writes back the dynamic bodies. The others may be in many lanes at once.
func (v *bodies) store(s *State) {
	s.Velocity.Update(v.a.InvMass.Positive(), v.pair.A, v.oldA, v.a)
	s.Velocity.Update(v.b.InvMass.Positive(), v.pair.B, v.oldB, v.b)
}

func (v *bodies) speed(j jacobian) F {
	return j.moved(Move{D: v.a.V, Turn: v.a.W}, Move{D: v.b.V, Turn: v.b.W})
}

// velocity returns that of a point on B less that of a point on A.
func (v *bodies) velocity(offsetA, offsetB Vec) Vec {
	return v.b.V.add(offsetB.perp().scale(v.b.W)).sub(v.a.V.add(offsetA.perp().scale(v.a.W)))
}

// mobility returns the speed that a unit impulse gives, for a unit axis.
func (v *bodies) mobility(j jacobian) F { return v.a.InvMass.Add(v.b.InvMass).Add(v.turnability(j)) }

// coupling returns the speed along one jacobian that a unit impulse along another
// gives, where both have the same unit axis.
func (v *bodies) coupling(j, k jacobian) F {
	return v.a.InvMass.Add(v.b.InvMass).Add(v.pair.InvInertiaA.Mul(j.armA.Mul(k.armA))).Add(v.pair.InvInertiaB.Mul(j.armB.Mul(k.armB)))
}

// turning returns the part of a coupling that comes of the bodies' turning.
func (v *bodies) turning(j, k jacobian) F {
	return v.pair.InvInertiaA.Mul(j.armA.Mul(k.armA)).Add(v.pair.InvInertiaB.Mul(j.armB.Mul(k.armB)))
}

func (v *bodies) turnability(j jacobian) F {
	return v.pair.InvInertiaA.Mul(j.armA.Square()).Add(v.pair.InvInertiaB.Mul(j.armB.Square()))
}

// push applies an impulse to B, and its opposite to A.
func (v *bodies) push(j jacobian, impulse F) {
	v.apply(j.axis.scale(impulse), j.armA.Mul(impulse), j.armB.Mul(impulse))
}

func (v *bodies) apply(impulse Vec, momentA, momentB F) {
	v.a.V, v.a.W = v.a.V.sub(impulse.scale(v.a.InvMass)), v.a.W.Sub(momentA.Mul(v.pair.InvInertiaA))
	v.b.V, v.b.W = v.b.V.add(impulse.scale(v.b.InvMass)), v.b.W.Add(momentB.Mul(v.pair.InvInertiaB))
}

// settle pushes by as much as takes a row's total impulse to a new value.
func (v *bodies) settle(j jacobian, total *F, next F) {
	v.push(j, next.Sub(*total))
	*total = next
}
