package fields

import "github.com/jostle/jostle/internal/rules"

// Vector is what integrating needs of one.
type Vector[V any] interface {
	Add(V) V
	Scale(float32) V
	Plus(float32, V) V
}

// Integrate returns the mean velocity over a substep, and the last. It is given the
// acceleration when the thing has moved so far, at a velocity, in so long.
func Integrate[V Vector[V]](rule rules.Integrator, at Func[V], v1 V, h float32) (mean, last V) {
	half := float32(h / 2)
	a1 := at(*new(V), v1, 0)
	v2 := v1.Plus(half, a1)
	if rule == rules.Verlet {
		return v2, v2.Plus(half, at(v2.Scale(h), v1.Plus(h, a1), h))
	}
	a2 := at(v1.Scale(half), v2, half)
	if rule == rules.Midpoint {
		return v2, v1.Plus(h, a2)
	}
	v3 := v1.Plus(half, a2)
	a3 := at(v2.Scale(half), v3, half)
	a4 := at(v3.Scale(h), v1.Plus(h, a3), h)
	return v1.Plus(h/6, a1.Add(a2).Add(a3)), v1.Plus(h/6, a1.Add(a4).Plus(2, a2.Add(a3)))
}
