package sand_test

import (
	"math"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys"
	"github.com/jostle/jostle/sand"
)

func mean3(grains []sand.Grain3D) (mean geom.Vec3) {
	for _, g := range grains {
		mean = mean.Add(g.Position.Scale(1 / float64(len(grains))))
	}
	return mean
}

// tops returns the height of the sand in each column.
func tops(w *sand.World2D) []float64 {
	heights := make([]float64, int(w.Bounds().Size().X))
	for _, p := range seats2D(w) {
		heights[int(p.X)] = p.Y + 0.5
	}
	return heights
}

func TestPouredSandAndWaterLeanToNeitherSide(t *testing.T) {
	for _, kind := range []sand.Kind{sand.Dry, sand.Liquid} {
		const seeds = 20
		lean := 0.0
		for seed := range uint64(seeds) {
			w := new2D(t, sand.Config2D{Width: 201, Height: 90, Gravity: down2, Seed: seed, Smoothing: phys.Some(0)})
			spout := sand.Rect(geom.R(95, 89, 106, 90))
			for poured := 0; poured < 5000 || !w.Still(); {
				if poured < 5000 {
					poured += w.Fill(spout, sand.FillDef{Kind: kind, Count: 5000 - poured})
				}
				if w.Step(); w.Count() != poured {
					t.Fatalf("there are %d grains of %d", w.Count(), poured)
				}
			}
			seats := seats2D(w)
			if len(seats) != 5000 {
				t.Fatalf("%d cells have grains, want 5000", len(seats))
			}
			for _, p := range seats {
				lean += (p.X - 100.5) / (5000 * seeds)
			}
			heights := tops(w)
			for x := 1; x < len(heights); x++ {
				if kind == sand.Liquid && heights[x] != 24 && heights[x] != 25 || math.Abs(heights[x]-heights[x-1]) > 1 {
					t.Fatalf("kind %d, seed %d: the surface is %v", kind, seed, heights)
				}
			}
		}
		if t.Log(kind, lean); math.Abs(lean) > 0.25 {
			t.Errorf("kind %d: the centre of mass is %.2f cells off the middle", kind, lean)
		}
	}
}

func TestFreeGrainsFallAlongGravity(t *testing.T) {
	for _, gravity := range []geom.Vec3{geom.V3(0, 0, -1), geom.V3(1, 2, 0), geom.V3(-3, 1, 2), geom.V3(1, -1, -1)} {
		w := new3D(t, sand.Config3D{Width: 100, Height: 100, Depth: 100, Gravity: gravity, Smoothing: phys.Some(0)})
		for i := range 125 {
			w.Fill(sand.Sphere(geom.V3(float64(i%5), float64(i/5%5), float64(i/25)).Scale(5).Add(geom.V3(40.5, 40.5, 40.5)), 0.1), sand.FillDef{})
		}
		from := mean3(w.AppendGrains(nil))
		for range 36 {
			w.Step()
		}
		fall := mean3(w.AppendGrains(nil)).Sub(from)
		cells := math.Abs(fall.X) + math.Abs(fall.Y) + math.Abs(fall.Z)
		if angle := math.Acos(min(fall.Unit().Dot(gravity.Unit()), 1)); angle > 0.05 || math.Abs(cells-36) > 0.3 {
			t.Errorf("under %v, 36 steps move grains by %.2f", gravity, fall)
		}
	}
}

func TestAnAxisWithASmallShareOfGravityIsIgnored(t *testing.T) {
	slid := func(tilt float64) float64 {
		w := new2D(t, sand.Config2D{Width: 40, Height: 20, Gravity: down2.Rotate(tilt * math.Pi / 180)})
		w.Fill(sand.Circle(geom.V(10.5, 15.5), 0.1), sand.FillDef{})
		settle(t, w)
		return seats2D(w)[0].X - 10.5
	}
	if slight, steep := slid(7), slid(10); slight != 0 || steep != 29 {
		t.Errorf("a grain slides %g cells at 7 degrees and %g at 10; want none, and all the way", slight, steep)
	}
}

func TestNothingFallsWithoutGravity(t *testing.T) {
	w := new2D(t, sand.Config2D{Width: 20, Height: 20})
	w.Fill(sand.Circle(geom.V(10, 10), 5), sand.FillDef{Kind: sand.Liquid})
	was := w.Hash()
	if settle(t, w); w.Hash() != was {
		t.Error("the sand moved")
	}
}

func TestDampSandStandsWhereDrySandSlumps(t *testing.T) {
	height := func(kind sand.Kind) float64 {
		w := new2D(t, sand.Config2D{Width: 61, Height: 40, Gravity: down2})
		w.Fill(sand.Rect(geom.R(28, 10, 33, 30)), sand.FillDef{Kind: kind})
		settle(t, w)
		return tops(w)[30]
	}
	// A heap of 100 at 45 degrees is 10 high.
	if damp, dry := height(sand.Damp), height(sand.Dry); damp != 20 || dry < 8 || dry > 10 {
		t.Errorf("a column of 20 settles to %g when damp and %g when dry", damp, dry)
	}
}

func TestABedPoursIntoTheCornerOfATurnedBox(t *testing.T) {
	w := new3D(t, sand.Config3D{Width: 24, Height: 24, Depth: 24, Gravity: down3})
	w.Fill(sand.Region3D{}, sand.FillDef{Count: 24 * 24 * 4})
	settle(t, w)
	w.SetGravity(geom.V3(1, 1, 1))
	settle(t, w)
	for _, p := range seats3D(w) {
		for _, down := range []geom.Vec3{p.Add(geom.V3(1, 0, 0)), p.Add(geom.V3(0, 1, 0)), p.Add(geom.V3(0, 0, 1))} {
			if _, held := w.GrainAt(down); !held && !w.WallAt(down) {
				t.Fatalf("the grain at %v has room to fall to %v", p, down)
			}
		}
	}
	if got := mean3(w.AppendGrains(nil)); w.Count() != 2304 || min(got.X, got.Y, got.Z) < 12 {
		t.Errorf("the centre of %d grains is at %.1f", w.Count(), got)
	}
}

func TestNoGrainSlipsThroughADiagonalWall(t *testing.T) {
	for _, kind := range []sand.Kind{sand.Dry, sand.Liquid} {
		w := new2D(t, sand.Config2D{Width: 30, Height: 30})
		w.AddWall(sand.Capsule(geom.V(0, 0), geom.V(30, 30), 0.1))
		w.Fill(sand.Circle(geom.V(8, 22), 7), sand.FillDef{Kind: kind})
		for step := range 300 {
			w.SetGravity(geom.Polar(600, float64(step)/20))
			if w.Step(); step%50 == 0 {
				w.Blast(geom.V(12, 18), 12, 300)
			}
		}
		settle(t, w)
		for _, p := range seats2D(w) {
			if p.Y <= p.X {
				t.Fatalf("a grain of kind %d got to %v", kind, p)
			}
		}
	}
}

func TestSandRunsThroughAnHourglassAtASteadyRate(t *testing.T) {
	w := new3D(t, sand.Config3D{Width: 25, Height: 60, Depth: 25, Gravity: down3, Container: sand.Hourglass(geom.V3(12.5, 30, 12.5), 12, 60, 1.5)})
	total := w.Fill(sand.Box(box(0, 31, 0, 25, 50, 25)), sand.FillDef{})
	through := func(steps int) (n int) {
		for range steps {
			w.Step()
		}
		for _, p := range seats3D(w) {
			if p.Y < 30 {
				n++
			}
		}
		return n
	}
	first, second, third := through(50), through(150), through(150)
	if early, late := float64(second-first), float64(third-second); third > total*3/4 || math.Abs(early-late) > 0.05*early {
		t.Errorf("of %d grains, %g pass in 150 steps and %g in the next", total, early, late)
	}
}

func TestFastSpinFlattensSandOnTheWalls(t *testing.T) {
	middle := geom.V3(20, 10, 20)
	w := new3D(t, sand.Config3D{Width: 40, Height: 20, Depth: 40, Gravity: down3, Container: sand.Cylinder(middle, 20, 20)})
	w.Fill(sand.Region3D{}, sand.FillDef{Count: 8000})
	measure := func(spin float64) (nearest, highest float64) {
		w.SetSpin(geom.V3(0, spin, 0))
		settle(t, w)
		nearest = 20
		for _, p := range seats3D(w) {
			nearest, highest = min(nearest, geom.V(p.X-20, p.Z-20).Len()), max(highest, p.Y)
		}
		return nearest, highest
	}
	if nearest, highest := measure(1); nearest > 1 || highest > 7 {
		t.Errorf("a slow spin leaves sand from %.1f out and up to %.1f", nearest, highest)
	}
	// An even lining would start 16.5 from the axis.
	if nearest, highest := measure(40); nearest < 12 || highest < 19 {
		t.Errorf("a fast spin leaves sand from %.1f out and up to %.1f", nearest, highest)
	}
	if nearest, _ := measure(0); nearest > 9 {
		t.Errorf("when the spin stops, the sand stays %.1f out", nearest)
	}
}

func TestADrawnGrainGathersSpeedAndEndsInItsCell(t *testing.T) {
	w := new2D(t, sand.Config2D{Width: 1, Height: 100, Gravity: down2})
	w.Fill(sand.Rect(geom.R(0, 99, 1, 100)), sand.FillDef{})
	y := func() float64 { return w.AppendGrains(nil)[0].Position.Y }
	for step := 1.0; step <= 60; step++ {
		was := y()
		w.Step()
		// A low-pass filter of 0.1 s, given a steady speed.
		if want := 1 - math.Exp(-step/6); math.Abs(was-y()-want) > 1e-4 {
			t.Fatalf("in step %g it is drawn %.4f further down, want %.4f", step, was-y(), want)
		}
	}
	settle(t, w)
	revision := w.Revision()
	if w.Step(); y() != 0.5 || w.Revision() != revision {
		t.Errorf("at rest it is drawn at %g, and the revision goes from %d to %d", y(), revision, w.Revision())
	}
}

func TestOnlyGrainsThatShowAreVisible(t *testing.T) {
	w := new3D(t, sand.Config3D{Width: 10, Height: 20, Depth: 10, Gravity: down3})
	w.Fill(sand.Region3D{}, sand.FillDef{Count: 1000})
	if n := len(w.AppendVisible(nil)); n != 1000-512 {
		t.Errorf("%d grains of a cube show, want its %d on the outside", n, 1000-512)
	}
	w.Dig(sand.Sphere(geom.V3(5.5, 5.5, 5.5), 0.1))
	if n := len(w.AppendVisible(nil)); n != 1000-512+6 {
		t.Errorf("%d show with a hole in the middle, want 6 more", n)
	}
	for range 10 { // the hole has risen out, and the grains that filled it are not yet drawn in place
		w.Step()
	}
	if n := len(w.AppendVisible(nil)); n < 1000-512+6 {
		t.Errorf("only %d show while grains glide into the hole", n)
	}
}
