package sand_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/internal/grains/plain"
	"github.com/jostle/jostle/phys"
	"github.com/jostle/jostle/sand"
)

// A trial lets a block of sand go, by the fast path and by the plain rule.
type trial struct {
	size    [3]int
	block   geom.Box
	gravity geom.Vec3
	steps   int
}

func (c trial) fast(t *testing.T, seed uint64) (seats []geom.Vec3) {
	w := new3D(t, sand.Config3D{Width: c.size[0], Height: c.size[1], Depth: c.size[2], Gravity: c.gravity, Seed: seed, Smoothing: phys.Some(0)})
	w.Fill(sand.Box(c.block), sand.FillDef{})
	for range c.steps {
		w.Step()
	}
	for _, g := range w.AppendGrains(nil) {
		seats = append(seats, g.Position)
	}
	return seats
}

func (c trial) plain(_ *testing.T, seed uint64) (seats []geom.Vec3) {
	box := plain.New(c.size[0], c.size[1], c.size[2], seed)
	for z := c.block.Min.Z; z < c.block.Max.Z; z++ {
		for y := c.block.Min.Y; y < c.block.Max.Y; y++ {
			for x := c.block.Min.X; x < c.block.Max.X; x++ {
				box.Add(int(x), int(y), int(z))
			}
		}
	}
	for range c.steps {
		box.Step(c.gravity)
	}
	for _, g := range box.Grains {
		seats = append(seats, geom.V3(float64(g.Cell[0])+0.5, float64(g.Cell[1])+0.5, float64(g.Cell[2])+0.5))
	}
	return seats
}

// shape is what grains from several runs add up to.
type shape struct {
	mean, spread geom.Vec3
	// touching is the share of grains that have a neighbour along each axis. Rows that march together raise it.
	touching geom.Vec3
	density  map[geom.Vec3]float64 // the share of runs in which a cell has a grain
	grains   float64               // in one run
}

func shapeOf(t *testing.T, runs int, run func(*testing.T, uint64) []geom.Vec3) shape {
	s := shape{density: map[geom.Vec3]float64{}}
	var squares geom.Vec3
	for seed := range runs {
		seats, taken := run(t, uint64(seed)), map[geom.Vec3]float64{}
		s.grains = float64(len(seats))
		share := 1 / (s.grains * float64(runs))
		for _, p := range seats {
			taken[p] = 1
			s.density[p] += 1 / float64(runs)
			s.mean, squares = s.mean.Add(p.Scale(share)), squares.Add(geom.V3(p.X*p.X, p.Y*p.Y, p.Z*p.Z).Scale(share))
		}
		for _, p := range seats {
			s.touching = s.touching.Add(geom.V3(taken[p.Add(geom.V3(1, 0, 0))], taken[p.Add(geom.V3(0, 1, 0))], taken[p.Add(geom.V3(0, 0, 1))]).Scale(share))
		}
	}
	deviation := func(square, mean float64) float64 { return math.Sqrt(max(square-mean*mean, 0)) }
	s.spread = geom.V3(deviation(squares.X, s.mean.X), deviation(squares.Y, s.mean.Y), deviation(squares.Z, s.mean.Z))
	return s
}

func (s shape) String() string {
	return fmt.Sprintf("mean %.2f, spread %.2f, touching %.3f", s.mean, s.spread, s.touching)
}

func box(x0, y0, z0, x1, y1, z1 float64) geom.Box {
	return geom.Box{Min: geom.V3(x0, y0, z0), Max: geom.V3(x1, y1, z1)}
}

// The fast path treats the three axes quite differently, so each gets a turn at being down.
func TestSandInFlightCannotBeToldFromThePlainRule(t *testing.T) {
	cube, wide := [3]int{70, 70, 70}, [3]int{150, 150, 1}
	middle, square := box(29, 29, 29, 41, 41, 41), box(55, 55, 0, 95, 95, 1)
	for _, c := range []trial{
		{cube, middle, geom.V3(1, 0, 0), 25}, {cube, middle, geom.V3(-1, 0, 0), 25}, {cube, middle, geom.V3(0, -1, 0), 25},
		{cube, middle, geom.V3(0, 0, 1), 25}, {cube, middle, geom.V3(1, -1, 1), 40}, {cube, middle, geom.V3(-2, -5, 1), 30},
		{[3]int{14, 70, 14}, box(2, 40, 2, 12, 60, 12), geom.V3(0, -1, 0), 30},
		{wide, square, geom.V3(0, -1, 0), 50}, {wide, square, geom.V3(1, 0, 0), 50}, {wide, square, geom.V3(-2, 3, 0), 60},
	} {
		fast, want := shapeOf(t, 12, c.fast), shapeOf(t, 12, c.plain)
		fallen := want.mean.Dist(c.block.Center())
		if fast.mean.Dist(want.mean) > 0.03*fallen || fast.spread.Dist(want.spread) > 0.03*want.spread.Len() || fast.touching.Dist(want.touching) > 0.05 {
			t.Errorf("in a grid of %v under %v:\n got %v\nwant %v", c.size, c.gravity, fast, want)
		}
	}
}

func TestPilesHaveTheShapeOfThePlainRules(t *testing.T) {
	for _, c := range []trial{
		{[3]int{50, 40, 50}, box(19, 10, 19, 31, 34, 31), geom.V3(0, -1, 0), 150},
		{[3]int{30, 30, 30}, box(9, 9, 9, 21, 21, 21), geom.V3(3, -4, -2), 150},
		{[3]int{120, 60, 1}, box(50, 10, 0, 70, 60, 1), geom.V3(0, -1, 0), 250},
		{[3]int{70, 70, 1}, box(20, 20, 0, 50, 50, 1), geom.V3(-1, -1, 0), 250},
	} {
		fast, want := shapeOf(t, 12, c.fast), shapeOf(t, 12, c.plain)
		shared := 0.0
		for p, density := range want.density {
			shared += min(density, fast.density[p]) / want.grains
		}
		if shared < 0.95 || fast.mean.Dist(want.mean) > 0.5 || fast.spread.Dist(want.spread) > 0.03*want.spread.Len() {
			t.Errorf("in a grid of %v under %v, the piles share %.1f%%:\n got %v\nwant %v", c.size, c.gravity, 100*shared, fast, want)
		}
	}
}
