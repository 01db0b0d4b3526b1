package scene_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/jostle/jostle/scene"
)

func ExampleParse3D() {
	s, err := scene.Parse3D("door.yaml", []byte(`
world: {dimensions: 3}
floor: 0
bodies:
  - {name: door, box: [1, 2, 0.1], at: [0.5, 1.1, 0]}
joints:
  - {name: hinge, type: hinge, b: door, at: [0, 1, 0], axis: [0, 1, 0], limits: [0, 90deg], motor: {max_force: 500}}
actions:
  - {key: o, set: {hinge.motor.speed: 1}}
`))
	if err != nil {
		log.Fatal(err)
	}
	s.Key("o")
	for range 180 {
		s.Step()
	}
	door, _ := s.Body("door")
	hinge, _ := s.Joint("hinge")
	fmt.Printf("open by %.2f radians, at z = %.1f\n", hinge.Travel(), door.Position().Z)
	// Output: open by 1.57 radians, at z = -0.5
}

func ExampleLoad3D() {
	const path = "../scenes/dominoes.yaml"
	_, err := scene.Load2D(path)
	fmt.Println(errors.Is(err, scene.ErrDimensions))

	s, err := scene.Load3D(path)
	if err != nil {
		log.Fatal(err)
	}
	last, _ := s.Body("dominoes.last")
	fmt.Println(last.Asleep())
	// Output:
	// true
	// true
}

// A body may be drawn as splats, and fly and bounce as a real thing does.
func ExampleParse3D_material() {
	s, err := scene.Parse3D("drop.yaml", []byte(`
world: {dimensions: 3}
floor: 0
bodies:
  - {name: ball, material: basketball, at: [0, 1.92, 0], detail: 0.01, kit: {sphere: 0.12, color: orange}}
`))
	if err != nil {
		log.Fatal(err)
	}
	for range 68 {
		s.Step()
	}
	ball, _ := s.Body("ball")
	fmt.Printf("%.2f kg comes back up to %.1f m\n", ball.Mass(), ball.Position().Y)
	// Output: 0.62 kg comes back up to 1.4 m
}
