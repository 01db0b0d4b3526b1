package phys3d_test

import (
	"fmt"

	"github.com/jostle/jostle/phys3d"
)

// A motor opens a door as far as it will go.
func ExampleWorld_AddJoint() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	door := w.AddBody(phys3d.Box(1, 2, 0.05), phys3d.BodyDef{Position: phys3d.V(0.5, 1, 0), Mass: 20})
	hinge := w.AddJoint(phys3d.Body{}, door, phys3d.JointDef{
		Kind:   phys3d.Hinge,
		At:     phys3d.V(0, 1, 0),
		Axis:   phys3d.V(0, 1, 0),
		Limits: phys3d.Limits{Max: 1.5},
		Motor:  phys3d.Motor{Speed: 1, MaxForce: 50},
	})

	for w.Time() < 3 {
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("open by %.1f rad, and bearing %.0f N\n", hinge.Travel(), hinge.Force().Y)
	// Output: open by 1.5 rad, and bearing 200 N
}

// An arm that is held out falls to the edge of its shoulder's cone.
func ExampleJoint_Swing() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	arm := w.AddBody(phys3d.Capsule(phys3d.V(0.1, 0, 0), phys3d.V(0.6, 0, 0), 0.05), phys3d.BodyDef{})
	shoulder := w.AddJoint(phys3d.Body{}, arm, phys3d.JointDef{
		Kind:   phys3d.Ball,
		Cone:   0.8,
		Limits: phys3d.Limits{Min: -0.5, Max: 0.5}, // of its twist
	})

	for !arm.Asleep() {
		w.Step(phys3d.StepTime)
	}
	fmt.Printf("%.2f rad\n", shoulder.Swing())
	// Output: 0.80 rad
}

// A shelf gives way under a crate.
func ExampleBreak() {
	w := phys3d.NewWorld(phys3d.Config{Gravity: phys3d.V(0, -10, 0)})
	shelf := w.AddBody(phys3d.Box(1, 0.05, 1), phys3d.BodyDef{Position: phys3d.V(0.5, 0, 0), Mass: 5})
	w.AddJoint(phys3d.Body{}, shelf, phys3d.JointDef{Kind: phys3d.Weld, BreakTorque: 100, UserData: "the bracket"})
	w.AddBody(phys3d.Box(0.4, 0.4, 0.4), phys3d.BodyDef{Position: phys3d.V(0.7, 1, 0), Mass: 20})

	for w.Time() < 2 {
		w.Step(phys3d.StepTime)
		for _, b := range w.Events().Broken {
			fmt.Printf("%s broke after %.1f s\n", b.UserData, w.Time())
		}
	}
	// Output: the bracket broke after 0.4 s
}
