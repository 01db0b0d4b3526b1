package graph

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/jostle/jostle/internal/kernel"
)

func TestEdgesListWhatMeetsAtANode(t *testing.T) {
	const nodes = 6
	random := rand.New(rand.NewPCG(1, 1))
	var g Edges
	var ends [30]*[2]int32
	for range 2000 {
		if e := random.Int32N(30); ends[e] != nil {
			g.Remove(e)
			ends[e] = nil
		} else {
			a := random.Int32N(nodes)
			ends[e] = &[2]int32{a, (a + 1 + random.Int32N(nodes-1)) % nodes}
			g.Add(e, ends[e][0], ends[e][1])
		}
		a, b := random.Int32N(nodes), random.Int32N(nodes)
		var want []int32
		for e, pair := range ends {
			if pair != nil && (*pair == [2]int32{a, b} || *pair == [2]int32{b, a}) {
				want = append(want, int32(e))
			}
		}
		if got := slices.Sorted(g.Between(a, b)); !slices.Equal(got, want) {
			t.Fatalf("between %d and %d are %v, want %v", a, b, got, want)
		}
	}
}

type block struct {
	A, B, C kernel.Refs
	Owner   kernel.Floats
}

// Node 1 is in half of all constraints, which makes them overflow.
func TestNoColorMovesABodyTwice(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	c := Colors[struct{}, block]{FixedLast: true}
	for round := range 200 {
		for range 30 {
			owner := random.Int32N(400)
			if c.Seated(owner) {
				c.Unseat(owner)
				continue
			}
			nodes := Nodes{random.Int32N(2) * random.Int32N(2), 2 + random.Int32N(100)}
			b, i := c.Seat(owner, nodes)
			if b.Owner[i] != 0 {
				t.Fatal("a new lane is not blank")
			}
			b.A.Set(i, nodes[0])
			b.B.Set(i, nodes[1])
			b.Owner[i] = float32(owner)
		}
		if c.Pack(); round == 150 && len(c.overflow.Blocks) == 0 {
			t.Fatal("nothing overflowed")
		}
		checkColors(t, &c)
	}
}

func TestAHeapOverflowsIntoBlocksThatAreNearlyFull(t *testing.T) {
	const bodies = 200
	var c Colors[struct{}, block]
	seat := func(owner, a, b int32) {
		lanes, i := c.Seat(owner, Nodes{a, b})
		lanes.A.Set(i, a)
		lanes.B.Set(i, b)
		lanes.Owner[i] = float32(owner)
	}
	var pairs [][2]int32
	for a := int32(1); a <= bodies; a++ {
		for b := a + 1; b <= bodies; b++ {
			seat(int32(len(pairs)), a, b)
			pairs = append(pairs, [2]int32{a, b})
		}
	}
	if checkColors(t, &c); len(c.overflow.Blocks) > len(pairs)/14 {
		t.Errorf("%d pairs took %d blocks", len(pairs), len(c.overflow.Blocks))
	}

	random := rand.New(rand.NewPCG(3, 3))
	for range 3 * len(pairs) {
		if owner := random.Int32N(int32(len(pairs))); c.Seated(owner) {
			c.Unseat(owner)
		} else if random.IntN(4) == 0 {
			seat(owner, pairs[owner][0], pairs[owner][1])
		}
	}
	c.Pack()
	checkColors(t, &c)
}

func checkColors(t *testing.T, c *Colors[struct{}, block]) {
	t.Helper()
	busy := 0
	for lanes := range c.All() {
		moved := map[int32]bool{}
		for _, b := range lanes.Blocks {
			if lanes == &c.overflow {
				clear(moved)
			}
			for i := range kernel.Width {
				a, other := b.A.Get(i), b.B.Get(i)
				if a != 0 && moved[a] || other != 0 && moved[other] {
					t.Fatalf("a colour has %d or %d twice", a, other)
				}
				if moved[a], moved[other] = true, true; other != 0 {
					busy++
				}
			}
		}
	}
	for owner := range int32(len(c.seats)) {
		if c.Seated(owner) {
			if b, i := c.At(owner); b.Owner[i] != float32(owner) {
				t.Fatalf("the lane of %d holds %v", owner, b.Owner[i])
			}
			busy--
		}
	}
	if busy != 0 {
		t.Fatalf("%d lanes have bodies and no owner", busy)
	}
}

func TestAFloodStopsAtAnEarlierIsland(t *testing.T) {
	var f Flood
	f.Start()
	f.Add(3)
	f.Start()
	if f.Add(3) || !f.Add(4) || !f.Add(4) || !slices.Equal(f.Island, []int32{4}) {
		t.Errorf("the second island is %v", f.Island)
	}
	f.Forget()
	if f.Start(); !f.Add(3) {
		t.Error("a new round remembers the last")
	}
}
