package phys3d_test

import (
	"fmt"

	"github.com/jostle/jostle/phys3d"
)

func ExampleWorld_AddBody() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	w.AddBody(phys3d.Box(10, 1, 10), phys3d.BodyDef{Kind: phys3d.Static, Position: phys3d.V(0, -0.5, 0)})
	crate := w.AddBody(phys3d.Box(1, 1, 1), phys3d.BodyDef{Position: phys3d.V(0, 2, 0), Density: 300})

	for !crate.Asleep() {
		w.Advance(1.0 / 60)
	}
	fmt.Printf("%.0f kg at a height of %.1f m\n", crate.Mass(), crate.Position().Y)
	// Output: 300 kg at a height of 0.5 m
}

func ExampleWorld_AddParticle() {
	w := phys3d.NewWorld(phys3d.Config{})
	spark := w.AddParticle(phys3d.ParticleDef{Velocity: phys3d.V(1, 0, 0)})
	spark.Push(phys3d.V(0, 2, 0))

	for range 60 {
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("%.1f\n", spark.Position())
	// Output: {1.0 2.0 0.0}
}

func ExampleWorld_CastRay() {
	w := phys3d.NewWorld(phys3d.Config{})
	w.AddBody(phys3d.Sphere(1), phys3d.BodyDef{Position: phys3d.V(5, 0, 0), UserData: "the moon"})

	if hit, ok := w.CastRay(phys3d.V(0, 0, 0), phys3d.V(10, 0, 0), phys3d.Filter{}); ok {
		fmt.Printf("%v, at x = %.1f\n", hit.Body.UserData(), hit.Point.X)
	}
	// Output: the moon, at x = 4.0
}
