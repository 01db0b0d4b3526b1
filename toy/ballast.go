package toy

import (
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
)

// A cloth's tie is only as firm as its part is hard to move there, and a thin pole spins at a touch.
// Left so, a flag thrashes and flings its pole about. So the pole is made heavier, and the flag lighter.

// ballast adds to the mass of each part that is too light for the cloths on it.
func (t *Toy) ballast() {
	// A blow at a tie may move it so many times as fast as it would the whole toy, and a
	// part may be made so many times as heavy as that.
	const liveliest, heaviest = 200, 4
	trial := phys3d.NewWorld(phys3d.Config{UnitsPerMeter: t.radius})
	for _, s := range t.softs {
		for _, k := range s.knots {
			if s.rope() || k.part == none || t.fixed(t.parts[k.part].host()) {
				continue
			}
			host := t.parts[k.part].host()
			body := trial.AddBody(host.shape, phys3d.BodyDef{Position: host.center, Mass: 1})
			gives := mobility(body, s.rest[k.point])
			body.Remove()
			host.mass = max(host.mass, float64(t.mass()*min(gives/liveliest, heaviest)))
			s.give = max(s.give, gives/host.mass)
		}
	}
}

// bearable returns the most mass that a cloth's parts can hold, as a share of the toy's.
func (t *Toy) bearable(s *soft) float64 {
	const most = 0.4 // of each point, over what its tie feels of the part
	if s.give == 0 {
		return math.Inf(1)
	}
	return most * float64(len(s.rest)) / (s.give * t.mass())
}

// mobility returns the most speed that a unit impulse gives a point of a body that has not turned.
func mobility(b phys3d.Body, at geom.Vec3) float64 {
	moments, axes := b.Inertia()
	r := axes.Inverse().Rotate(at.Sub(b.Center()))
	x, y, z := float64(r.X*r.X), float64(r.Y*r.Y), float64(r.Z*r.Z)
	return 1/b.Mass() + (y+z)/moments.X + (x+z)/moments.Y + (x+y)/moments.Z
}
