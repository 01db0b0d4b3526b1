package material_test

import (
	"fmt"
	"math"

	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/phys3d"
)

// A disc and a ball are thrown alike, from the height of a shoulder.
func Example() {
	for _, m := range []material.Material{material.FlyingDisc, material.Basketball} {
		w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -9.81, 0)})
		b := w.AddBody(phys3d.Sphere(m.Radius), phys3d.BodyDef{Material: m, Position: phys3d.V(0, 1.5, 0), Velocity: phys3d.V(6, 0, 0)})
		for b.Position().Y > 0 {
			w.Step(phys3d.StepTime)
		}
		fmt.Printf("a %s goes %.0f m\n", m.Name, b.Position().X)
	}
	// Output:
	// a flying-disc goes 13 m
	// a basketball goes 3 m
}

// A dart is heavy at its point, and its flights bring that round to the front.
func ExampleMaterial() {
	dart := material.Material{Mass: 0.022, Radius: 0.075, Friction: 0.5, Drag: 0.02, Vane: 1, Nose: phys3d.V(0, 1, 0)}
	w := phys3d.NewWorld(phys3d.Config{})
	b := w.AddBody(phys3d.Capsule(phys3d.V(0, -0.07, 0), phys3d.V(0, 0.07, 0), 0.005), phys3d.BodyDef{Material: dart, Velocity: phys3d.V(6, 0, 0)})
	for range 30 {
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("%.0f%% of its nose is along its flight\n", 100*b.Rotation().Rotate(dart.Nose).X)
	// Output: 100% of its nose is along its flight
}

func ExampleMaterial_Froude() {
	m, _ := material.Named("ping-pong-ball")
	fmt.Printf("it falls at %.1f m/s\n", math.Sqrt(m.Froude()*9.81*m.Radius))
	// Output: it falls at 8.6 m/s
}
