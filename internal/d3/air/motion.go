package air

import (
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
)

// motion is a body's way through the air in one substep. Its methods are the only
// ways in which the air changes that, other than drag.
type motion struct {
	velocity, spin vec.V
	agility        vec.Sym // its inverse inertia, for a mass of 1
	h              float32
}

// veer turns the velocity at an angular rate, and keeps the speed.
func (m *motion) veer(rate vec.V) {
	m.velocity = vec.Rot{V: rate.Scale(m.h / 2), W: 1}.Unit().Rotate(m.velocity)
}

// resist has the speed linear·velocity + angular·spin die away at a rate. Like
// a blow with no bounce, or part of one, that can only lose energy.
func (m *motion) resist(linear, angular vec.V, rate float32) {
	turn, gone := m.agility.Apply(angular), float32(rate*m.h)
	speed, mobility := linear.Dot(m.velocity)+angular.Dot(m.spin), linear.Dot(linear)+angular.Dot(turn)
	impulse := -speed * f32.Inverse(mobility) * (gone / (1 + gone))
	m.velocity, m.spin = m.velocity.Plus(impulse, linear), m.spin.Plus(impulse, turn)
}

// steer brings the spin about an axis, at a rate, to that which turns the body by
// an angle as it flies a distance. It pays for that out of its speed, as a fin does.
func (m *motion) steer(axis vec.V, angle, distance, rate float32) {
	path, speed := m.velocity.Split()
	distance += float32(speed * m.h) // or it would overshoot in one substep
	m.resist(path.Scale(-angle/distance), axis, rate)
}

// point steers one of the body's directions towards another, and calms any other
// swinging of it.
func (m *motion) point(from, to vec.V, distance, rate float32) {
	axis, sine := from.Cross(to).Split()
	if sine < 1e-4 {
		axis = from.Perp()
	}
	m.steer(axis, axis.Cross(from).Dot(to)+max(0, -from.Dot(to)), distance, rate)
	m.resist(vec.V{}, from.Cross(axis), rate)
}

// ease returns x while it is small, and levels off at most.
func ease(x, most float32) float32 {
	square := (x / most) * (x / most)
	return x / f32.Sqrt(f32.Sqrt(1+float32(square*square)))
}
