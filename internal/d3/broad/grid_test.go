package broad

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jostle/jostle/internal/d3/vec"
)

func TestTheGridAgreesWithTryingEveryBox(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, center := range []float32{0, -1e4, 1e9} {
		randomBox := func() vec.Box {
			size := float32(math.Exp(3*random.NormFloat64() - 1))
			at := vec.V{X: center + 10*float32(random.NormFloat64()), Y: 3 * float32(random.NormFloat64()), Z: 3 * float32(random.NormFloat64())}
			return vec.Around(at, vec.V{X: size * random.Float32(), Y: size * random.Float32(), Z: size * random.Float32()})
		}
		var g Grid
		boxes := slices.Repeat([]vec.Box{vec.Nowhere}, 3000)
		for range 4000 {
			id := random.Int32N(3000)
			if random.IntN(5) == 0 {
				g.Remove(id)
				boxes[id] = vec.Nowhere
			} else {
				boxes[id] = randomBox()
				g.Put(id, uint8(id%2), boxes[id])
			}

			probe := randomBox()
			var want []int32
			for id := 1; id < len(boxes); id += 2 {
				if boxes[id].Overlaps(probe) {
					want = append(want, int32(id))
				}
			}
			if got := slices.Sorted(slices.Values(g.Append(nil, probe, 1<<1))); !slices.Equal(got, want) {
				t.Fatalf("%v overlaps %v, want %v", probe, got, want)
			}
		}
	}
}
