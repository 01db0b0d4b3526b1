package phys3d_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
)

func ExampleWorld_AddCloth() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	sheet, err := w.AddCloth(phys3d.ClothDef{
		From: phys3d.V(-1, 1, -1), Along: phys3d.V(2, 0, 0), Across: phys3d.V(0, 0, 2),
		Pins: phys3d.Sides,
	})
	if err != nil {
		panic(err)
	}
	ball := w.AddBody(phys3d.Sphere(0.2), phys3d.BodyDef{Position: phys3d.V(0, 2, 0), Mass: 2})

	for caught := false; !caught; {
		w.Step(phys3d.StepTime)
		for _, touch := range w.Events().Begin {
			caught = touch.A == ball && touch.Cloth == sheet
		}
	}
	fmt.Printf("caught after %.1f s\n", w.Time())
	// Output: caught after 0.4 s
}

func ExampleWorld_AddCloth_flag() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	flag, err := w.AddCloth(phys3d.ClothDef{
		From: phys3d.V(0, 3, 0), Along: phys3d.V(0, 0, 1.5), Across: phys3d.V(0, -1, 0),
		Pins: phys3d.FirstColumn, Mass: 0.2, Shear: true,
	})
	if err != nil {
		panic(err)
	}
	w.AddField(phys3d.FieldDef{Kind: phys3d.Wind, Velocity: phys3d.V(10, 0, 0)})

	for range 120 {
		w.Step(phys3d.StepTime)
	}
	fmt.Println("it streams down the wind:", flag.At(flag.Columns()-1, 8).Position().X > 1.2)
	// Output: it streams down the wind: true
}

func ExampleCloth_AppendSurface() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	curtain, err := w.AddCloth(phys3d.ClothDef{Along: phys3d.V(1, 0, 0), Across: phys3d.V(0, -1, 0), Columns: 5, Rows: 5, PinEvery: 2})
	if err != nil {
		panic(err)
	}

	var surface geom.Mesh
	draw := func() {
		w.Advance(1.0 / 60)
		surface = curtain.AppendSurface(geom.Mesh{Points: surface.Points[:0], Triangles: surface.Triangles[:0]})
		fmt.Println(len(surface.Triangles), "triangles")
	}
	draw()
	curtain.At(2, 2).Remove() // which cuts out the four cells round it
	draw()
	// Output:
	// 32 triangles
	// 24 triangles
}
