package sand_test

import (
	"math"
	"slices"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/outline"
	"github.com/jostle/jostle/sand"
)

func hill(t *testing.T) *sand.World2D {
	w := new2D(t, sand.Config2D{Width: 200, Height: 120, Gravity: down2})
	w.Fill(sand.Rect(geom.R(0, 0, 200, 40)), sand.FillDef{Kind: sand.Damp})
	settle(t, w)
	return w
}

func TestWhatHangsOverAHoleFallsUntilStill(t *testing.T) {
	w := hill(t)
	if dug := w.Dig(sand.Rect(geom.R(90, 10, 110, 20))); dug != 200 || w.Count() != 7800 || w.Still() {
		t.Fatalf("%d grains were dug, leaving %d; still: %v", dug, w.Count(), w.Still())
	}
	settle(t, w)
	for x, got := range tops(w) {
		want := 40.0
		if x >= 90 && x < 110 {
			want = 30
		}
		if got != want {
			t.Errorf("column %d is %g high, want %g", x, got, want)
		}
	}
}

func TestABlastLeavesACraterWithARim(t *testing.T) {
	for _, depth := range []float64{0, 14} {
		w := hill(t)
		thrown := w.Blast(geom.V(100, 40-depth), 10, 200)
		if aloft := 8000 - len(seats2D(w)); aloft != thrown || thrown < 150 || len(w.AppendGrains(nil)) != 8000 {
			t.Fatalf("%d grains were thrown, and %d have left their cells", thrown, aloft)
		}
		highest := 0.0
		for !w.Still() {
			w.Step()
			for _, g := range w.AppendGrains(nil) {
				highest = max(highest, g.Position.Y)
			}
		}
		// The fastest leave at up to 250 cells a second, which gravity stops in 52.
		heights := tops(w)
		if len(seats2D(w)) != 8000 || heights[100] > 37 || slices.Max(heights) > 46 || heights[70]+heights[130] <= 80 || highest < 55 || highest > 92 {
			t.Errorf("%g down: grains rose to %.0f, and %d came down as %v", depth, highest, len(seats2D(w)), heights)
		}
	}
}

func TestAWallPushesGrainsAsideAndTheyWaitIfThereIsNoRoom(t *testing.T) {
	w := new2D(t, sand.Config2D{Width: 10, Height: 10, Gravity: down2})
	w.Fill(sand.Rect(geom.R(0, 0, 10, 8)), sand.FillDef{})
	post := sand.Rect(geom.R(4, 0, 7, 10))
	w.AddWall(post)
	if seated := len(seats2D(w)); seated != 70 || w.Count() != 80 {
		t.Fatalf("%d of %d grains have cells, want 70 of 80", seated, w.Count())
	}
	w.RemoveWall(post)
	if settle(t, w); len(seats2D(w)) != 80 {
		t.Errorf("%d of 80 have cells once the wall is gone", len(seats2D(w)))
	}
}

func TestACountFillsFromTheBottom(t *testing.T) {
	w := new2D(t, sand.Config2D{Width: 10, Height: 10, Gravity: geom.V(5, 0)})
	if n := w.Fill(sand.Region2D{}, sand.FillDef{Count: 25}); n != 25 {
		t.Fatalf("made %d grains", n)
	}
	if n := w.Dig(sand.Rect(geom.R(8, 0, 10, 10))); n != 20 || w.Dig(sand.Rect(geom.R(7, 0, 8, 10))) != 5 {
		t.Errorf("the two lowest columns had %d grains, or the third did not have the other 5", n)
	}
}

func TestRegionsHaveTheirVolumes(t *testing.T) {
	word, err := outline.Text("Ob", outline.TextOptions{Size: 3})
	if err != nil {
		t.Fatal(err)
	}
	word = word.Translate(word.Bounds().Center().Scale(-1))
	tilted := mesh.Box(2, 2, 2).Rotate(geom.Turn(geom.V3(1, 2, 3), 1))
	var zero geom.Vec3
	for name, c := range map[string]struct {
		region sand.Region3D
		volume float64
	}{
		"everywhere":  {sand.Region3D{}, 64},
		"box":         {sand.Box(box(-1, 0, 1, 1, 1, 9)), 2},
		"sphere":      {sand.Sphere(zero, 1.5), 4.5 * math.Pi},
		"cylinder":    {sand.Cylinder(zero, 1, 3), 3 * math.Pi},
		"hourglass":   {sand.Hourglass(zero, 2, 4, 0), 16 * math.Pi * (1 - 5*math.Pi/32)}, // sin⁴ averages 3/8
		"mesh":        {sand.Mesh(tilted), 8},
		"mesh on end": {sand.Mesh(mesh.Box(2, 2, 2)), 8}, // rows run through the edges that split its faces
		"mirrored":    {sand.Mesh(tilted.Scale(-1, 1, 1)), 8},
		"word":        {sand.Extrude(sand.Outline(word), 1, -1), 2 * word.Area()},
		"capsule":     {sand.Extrude(sand.Capsule(geom.V(-1, 0), geom.V(1, 0), 0.5), 0, 1), 2 + math.Pi/4},
		"function":    {sand.Where3D(func(p geom.Vec3) bool { return p.X > 1 }), 16},
	} {
		const side = 1.0 / 16
		w := new3D(t, sand.Config3D{Width: 64, Height: 64, Depth: 64, CellSize: side, Origin: geom.V3(-2, -2, -2), Container: c.region})
		if got := float64(w.Fill(sand.Region3D{}, sand.FillDef{})) * side * side * side; math.Abs(got-c.volume) > 0.03*c.volume {
			t.Errorf("a container that is %s holds %.2f, want %.2f", name, got, c.volume)
		}
	}
}
