package phys3d_test

import (
	"fmt"
	"log"

	"github.com/jostle/jostle/phys3d"
)

func ExampleWorld_AddSpring() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	weight := w.AddParticle(phys3d.ParticleDef{Position: phys3d.V(0, -1, 0), Mass: 2})
	spring := w.AddSpring(phys3d.Fixed(phys3d.V(0, 0, 0)), weight, phys3d.SpringDef{K: 100, Damping: 25})

	for range 180 {
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("strain %.2f, tension %.0f N\n", spring.Strain(), spring.Tension())
	// Output: strain 0.20, tension 20 N
}

// A rope of half a kilogram runs over a beam, and holds 50 kg.
func ExampleWorld_AddRope() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	w.AddBody(phys3d.Cylinder(phys3d.V(0, 0, -1), phys3d.V(0, 0, 1), 0.1), phys3d.BodyDef{Kind: phys3d.Static})
	ball := w.AddBody(phys3d.Sphere(0.2), phys3d.BodyDef{Position: phys3d.V(0.12, -1.1, 0), Mass: 50})
	_, err := w.AddRope(phys3d.RopeDef{
		From: phys3d.Fixed(phys3d.V(-2, 0.14, 0)), Path: []phys3d.Vec3{{X: 0.13, Y: 0.14}}, To: ball.At(phys3d.V(0.12, -0.9, 0)),
		Links: 30, Mass: 0.5, Radius: 0.02,
	})
	if err != nil {
		log.Fatal(err)
	}

	for range 180 {
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("it hangs at %.1f\n", ball.Position().Y)
	// Output: it hangs at -1.2
}

// A bead turns with the rope that it is threaded on.
func ExampleWorld_AddRope_beads() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0), Drag: 0.05})
	bead := w.AddBody(phys3d.Box(0.1, 0.2, 0.1), phys3d.BodyDef{Position: phys3d.V(1, 0, 0), Mass: 0.2})
	_, err := w.AddRope(phys3d.RopeDef{
		From: phys3d.Fixed(phys3d.V(0, 0, 0)), Path: []phys3d.Vec3{{X: 2}},
		Radius: 0.01, Bend: 0.2, Beads: []phys3d.Body{bead},
	})
	if err != nil {
		log.Fatal(err)
	}

	for range 300 {
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("height %.1f, axis %.1f\n", bead.Position().Y, bead.Rotation().Rotate(phys3d.V(0, 1, 0)).Y)
	// Output: height -1.0, axis -1.0
}

// A string that is stretched by a tenth snaps, and the step reports it.
func ExampleSnap() {
	w := phys3d.NewWorld(phys3d.Config{})
	kite := w.AddParticle(phys3d.ParticleDef{Position: phys3d.V(0, 0, 2), Velocity: phys3d.V(0, 0, 5)})
	w.AddSpring(phys3d.Fixed(phys3d.V(0, 0, 0)), kite, phys3d.SpringDef{K: 50, Slack: true, SnapStrain: 0.1, UserData: "the line"})

	for range 60 {
		w.Step(phys3d.StepTime)
		for _, snap := range w.Events().Snapped {
			fmt.Println(snap.UserData, "has snapped")
		}
	}
	// Output: the line has snapped
}
