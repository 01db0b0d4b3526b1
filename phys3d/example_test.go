package phys3d_test

import (
	"fmt"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/phys3d"
)

func Example() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	w.AddBody(phys3d.Box(20, 1, 20), phys3d.BodyDef{Kind: phys3d.Static, Position: phys3d.V(0, -0.5, 0)})
	crate := w.AddBody(phys3d.Box(1, 1, 1), phys3d.BodyDef{Position: phys3d.V(0, 4, 0), Rotation: phys3d.Turn(phys3d.V(1, 0, 1), 0.5)})

	for !crate.Asleep() {
		w.Advance(1.0 / 60) // once a frame, with the time that it took
	}
	fmt.Printf("at rest, %.2f m up\n", crate.Position().Y)
	// Output: at rest, 0.50 m up
}

// A book that is spun about its middle axis turns over, again and again.
func ExampleBody_Rotation() {
	w := phys3d.NewWorld(phys3d.Config{})
	book := w.AddBody(phys3d.Box(0.3, 0.03, 0.2), phys3d.BodyDef{AngularVelocity: phys3d.V(0.1, 0, 10)})

	flips, facing := 0, 1.0
	for range 600 {
		w.Step(phys3d.StepTime)
		if z := book.Rotation().Rotate(phys3d.V(0, 0, 1)).Z; z*facing < 0 {
			flips, facing = flips+1, z
		}
	}
	fmt.Println(flips, "flips in 10 s")
	// Output: 5 flips in 10 s
}

func ExampleWorld_Events() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0), Bounds: geom.Box{Min: phys3d.V(-5, 0, -5), Max: phys3d.V(5, 9, 5)}})
	w.AddBody(phys3d.Box(1, 0.1, 1), phys3d.BodyDef{Kind: phys3d.Static, Position: phys3d.V(0, 3, 0), Sensor: true, UserData: "the hoop"})
	w.AddBody(phys3d.Sphere(0.12), phys3d.BodyDef{Position: phys3d.V(0, 5, 0)})

	for range 120 {
		w.Step(phys3d.StepTime)
		for _, touch := range w.Events().End {
			fmt.Println("through", touch.A.UserData())
		}
		for _, hit := range w.Events().Hits {
			fmt.Printf("a bump at %.0f m/s\n", hit.Speed)
		}
	}
	// Output:
	// through the hoop
	// a bump at 10 m/s
}

func ExampleWorld_AddField() {
	w := phys3d.NewWorld(phys3d.Config{Integrator: phys3d.Verlet})
	w.AddField(phys3d.FieldDef{Kind: phys3d.Attractor, Strength: 8})
	moon := w.AddParticle(phys3d.ParticleDef{Position: phys3d.V(2, 0, 0), Velocity: phys3d.V(0, 1.2, 1.6)})

	for range 3600 {
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("still %.2f m out\n", moon.Position().Len())
	// Output: still 2.00 m out
}

func ExampleWorld_AddGrab() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	crate := w.AddBody(phys3d.Box(1, 1, 1), phys3d.BodyDef{})

	grab := w.AddGrab(crate, phys3d.GrabDef{})
	grab.SetTarget(phys3d.V(1, 2, 3))
	for range 60 {
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("%.1f\n", crate.Position())
	// Output: {1.0 2.0 3.0}
}
