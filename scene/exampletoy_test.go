package scene_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/jostle/jostle/scene"
)

func ExampleParseToy() {
	file := []byte(`
toy:
  kit: {box: [2, 1, 1.3], color: brown}
  pieces:
    - name: lid
      at: [0, 0.55, 0]
      kit: {box: [2, 0.1, 1.3], color: coral}
      joint: {type: hinge, at: [0, -0.05, -0.65]}
actions:
  - {key: o, toggle: lid}
`)
	s, err := scene.ParseToy("box.yaml", file)
	if err != nil {
		log.Fatal(err)
	}
	s.Key("o")
	for range 120 {
		s.Step()
	}
	fmt.Printf("open by %.2f radians\n", s.Toy().Part("lid").Travel())

	_, err = scene.Parse3D("box.yaml", file)
	fmt.Println(errors.Is(err, scene.ErrDimensions), err)
	// Output:
	// open by 1.57 radians
	// true box.yaml:2:1: toy: the scene is for LoadToy or ParseToy: wrong number of dimensions
}
