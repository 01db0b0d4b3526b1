package sand_test

import (
	"fmt"
	"image"
	"image/color"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
	"github.com/jostle/jostle/sand"
)

// draw prints a small world whose cells are one unit wide.
func draw(w *sand.World2D) {
	size := w.Bounds().Size()
	for y := size.Y - 0.5; y > 0; y-- {
		for x := 0.5; x < size.X; x++ {
			switch grain, ok := w.GrainAt(geom.V(x, y)); {
			case w.WallAt(geom.V(x, y)):
				fmt.Print("#")
			case !ok:
				fmt.Print(".")
			case grain.Kind == sand.Liquid:
				fmt.Print("~")
			default:
				fmt.Print("o")
			}
		}
		fmt.Println()
	}
}

// Sand from a tap makes a heap.
func ExampleWorld2D() {
	w, _ := sand.New2D(sand.Config2D{Width: 11, Height: 5, Gravity: geom.V(0, -10)})
	for range 16 {
		w.Fill(sand.Circle(geom.V(5.5, 4.5), 0.5), sand.FillDef{})
		for !w.Still() {
			w.Step()
		}
	}
	draw(w)
	// Output:
	// ...........
	// .....o.....
	// ....ooo....
	// ...ooooo...
	// ..ooooooo..
}

// Liquid finds its level under a wall.
func ExampleWorld2D_AddWall() {
	w, _ := sand.New2D(sand.Config2D{Width: 9, Height: 5, Gravity: geom.V(0, -10)})
	w.AddWall(sand.Rect(geom.R(5, 1, 6, 5)))
	w.Fill(sand.Rect(geom.R(0, 0, 5, 5)), sand.FillDef{Kind: sand.Liquid})
	for !w.Still() {
		w.Step()
	}
	draw(w)
	// Output:
	// .....#...
	// .....#...
	// ~~~~~#~~~
	// ~~~~~#~~~
	// ~~~~~~~~~
}

// The roof of a tunnel falls in.
func ExampleWorld2D_Dig() {
	w, _ := sand.New2D(sand.Config2D{Width: 9, Height: 4, Gravity: geom.V(0, -10)})
	w.Fill(sand.Region2D{}, sand.FillDef{Kind: sand.Damp})
	fmt.Println(w.Dig(sand.Rect(geom.R(3, 0, 6, 2))), "grains dug")
	for !w.Still() {
		w.Step()
	}
	draw(w)
	// Output:
	// 6 grains dug
	// ooo...ooo
	// ooo...ooo
	// ooooooooo
	// ooooooooo
}

func ExampleWorld2D_Blast() {
	w, _ := sand.New2D(sand.Config2D{Width: 200, Height: 100, CellSize: 0.05, Gravity: geom.V(0, -10)})
	w.Fill(sand.Rect(geom.R(0, 0, 10, 2)), sand.FillDef{Kind: sand.Damp})
	thrown := w.Blast(geom.V(5, 2), 0.6, 6)
	for !w.Still() {
		w.Step()
	}
	_, filled := w.GrainAt(geom.V(5, 1.7))
	fmt.Println(thrown, "of", w.Count(), "thrown; a crater:", !filled)
	// Output: 224 of 8000 thrown; a crater: true
}

// A crate rests on sand, with no floor under it.
func ExampleConfig2D_bodies() {
	gravity := geom.V(0, -10)
	bodies := phys2d.NewWorld(phys2d.Config{Gravity: gravity})
	crate := bodies.AddBody(phys2d.Box(1, 1), phys2d.BodyDef{Position: geom.V(5, 2.6)})

	w, _ := sand.New2D(sand.Config2D{Width: 200, Height: 100, CellSize: 0.05, Gravity: gravity, Bodies: bodies})
	w.Fill(sand.Rect(geom.R(0, 0, 10, 2)), sand.FillDef{})
	for range 120 {
		bodies.Step(sand.StepTime)
		w.Step()
	}
	fmt.Printf("%.1f\n", crate.Position())
	// Output: {5.0 2.5}
}

// A box is turned upside down. The grid stays as it is, and gravity turns the other way.
func ExampleWorld3D() {
	gravity := geom.V3(0, -10, 0)
	w, _ := sand.New3D(sand.Config3D{Width: 20, Height: 20, Depth: 20, Gravity: gravity})
	w.Fill(sand.Region3D{}, sand.FillDef{Count: 4000})

	turn := geom.Turn(geom.V3(0, 0, 1), 3.14)
	w.SetGravity(turn.Inverse().Rotate(gravity))
	for !w.Still() {
		w.Step()
	}
	// Draw a cube for each visible grain, at turn.Rotate(grain.Position).
	_, atTheLid := w.GrainAt(geom.V3(10, 19.5, 10))
	fmt.Println(w.Count(), atTheLid, len(w.AppendVisible(nil)) < 2000)
	// Output: 4000 true true
}

func ExampleWorld3D_Paint() {
	front, back := image.NewRGBA(image.Rect(0, 0, 1, 1)), image.NewRGBA(image.Rect(0, 0, 1, 1))
	front.Set(0, 0, color.RGBA{R: 200, A: 255})
	back.Set(0, 0, color.RGBA{B: 200, A: 255})

	w, _ := sand.New3D(sand.Config3D{Width: 1, Height: 1, Depth: 3})
	w.Fill(sand.Region3D{}, sand.FillDef{})
	_ = w.Paint(front, back, 0)
	for _, grain := range w.AppendGrains(nil) {
		fmt.Println(grain.Position.Z, grain.Color)
	}
	// Output:
	// 0.5 {0 0 200 255}
	// 1.5 {100 0 100 255}
	// 2.5 {200 0 0 255}
}

// A drum that spins throws its sand off the middle of its floor.
func ExampleWorld3D_SetSpin() {
	w, _ := sand.New3D(sand.Config3D{
		Width: 20, Height: 20, Depth: 20, CellSize: 0.1, Origin: geom.V3(-1, -1, -1), Gravity: geom.V3(0, -10, 0),
		Container: sand.Cylinder(geom.Vec3{}, 1, 2),
	})
	w.Fill(sand.Region3D{}, sand.FillDef{Count: 1500})
	w.SetSpin(geom.V3(0, 30, 0))
	for !w.Still() {
		w.Step()
	}
	_, middle := w.GrainAt(geom.V3(0.2, -0.95, 0))
	_, rim := w.GrainAt(geom.V3(0.95, 0, 0))
	fmt.Println(middle, rim)
	// Output: false true
}
