package phys2d_test

import (
	"fmt"

	"github.com/jostle/jostle/phys2d"
)

func ExampleRope() {
	w := phys2d.NewWorld(phys2d.Config{})
	path := []phys2d.Vec2{phys2d.V(0, 0), phys2d.V(4, 0)}
	rope, _ := w.AddRope(phys2d.RopeDef{Path: path, Links: 8, UserData: "washing line"})

	// A rope is found from any of its particles, and stays one rope when it is cut.
	hold, _ := w.Pick(phys2d.V(2, 0), 0.1)
	rope.Springs()[3].Remove()
	fmt.Println(hold.Particle().Rope().UserData(), "has", len(rope.Springs()), "links left")

	rope.Remove()
	fmt.Println(rope.Valid(), hold.Particle().Valid())
	// Output:
	// washing line has 7 links left
	// false false
}
