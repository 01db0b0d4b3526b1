package pairs

import (
	"math/rand/v2"
	"testing"
)

func TestTheIndexAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, parts := range []int32{8, 12, 100} {
		var x index
		want := map[key]bool{}
		for range 50_000 {
			a, b := random.Int32N(parts), random.Int32N(parts)
			k := keyOf(a, b)
			switch {
			case a == b:
				continue
			case x.has(keyOf(b, a)) != want[k]:
				t.Fatalf("of %d parts, the pair of %d and %d should be there: %t", parts, a, b, want[k])
			case want[k]:
				x.remove(k)
			default:
				x.add(k)
			}
			want[k] = !want[k]
		}
	}
}
