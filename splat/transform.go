package splat

import (
	"slices"

	"github.com/jostle/jostle/geom"
)

// Translate returns a copy of c, moved.
func (c Cloud) Translate(by geom.Vec3) Cloud {
	c = c.clone()
	c.translate(by)
	return c
}

// Rotate returns a copy of c, turned about the origin. Its harmonics turn with it.
func (c Cloud) Rotate(by geom.Rotation) Cloud {
	c = c.clone()
	c.transform(linearOf(by.Unit()))
	return c
}

// Scale returns a copy of c, stretched from the origin along each axis, and each splat
// with it. A mirror image keeps its outside out.
func (c Cloud) Scale(x, y, z float64) Cloud {
	c = c.clone()
	c.transform(linear{{X: x}, {Y: y}, {Z: z}})
	return c
}

func (c Cloud) clone() Cloud { return Cloud{slices.Clone(c.Splats), slices.Clone(c.Harmonics)} }

// slice returns some of c's splats, in the same memory.
func (c Cloud) slice(from, to int) Cloud {
	n := c.coefficients()
	return Cloud{c.Splats[from:to], c.Harmonics[from*n : to*n]}
}

func (c Cloud) translate(by geom.Vec3) {
	for i := range c.Splats {
		c.Splats[i].Position = narrow(c.Splats[i].Center().Add(by))
	}
}

// transform changes c in place.
func (c Cloud) transform(m linear) {
	if m == unchanged {
		return
	}
	frame := m.frame()
	size, even := m.evenScale()
	turn, flip := frame.rotation(), geom.Rotation{W: 1}
	if m.mirrors() {
		// A Gaussian is its own mirror image, so the opposite of a mirroring serves, and
		// that is a rotation. A half turn then puts a flake's outside out again.
		frame[0] = frame[0].Scale(-1)
		turn, flip = linear{frame[0].Scale(-1), frame[1].Scale(-1), frame[2].Scale(-1)}.rotation(), geom.Rotation{X: 1}
	}
	for i := range c.Splats {
		s := &c.Splats[i]
		s.Position = narrow(m.apply(s.Center()))
		if even {
			s.Scale = narrow(widen(s.Scale).Scale(size))
			s.setTurn(flip.Then(s.turn()).Then(turn))
		} else {
			s.stretch(m)
		}
	}
	c.turnHarmonics(frame)
}

func (s *Splat) turn() geom.Rotation {
	return geom.Rotation{X: float64(s.Rotation[0]), Y: float64(s.Rotation[1]), Z: float64(s.Rotation[2]), W: float64(s.Rotation[3])}
}

func (s *Splat) setTurn(r geom.Rotation) {
	s.Rotation = [4]float32{float32(r.X), float32(r.Y), float32(r.Z), float32(r.W)}
}

// halfAxes returns the splat's own axes, each as long as its Scale.
func (s *Splat) halfAxes() (axes linear) {
	for k, axis := range linearOf(s.turn()) {
		axes[k] = axis.Scale(float64(s.Scale[k]))
	}
	return axes
}

// stretch gives s the shape that an uneven transform does.
func (s *Splat) stretch(m linear) {
	axes := s.halfAxes()
	axes = linear{m.apply(axes[0]), m.apply(axes[1]), m.apply(axes[2])}.principal()
	frame := axes.frame()
	if frame[2].Dot(m.apply(s.turn().Rotate(geom.Vec3{Z: 1}))) < 0 {
		frame[0], frame[2] = frame[0].Scale(-1), frame[2].Scale(-1)
	}
	s.Scale = narrow(geom.V3(axes[0].Len(), axes[1].Len(), axes[2].Len()))
	s.setTurn(frame.rotation())
}
