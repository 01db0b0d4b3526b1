package phys2d_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/outline"
	"github.com/jostle/jostle/phys2d"
)

func ExampleWorld_AddSoftBody() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	word, _ := outline.Text("soft", outline.TextOptions{Size: 160})
	jelly, _ := w.AddSoftBody(word, phys2d.SoftBodyDef{Position: phys2d.V(250, 200)})

	var drawing geom.Outline
	for !jelly.Asleep() {
		w.Advance(phys2d.StepTime)
		drawing = jelly.AppendOutline(drawing[:0], 2) // fill its rings
	}
	fmt.Printf("at y = %.0f, with %.0f%% of its area\n", drawing.Bounds().Max.Y, 100*jelly.Area()/jelly.RestArea())
	// Output: at y = 599, with 100% of its area
}

func ExampleWorld_AddSoftPieces() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	word, _ := outline.Text("hi!", outline.TextOptions{Size: 300})
	pieces, _ := w.AddSoftPieces(word, phys2d.SoftBodyDef{Position: phys2d.V(200, 300), ShapeMemory: phys2d.Some(0.15)})
	fmt.Println(len(pieces), "bodies, dots included")
	// Output: 5 bodies, dots included
}

func ExampleSoftBodyDef_balloon() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	disc := phys2d.Circle(120).Outline(phys2d.Pose{})
	balloon, _ := w.AddSoftBody(disc, phys2d.SoftBodyDef{
		Position: phys2d.V(400, 470), Stiffness: phys2d.Some(0.5), ShapeMemory: phys2d.Some(0), Pressure: phys2d.Some(50),
	})
	for range 600 {
		w.Advance(phys2d.StepTime)
	}
	fmt.Printf("its own weight takes %.0f%% of its area\n", 100-100*balloon.Area()/balloon.RestArea())
	// Output: its own weight takes 2% of its area
}

func ExampleSoftBody_SetRestArea() {
	w := phys2d.NewWorld(phys2d.Config{})
	jelly, _ := w.AddSoftBody(phys2d.Box(1, 1).Outline(phys2d.Pose{}), phys2d.SoftBodyDef{})
	jelly.SetRestArea(4)
	for range 120 {
		w.Advance(phys2d.StepTime)
	}
	fmt.Printf("%.1f\n", jelly.Outline().Bounds().Size())
	// Output: {2.0 2.0}
}
