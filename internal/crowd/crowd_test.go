package crowd

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jostle/jostle/internal/worker"
)

func overlap(a, b Box) bool {
	for axis := range 3 {
		if a.Min[axis] > b.Max[axis] || b.Min[axis] > a.Max[axis] {
			return false
		}
	}
	return true
}

// scatter makes boxes of widely different sizes. Some are new, some have not moved, one is a wall and one a stray.
func scatter(random *rand.Rand, count, dimensions int, spread float64) []Member {
	members := make([]Member, count)
	for i := range members {
		m := &members[i]
		m.ID = int32(i)
		for axis := range dimensions {
			at, half, move := float32(8*random.NormFloat64()), float32(math.Exp(spread*random.NormFloat64())), float32(random.NormFloat64())*float32(i%3)
			switch {
			case i == 5 && axis != 0:
				half = 1e10
			case i == 6:
				at = -1e9
			}
			m.Now.Min[axis], m.Now.Max[axis], m.Was.Min[axis], m.Was.Max[axis] = at-half, at+half, at-half+move, at+half+move
			if i%7 == 0 {
				m.Was.Min[axis], m.Was.Max[axis] = 1e30, -1e30
			}
		}
	}
	return members
}

func TestACrowdAgreesWithTryingEveryPair(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var c Crowd
	var one, many worker.Pool
	many.SetSize(4)
	defer many.Rest()
	for trial := range 60 {
		c.Members = scatter(random, trial*trial/4, 2+trial%2, float64(trial%5))
		var want [][2]int32
		for i, a := range c.Members {
			for _, b := range c.Members[i+1:] {
				if overlap(a.Now, b.Now) && !overlap(a.Was, b.Was) {
					want = append(want, [2]int32{a.ID, b.ID})
				}
			}
		}

		var met worker.Bins[[2]int32]
		c.Find(&one, &met)
		got := slices.Clone(met.Take())
		if c.Find(&many, &met); !slices.Equal(met.Take(), got) {
			t.Fatalf("trial %d: workers change the order", trial)
		}
		for i, p := range got {
			got[i] = [2]int32{min(p[0], p[1]), max(p[0], p[1])}
		}
		slices.SortFunc(got, func(a, b [2]int32) int { return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1])) })
		if !slices.Equal(got, want) {
			t.Fatalf("trial %d: %d pairs, want %d", trial, len(got), len(want))
		}
		if len(c.dealt) > 4*len(c.Members) {
			t.Errorf("trial %d: %d members were dealt %d times", trial, len(c.Members), len(c.dealt))
		}
	}
}
