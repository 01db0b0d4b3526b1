package contact

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/internal/d2/body"
	"github.com/jostle/jostle/internal/d2/collide"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/kernel/k2"
)

func TestTheSieveLetsGoOnlyOfPartsThatNeverMeet(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	point := func(size float64) vec.V {
		return vec.V{X: float32(size * random.NormFloat64()), Y: float32(size * random.NormFloat64())}
	}
	const trials, looks = 3000, 50
	cleared, missed := 0, 0
	for range trials {
		bodies := body.NewStore()
		s := NewStore(bodies, func(_, _ int32) bool { return false })
		var at [2]func(share float32) vec.Pose
		for k := range at {
			core, middle, tilt := make([]vec.V, 1+random.IntN(5)), point(0.2), vec.Turn(7*random.Float64())
			for i := range core {
				corner := vec.Turn(2 * math.Pi * float64(i) / float64(len(core))).Heading()
				core[i] = middle.Add(tilt.Rotate(vec.V{X: corner.X / 2, Y: corner.Y / 4}))
			}
			from, angle, move, turn := point(0.8), 7*random.Float64(), point(0.3), 0.3*random.NormFloat64()
			at[k] = func(share float32) vec.Pose {
				return vec.Pose{P: from.Plus(share, move), Q: vec.Turn(angle + float64(share)*turn)}
			}
			i := bodies.Add(body.Def{Position: from, Angle: angle, Mass: 1})
			bodies.Next[i] = at[k](1)
			s.AddBody(i)
			s.AddPart(i, shape.Around(core, 0.1*random.Float32()), Surface{})
		}

		var couple [1]k2.Couple
		couple[0].B.Set(0, 1)
		s.crates.Filed = s.grid.Was
		k2.Sift(&s.crates, couple[:])
		least := float32(math.MaxFloat32)
		for look := range looks + 1 {
			var m collide.Manifold
			share := float32(look) / looks
			collide.Shapes(&m, s.parts[0].shape, s.parts[1].shape, at[0](share).Sees(at[1](share)), 9)
			least = min(least, m.Gap)
		}
		if least > margin {
			missed++
		}
		if couple[0].Clear&1 != 0 {
			if cleared++; least < margin/2 { // the gap between two corners is found too small
				t.Fatalf("parts that come within %v are said to be clear", least)
			}
		}
	}
	if cleared < missed*3/4 {
		t.Errorf("%d of %d pairs that miss are sifted out", cleared, missed)
	}
}
