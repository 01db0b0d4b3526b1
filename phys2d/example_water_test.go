package phys2d_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys2d"
)

func ExampleWorld_AddWater() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	sea := w.AddWater(phys2d.WaterDef{Density: 1025})
	floe := w.AddBody(phys2d.Box(6, 1), phys2d.BodyDef{Position: phys2d.V(0, 2), Angle: 0.3, Density: 917})

	for !floe.Asleep() {
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.1f of the ice is under\n", sea.Submerged(floe))
	// Output: 0.9 of the ice is under
}

// A lock fills, and lifts a barge.
func ExampleWater_SetLevel() {
	w := phys2d.NewWorld(phys2d.Config{Gravity: phys2d.V(0, -10)})
	lock := w.AddWater(phys2d.WaterDef{Region: geom.R(-5, 0, 5, 6), Level: phys2d.Some(2)})
	barge := w.AddBody(phys2d.Box(8, 1), phys2d.BodyDef{Position: phys2d.V(0, 2)})

	for w.Time() < 15 {
		lock.SetLevel(min(2+w.Time()/3, 5))
		w.Step(phys2d.StepTime)
	}
	fmt.Printf("%.1f\n", barge.Position().Y)
	// Output: 5.0
}
