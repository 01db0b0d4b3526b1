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

func ExampleBody_Shatter() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	vase := w.AddBody(phys2d.Capsule(phys2d.V(0, -60), phys2d.V(0, 60), 40), phys2d.BodyDef{Position: phys2d.V(400, 100), Mass: 2})
	var shards []phys2d.Body
	for range 120 {
		w.Advance(phys2d.StepTime)
		for _, hit := range w.Events().Hits {
			if hit.B == vase && vase.Valid() && hit.Speed > 300 {
				shards = vase.Shatter(phys2d.ShatterDef{Shards: 20, Crowding: 0.8, Hit: hit})
			}
		}
	}
	mass := 0.0
	for _, shard := range shards {
		mass += shard.Mass()
	}
	fmt.Printf("%d shards weigh %.3f kg\n", len(shards), mass)
	// Output: 20 shards weigh 2.000 kg
}

func ExampleWorld_AddLattice() {
	w := phys2d.NewWorld(phys2d.Screen(800, 600))
	block, _ := w.AddLattice(phys2d.LatticeDef{From: phys2d.V(300, 100), To: phys2d.V(500, 200), Columns: 9, Rows: 5})
	block.At(0, 0).Push(phys2d.V(2000, 0))
	for range 300 {
		w.Advance(phys2d.StepTime)
	}
	fmt.Printf("still %.0f wide\n", block.At(0, 0).Position().Dist(block.At(8, 0).Position()))
	// Output: still 200 wide
}
