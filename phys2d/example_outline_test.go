package phys2d_test

import (
	"fmt"

	"github.com/jostle/jostle/outline"
	"github.com/jostle/jostle/phys2d"
)

func ExampleOutline() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	letter, _ := outline.Text("U", outline.TextOptions{Size: 400})
	w.AddBody(phys2d.Outline(letter), phys2d.BodyDef{Kind: phys2d.Static, Position: phys2d.V(250, 500)})
	ball := w.AddBody(phys2d.Circle(20), phys2d.BodyDef{Position: phys2d.V(380, 100)})
	for range 600 {
		w.Advance(phys2d.StepTime)
	}
	fmt.Println("in the U:", ball.Position().Y < 500 && ball.Position().Y > 400)
	// Output: in the U: true
}

func ExampleShape_Outline() {
	cross := phys2d.Compound(phys2d.Box(3, 1), phys2d.Box(1, 3))
	o := cross.Outline(phys2d.Pose{})
	fmt.Println(len(o), "piece with", len(o[0].Boundary), "corners and an area of", o.Area())
	// Output: 1 piece with 12 corners and an area of 5
}
