package phys3d_test

import (
	"fmt"

	"github.com/jostle/jostle/phys3d"
)

func ExampleRope() {
	w := phys3d.NewWorld(phys3d.Config{})
	path := []phys3d.Vec3{phys3d.V(0, 0, 0), phys3d.V(4, 0, 0)}
	rope, _ := w.AddRope(phys3d.RopeDef{Path: path, Links: 8, UserData: "washing line"})

	// A rope is found from any of its particles, and stays one rope when it is cut.
	hold, _ := w.Pick(phys3d.V(2, 0, 0), 0.1)
	rope.Springs()[3].Remove()
	fmt.Println(hold.Particle().Rope().UserData(), "has", len(rope.Springs()), "links left")

	rope.Remove()
	fmt.Println(rope.Valid(), hold.Particle().Valid())
	// Output:
	// washing line has 7 links left
	// false false
}
