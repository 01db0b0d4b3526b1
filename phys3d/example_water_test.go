package phys3d_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
)

func ExampleWorld_AddWater() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	sea := w.AddWater(phys3d.WaterDef{Density: 1025})
	floe := w.AddBody(phys3d.Box(6, 1, 4), phys3d.BodyDef{Position: phys3d.V(0, 2, 0), Rotation: phys3d.Turn(phys3d.V(1, 0, 1), 0.3), Density: 917})

	for !floe.Asleep() {
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("%.1f of the ice is under\n", sea.Submerged(floe))
	// Output: 0.9 of the ice is under
}

// A lock fills, and lifts a log.
func ExampleWater_SetLevel() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	lock := w.AddWater(phys3d.WaterDef{Region: geom.Box{Min: phys3d.V(-5, 0, -2), Max: phys3d.V(5, 6, 2)}, Level: phys3d.Some(2)})
	log := w.AddBody(phys3d.Cylinder(phys3d.V(-3, 0, 0), phys3d.V(3, 0, 0), 0.4), phys3d.BodyDef{Position: phys3d.V(0, 2, 0), Density: 500})

	for w.Time() < 15 {
		lock.SetLevel(min(2+w.Time()/3, 5))
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("%.1f\n", log.Position().Y)
	// Output: 5.0
}
