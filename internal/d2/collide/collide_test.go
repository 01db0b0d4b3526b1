package collide

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/d2/shape"
	"github.com/jostle/jostle/internal/d2/vec"
	"github.com/jostle/jostle/internal/f32"
)

func randomShape(random *rand.Rand) *shape.Convex {
	core := make([]geom.Vec2, 1+random.IntN(6))
	for i := range core {
		core[i] = geom.V(random.Float64()-0.5, random.Float64()-0.5)
	}
	if len(core) > 2 {
		core = geom.ConvexHull(core)
	}
	return new(shape.New(core, float32(random.IntN(3))/10))
}

func randomPose(random *rand.Rand, spread float64) vec.Pose {
	p := vec.V{X: float32(spread * random.NormFloat64()), Y: float32(spread * random.NormFloat64())}
	return vec.Pose{P: p, Q: vec.Turn(7 * random.Float64())}
}

// separation is the signed distance by its definition: the widest gap between
// the shapes' shadows on any line.
func separation(a, b *shape.Convex, at vec.Pose) float32 {
	widest := float32(math.Inf(-1))
	for k := range 4000 {
		n := vec.Turn(float64(k) * math.Pi / 2000).Heading()
		gap := float32(math.Inf(1))
		for _, p := range a.Points[:a.Count] {
			for _, q := range b.Points[:b.Count] {
				gap = min(gap, n.Dot(at.ToWorld(q).Sub(p)))
			}
		}
		widest = max(widest, gap)
	}
	return widest - a.Radius - b.Radius
}

func TestTheGapIsTheSignedDistance(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 600 {
		a, b, at := randomShape(random), randomShape(random), randomPose(random, 0.5)
		var m Manifold
		Shapes(&m, a, b, at, 100)
		got, want := m.Gap, separation(a, b, at)
		// Sharp corners that are apart need only a lower bound, with the right sign.
		loose := a.Radius+b.Radius == 0 && got > 0 && got < want
		if !loose && f32.Abs(got-want) > 0.002 {
			t.Fatalf("the gap is %v, want %v, for\n%v\n%v\nat %v", got, want, a, b, at)
		}
	}
}

func TestACastEndsOnTheSurface(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	hits := 0
	for range 600 {
		a, b, from := randomShape(random), randomShape(random), randomPose(random, 3)
		move := randomPose(random, 0.3).P.Plus(-2, from.P)
		hit, ok := Cast(a, b, from, move)
		at := func(t float32) vec.Pose { return vec.Pose{P: from.P.Plus(t, move), Q: from.Q} }
		if !ok {
			if separation(a, b, from) > 0 && separation(a, b, at(0.5)) < -0.002 {
				t.Fatalf("a cast went through\n%v\n%v\nfrom %v by %v", a, b, from, move)
			}
			continue
		}
		hits++
		if gap := separation(a, b, at(hit.Fraction)); f32.Abs(gap) > 0.002 || hit.Normal.Dot(move) >= 0 {
			t.Fatalf("the hit %v leaves a gap of %v", hit, gap)
		}
	}
	if hits < 200 {
		t.Errorf("only %d casts hit", hits)
	}
}
