package toy_test

import (
	"fmt"
	"log"
	"math"

	"github.com/jostle/jostle/geom"
	"github.com/jostle/jostle/hands"
	"github.com/jostle/jostle/material"
	"github.com/jostle/jostle/mesh"
	"github.com/jostle/jostle/splat"
	"github.com/jostle/jostle/toy"
)

// A pointer tosses a ball. A scan from splat.Load goes in Def.Splats.
func Example() {
	ball, err := toy.New(toy.Def{Mesh: mesh.Sphere(0.12), Material: material.Basketball})
	if err != nil {
		log.Fatal(err)
	}
	camera := hands.Camera{Eye: geom.V3(0, 0, 1), Size: geom.V(900, 600)}
	mouse := hands.Pointer{Pixel: geom.V(450, 300)}

	ball.Press(mouse, camera.Ray(mouse))
	for range 20 {
		mouse.Time += 1.0 / 60
		mouse.Pixel = mouse.Pixel.Add(geom.V(4, -8))
		ball.Drag(mouse, camera.Ray(mouse))
		ball.Advance(1.0 / 60)
	}
	fmt.Println("thrown:", ball.Release(mouse, camera.Ray(mouse)) == hands.Throw)

	for len(ball.Events()) == 0 {
		ball.Advance(1.0 / 60) // and draw ball.Model() in ball.Pose()
	}
	fmt.Println("hit something:", ball.Events()[0].Kind == toy.Hit)
	// Output:
	// thrown: true
	// hit something: true
}

// A rig cuts a lid from a box, and hinges it at the back.
func ExamplePiece() {
	chest, err := toy.New(toy.Def{
		Mesh: mesh.Box(3, 2, 2),
		Pieces: []toy.Piece{{
			Name:   "lid",
			Region: func(p geom.Vec3) bool { return p.Y > 0.5 },
			Joint:  toy.JointDef{Kind: toy.Hinge, At: toy.SomePoint(geom.V3(0, 0.5, -1))},
		}},
	})
	if err != nil {
		log.Fatal(err)
	}
	lid := chest.Part("lid")
	lid.SetTravel(math.Pi / 3)
	for range 60 {
		chest.Step()
	}
	fmt.Printf("open by %.0f°\n", lid.Travel()*180/math.Pi)

	chest.GoHome()
	for range 27 {
		chest.Step()
	}
	fmt.Printf("open by %.0f°\n", lid.Travel()*180/math.Pi)
	// Output:
	// open by 60°
	// open by 0°
}

// A drive turns a sail with time, and a control raises it.
func ExampleDriver() {
	mill, err := toy.New(toy.Def{
		Mesh:     mesh.Box(1, 3, 1),
		Pieces:   []toy.Piece{{Name: "sail", Mesh: mesh.Box(3, 0.3, 0.1).Translate(geom.V3(0, 0, 0.6)), Joint: toy.JointDef{Kind: toy.Weld}}},
		Controls: []toy.Control{{Name: "height"}},
		Drive: func(d toy.Driver) {
			d.SetPose("sail", splat.PartPose{
				Rotation: geom.Turn(geom.Vec3{Z: 1}, d.Time()),
				Offset:   geom.Vec3{Y: d.Control("height")},
			})
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	mill.SetControl("height", 1)
	for range 60 {
		mill.Step()
	}
	fmt.Printf("the tip is at %.2f\n", mill.Part("sail").Pose().Move(geom.V3(1.5, 0, 0.6)))
	// Output: the tip is at {0.81 2.26 0.60}
}
