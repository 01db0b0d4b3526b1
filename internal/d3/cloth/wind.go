package cloth

import (
	"math"

	"github.com/jostle/jostle/internal/d3/air"
	"github.com/jostle/jostle/internal/d3/vec"
	"github.com/jostle/jostle/internal/f32"
	"github.com/jostle/jostle/internal/fields"
)

// Field is a field in space, of which cloth looks only at the winds.
type Field = fields.Field[vec.V, vec.Box]

// A flag flutters because of the eddies that it sheds, which the force on each face
// alone knows nothing of: that would have it stream out flat. So the wind carries waves
// of sideways air past a cloth, in proportion to the cloth's size and the wind's speed.
const (
	eddyCount = 3
	eddyDrift = 0.6 // their speed, as a share of the wind's
)

// Each eddy has so many waves to the cloth's size down the wind and across it, and
// blows sideways at a share of the wind's speed.
var eddies = [eddyCount]struct {
	down   float32
	across [2]float32
	blows  [2]float32
}{
	{1.1, [2]float32{0.35, 0.25}, [2]float32{0.14, 0.14}},
	{1.7, [2]float32{-0.45, 0.3}, [2]float32{0.12, -0.12}},
	{0.37, [2]float32{0.1, -0.2}, [2]float32{0.05, 0.07}},
}

// blow tells each stitch how the air is moving.
func (s *Store) blow(all []Field) {
	windy := false
	for i := range all {
		windy = windy || all[i].Drag != 0
	}
	if !windy && !s.windy {
		return
	}
	s.windy = windy
	for i := range s.Slots.All() {
		if c := s.sheets[i]; c.seated && c.Air > 0 {
			s.blowOn(c, all)
		}
	}
}

func (s *Store) blowOn(c *sheet, all []Field) {
	var stream stream
	var fastest float32
	for p := range c.Mesh.Slots() {
		at := s.bodies.Position[p].P
		if wind := air.WindAt(all, at, s.bodies.Info[p].Layers); wind != stream.velocity {
			stream = streamOf(wind)
			fastest = max(fastest, stream.speed)
		}
		stitch, k := s.stitches.At(s.particles[p].lane)
		stitch.Wind.Set(k, stream.at(at.Scale(1/c.Size), &c.eddies))
	}
	for n, eddy := range eddies {
		c.eddies[n] = fraction(c.eddies[n] + float32(eddyDrift*fastest*s.bodies.Dt*eddy.down/c.Size))
	}
}

// stream is a steady wind, and its axes.
type stream struct {
	velocity, down vec.V
	across         [2]vec.V
	speed          float32
}

func streamOf(wind vec.V) stream {
	down, speed := wind.Split()
	side := down.Perp()
	return stream{wind, down, [2]vec.V{side, down.Cross(side)}, speed}
}

// at returns the velocity with its eddies, at a point in units of the cloth's size.
func (w *stream) at(p vec.V, phases *[eddyCount]float32) vec.V {
	down, first, second := p.Dot(w.down), p.Dot(w.across[0]), p.Dot(w.across[1])
	velocity := w.velocity
	for n := range eddies {
		e := &eddies[n]
		swing := float32(w.speed * wave(float32(e.down*down)+float32(e.across[0]*first)+float32(e.across[1]*second)-phases[n]))
		velocity = velocity.Plus(swing*e.blows[0], w.across[0]).Plus(swing*e.blows[1], w.across[1])
	}
	return velocity
}

// wave is much like the sine of so many turns.
func wave(turns float32) float32 {
	x := float32(2*fraction(turns)) - 1
	return float32(4 * x * (f32.Abs(x) - 1))
}

func fraction(x float32) float32 { return x - float32(math.Floor(float64(x))) }
