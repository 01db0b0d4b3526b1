package sand_test

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/sand"
)

func TestLiquidLevelsThroughAPipe(t *testing.T) {
	w := new2D(t, sand.Config2D{Width: 50, Height: 40, Gravity: down2})
	w.AddWall(sand.Rect(geom.R(10, 1, 30, 40)))
	w.Fill(sand.Rect(geom.R(0, 0, 10, 38)), sand.FillDef{Kind: sand.Liquid})
	settle(t, w)
	// Of 380 cells, 20 lie in the pipe, and the rest stand 12 deep in 30 columns.
	if heights := slices.Delete(tops(w), 10, 30); slices.Min(heights) != 12 || slices.Max(heights) != 12 {
		t.Errorf("the two sides stand at %v", heights)
	}
}

func TestLiquidLiesSquareToAnyGravity(t *testing.T) {
	for _, gravity := range []geom.Vec3{geom.V3(0.1, -1, 0), geom.V3(2, 3, -1), geom.V3(-1, 0, 0.4)} {
		w := new3D(t, sand.Config3D{Width: 30, Height: 20, Depth: 16, Gravity: gravity})
		w.Fill(sand.Box(box(0, 0, 0, 10, 20, 16)), sand.FillDef{Kind: sand.Liquid})
		settle(t, w)
		up, highest := gravity.Unit().Scale(-1), math.Inf(-1)
		for _, p := range seats3D(w) {
			highest = max(highest, p.Dot(up))
		}
		if n := w.Fill(sand.Where3D(func(p geom.Vec3) bool { return p.Dot(up) < highest-1 }), sand.FillDef{}); n > 0 {
			t.Errorf("under %v, %d cells are dry more than one below the surface", gravity, n)
		}
	}
}

func TestSpunLiquidMakesABowl(t *testing.T) {
	const spin = 5
	w := new3D(t, sand.Config3D{Width: 60, Height: 40, Depth: 1, Gravity: down3})
	w.Fill(sand.Box(box(0, 0, 0, 60, 15, 1)), sand.FillDef{Kind: sand.Liquid})
	w.SetSpin(geom.V3(0, spin, 0))
	settle(t, w)
	var heights [60]float64
	for _, p := range seats3D(w) {
		heights[int(p.X)]++
	}
	for x, got := range heights {
		r := float64(x) + 0.5 - 30
		if want := 15 + spin*spin*(r*r-300)/(2*600); math.Abs(got-want) > 1.5 { // ω²r²/2g, less its mean
			t.Errorf("%.1f from the axis the liquid is %g deep, want %.1f", r, got, want)
		}
	}
}

func TestGrainsSinkInLiquid(t *testing.T) {
	w := new2D(t, sand.Config2D{Width: 10, Height: 40, Gravity: down2})
	w.Fill(sand.Rect(geom.R(0, 0, 10, 15)), sand.FillDef{Kind: sand.Liquid})
	w.Fill(sand.Rect(geom.R(0, 20, 10, 25)), sand.FillDef{Kind: sand.Damp})
	settle(t, w)
	for _, g := range w.AppendGrains(nil) {
		if (g.Position.Y < 5) != (g.Kind == sand.Damp) || g.Position.Y > 20 {
			t.Fatalf("a grain of kind %d is at %v", g.Kind, g.Position)
		}
	}
}
