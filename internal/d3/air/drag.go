package air

import "github.com/jostle/jostle/internal/f32"

// spinDrag is how fast the air slows a spin, beside how fast it slows a flight. A
// driven golf ball and a pitched baseball both lose about 5% of theirs in a second.
const spinDrag = 0.2

// Drag slows each body by a substep of du/dt = -k |u| u, where u is its velocity through
// the air and k = 1 / (Fr r). It follows gravity and is implicit,
//
//	u' (1 + h k |u'|) = u,
//
// so a fall settles at just √(g / k), at any step.
func (s *Store) Drag() {
	for _, i := range s.aloft {
		f, v, w := &s.flyers[i], &s.bodies.Velocity[i].V, &s.bodies.Spin[i].W
		hk, u := s.bodies.H*f.drag*f.thickness, v.Sub(f.Wind)
		speed := u.Len()
		*v = f.Wind.Plus(2/(1+f32.Sqrt(1+float32(4*hk*speed))), u)
		if !s.bodies.Info[i].FixedRotation {
			*w = w.Scale(1 / (1 + float32(spinDrag*hk*(speed+float32(f.radius*w.Len())))))
		}
	}
}
