package outline_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/outline"
)

func TestShardsCoverAnOutlineOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	word := must(outline.Text("Big 8%", outline.TextOptions{}))
	frame := must(outline.FromPoints(outline.EvenOdd, square(0, 2), square(0.5, 1)))
	for seed := range 60 {
		o := []geom.Outline{word, frame, frame.Translate(geom.V(20000, 0))}[seed%3]
		box := o.Bounds().Grow(0.2)
		anywhere := func() geom.Vec2 {
			return box.Min.Add(geom.V(random.Float64()*box.Size().X, random.Float64()*box.Size().Y))
		}
		options := outline.ShatterOptions{Shards: 1 + random.IntN(80), Seed: uint64(seed), Crowding: float64(seed%5) / 4, Impact: anywhere()}
		shards := must(outline.Shatter(o, options))
		if area := slices.Concat(shards...).Area(); !near(area, o.Area(), 1e-6) || len(shards) < options.Shards {
			t.Fatalf("%+v: %d shards have an area of %g, want %g", options, len(shards), area, o.Area())
		}
		for range 200 {
			p, covers := anywhere(), 0
			for _, shard := range shards {
				if shard.Contains(p) {
					covers++
				}
			}
			if covers > 1 || o.Contains(p) != (covers == 1) {
				t.Fatalf("%+v: %v is in %d shards", options, p, covers)
			}
		}
	}
}

func TestAShardKeepsAHoleThatNoCrackCrosses(t *testing.T) {
	plate := must(outline.FromPoints(outline.EvenOdd, square(0, 10), square(2, 0.01)))
	if shards := must(outline.Shatter(plate, outline.ShatterOptions{Shards: 3})); len(shards) != 3 || holes(slices.Concat(shards...)) != 1 {
		t.Errorf("got %v, want three shards and a hole", shards)
	}
}

func TestShardsAreEvenOrCrowdedAtTheImpact(t *testing.T) {
	pane, impact := geom.Outline{{Boundary: square(0, 1)}}, geom.V(0.3, 0.4)
	for seed := range uint64(20) {
		// The share of the shards that lie in the seventh of the pane round the impact.
		crowd := func(crowding float64) (share, largest float64) {
			for _, shard := range must(outline.Shatter(pane, outline.ShatterOptions{Shards: 100, Seed: seed, Crowding: crowding, Impact: impact})) {
				if largest = max(largest, shard.Area()); shard.Bounds().Center().Dist(impact) < math.Sqrt(1/(7*math.Pi)) {
					share += 0.01
				}
			}
			return share, largest
		}
		even, largest := crowd(0)
		some, _ := crowd(0.7)
		most, _ := crowd(1)
		if even < 0.08 || even > 0.2 || largest > 0.03 || some < even+0.05 || most < max(some, 0.5) {
			t.Errorf("seed %d: shares of %.2f, %.2f and %.2f, and an even shard of %.3f", seed, even, some, most, largest)
		}
	}
}

func TestTheSeedChoosesTheCracks(t *testing.T) {
	cut := func(seed uint64) []geom.Outline {
		return must(outline.Shatter(geom.Outline{{Boundary: square(0, 1)}}, outline.ShatterOptions{Seed: seed}))
	}
	if !reflect.DeepEqual(cut(1), cut(1)) || reflect.DeepEqual(cut(1), cut(2)) {
		t.Error("want the same shards from the same seed, and others from another")
	}
}

func TestShatterRefusesBadNumbers(t *testing.T) {
	for says, options := range map[string]outline.ShatterOptions{
		"shards is -1":    {Shards: -1},
		"shards is 1001":  {Shards: 1001},
		"crowding is NaN": {Crowding: math.NaN()},
		"impact":          {Impact: geom.V(math.Inf(1), 0)},
	} {
		_, err := outline.Shatter(geom.Outline{{Boundary: square(0, 1)}}, options)
		wantError(t, err, says)
	}
	_, err := outline.Shatter(geom.Outline{{Boundary: square(0, math.NaN())}}, outline.ShatterOptions{})
	wantError(t, err, "not a number")
}

func ExampleShatter() {
	pane := geom.Outline{{Boundary: geom.Polygon{{X: 0, Y: 0}, {X: 3, Y: 0}, {X: 3, Y: 2}, {X: 0, Y: 2}}}}
	shards, _ := outline.Shatter(pane, outline.ShatterOptions{Shards: 1000, Crowding: 1, Impact: geom.V(1, 1)})
	fmt.Printf("%d shards with an area of %.4f\n", len(shards), slices.Concat(shards...).Area())
	// Output: 1000 shards with an area of 6.0000
}
