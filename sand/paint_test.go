package sand_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys"
	"github.com/jostle/jostle/sand"
)

var (
	red, green  = color.RGBA{240, 0, 0, 255}, color.RGBA{0, 240, 0, 255}
	blue, white = color.RGBA{0, 0, 240, 255}, color.RGBA{240, 240, 240, 255}
	plainWhite  = sand.FillDef{Color: white, Speckle: phys.Some(0)}
)

// picture returns rows of pixels, top first, whose origin is not at zero.
func picture(rows ...[]color.RGBA) image.Image {
	p := image.NewRGBA(image.Rect(5, 7, 5+len(rows[0]), 7+len(rows)))
	for y, row := range rows {
		for x, c := range row {
			p.SetRGBA(5+x, 7+y, c)
		}
	}
	return p
}

var quarters = picture([]color.RGBA{red, green}, []color.RGBA{blue, {}})

func colorAt(t *testing.T, w *sand.World3D, x, y, z float64) color.RGBA {
	t.Helper()
	g, ok := w.GrainAt(geom.V3(x, y, z))
	if !ok {
		t.Fatalf("there is no grain at %g, %g, %g", x, y, z)
	}
	return g.Color
}

func TestPicturesReadTrueFromFrontAndBackAndBlendBetween(t *testing.T) {
	w := new3D(t, sand.Config3D{Width: 9, Height: 9, Depth: 9})
	w.Fill(sand.Box(box(2, 2, 2, 6, 6, 5)), plainWhite)
	if err := w.Paint(quarters, quarters, 0); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		x, y, z float64
		want    color.RGBA
	}{
		{2, 5, 4, red}, {5, 5, 4, green}, {2, 2, 4, blue}, {5, 2, 4, white},
		{5, 5, 2, red}, {2, 5, 2, green}, {2, 5, 3, color.RGBA{120, 120, 0, 255}},
	} {
		if got := colorAt(t, w, c.x, c.y, c.z); got != c.want {
			t.Errorf("the grain at %g, %g, %g is %v, want %v", c.x, c.y, c.z, got, c.want)
		}
	}
}

func TestAPictureStandsUpWhicheverWayIsDown(t *testing.T) {
	for _, down := range []geom.Vec2{geom.V(0, -1), geom.V(1, 0), geom.V(0, 1), geom.V(-1, 0)} {
		w := new3D(t, sand.Config3D{Width: 6, Height: 4, Depth: 2, Gravity: geom.V3(down.X, down.Y, 0)})
		w.Fill(sand.Region3D{}, plainWhite)
		if err := w.Paint(quarters, nil, 0); err != nil {
			t.Fatal(err)
		}
		topLeft, topRight := geom.V(3, 2).Sub(down.Add(down.Perp()).Scale(1.5)), geom.V(3, 2).Sub(down.Sub(down.Perp()).Scale(1.5))
		if colorAt(t, w, topLeft.X, topLeft.Y, 0) != red || colorAt(t, w, topRight.X, topRight.Y, 1) != green {
			t.Errorf("with %v down, the top of the picture is not red and then green", down)
		}
	}

	screen := new2D(t, sand.Config2D{Width: 2, Height: 2, Gravity: geom.V(0, 980)})
	screen.Fill(sand.Region2D{}, plainWhite)
	if err := screen.Paint(quarters, 0); err != nil {
		t.Fatal(err)
	}
	if g, _ := screen.GrainAt(geom.V(0, 0)); g.Color != red {
		t.Errorf("where y runs down the screen, the first grain is %v", g.Color)
	}
}

func TestAFadeTakesItsTimeAndCanBeInterrupted(t *testing.T) {
	w := new3D(t, sand.Config3D{Width: 1, Height: 1, Depth: 1})
	w.Fill(sand.Region3D{}, plainWhite)
	fade := func(to color.RGBA, steps int) color.RGBA {
		if err := w.Paint(picture([]color.RGBA{to, to}), nil, 1); err != nil {
			t.Fatal(err)
		}
		for range steps {
			w.Step()
		}
		return colorAt(t, w, 0, 0, 0)
	}
	if half := fade(red, 30); half != (color.RGBA{240, 120, 120, 255}) || w.Still() {
		t.Errorf("halfway from white to red is %v; still: %v", half, w.Still())
	}
	if half := fade(blue, 30); half != (color.RGBA{120, 60, 180, 255}) {
		t.Errorf("halfway from there to blue is %v", half)
	}
	if end := fade(green, 60); end != green || !w.Still() {
		t.Errorf("a fade to green ends at %v; still: %v", end, w.Still())
	}
}

func TestDyeStainsTheGrainsThatItTouchesAndNoOthers(t *testing.T) {
	w := new3D(t, sand.Config3D{Width: 5, Height: 5, Depth: 5, Gravity: down3})
	middle := geom.V3(2.5, 2.5, 2.5)
	w.Fill(sand.Sphere(middle, 0.1), sand.FillDef{Color: red, Speckle: phys.Some(0), Dye: true})
	w.Fill(sand.Region3D{}, plainWhite)
	settle(t, w)
	for _, g := range w.AppendGrains(nil) {
		want := white
		if g.Position.Dist(middle) <= 1 {
			want = red
		}
		if g.Color != want {
			t.Errorf("the grain at %v is %v, want %v", g.Position, g.Color, want)
		}
	}
}
